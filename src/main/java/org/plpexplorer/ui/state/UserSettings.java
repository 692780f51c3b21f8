package org.plpexplorer.ui.state;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.model.BadInputException;

/** What is remembered between runs: the look, the window's size, choices of view, and recent files with the place in each. */
public final class UserSettings {
    private static final int MOST_RECENT = 8;
    private static final String PLACE = "place.";

    private final Path file;
    private final Properties values = new Properties();
    private final ObservableList<Path> recent = FXCollections.observableArrayList();

    public UserSettings(Path file) {
        this.file = file;
        try (Reader in = Files.newBufferedReader(file)) {
            values.load(in);
            values.getProperty("recent", "").lines().map(Path::of).forEach(recent::add);
        } catch (IOException | IllegalArgumentException none) {
            values.clear();
        }
    }

    /** A remembered number, if it is within bounds. */
    public double number(String key, double least, double most, double otherwise) {
        try {
            double number = Double.parseDouble(values.getProperty(key, ""));
            return number >= least && number <= most ? number : otherwise;
        } catch (NumberFormatException unset) {
            return otherwise;
        }
    }

    public boolean flag(String key, boolean otherwise) {
        return Boolean.parseBoolean(values.getProperty(key, String.valueOf(otherwise)));
    }

    /** The remembered one of some choices, or else the usual one. */
    public <T> T choice(String key, List<T> choices, T usual) {
        return choices.stream()
                .filter(choice -> String.valueOf(choice).equals(values.getProperty(key)))
                .findFirst()
                .orElse(usual);
    }

    /** Sets a property to the remembered one of its choices, and remembers its changes. */
    public <T> void keep(String key, Property<T> property, List<T> choices) {
        property.setValue(choice(key, choices, property.getValue()));
        property.subscribe((before, now) -> put(key, String.valueOf(now)));
    }

    public void put(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** Where the user last was in a recent project. */
    public Optional<Bookmark> placeIn(Path project) {
        String[] parts = values.getProperty(placeKey(project), "").split(" ", -1);
        return Stream.of(Page.values())
                .filter(page -> parts.length == 2 && page.name().equals(parts[0]) && parts[1].matches("\\d{1,9}"))
                .map(page -> new Bookmark(page, Integer.parseInt(parts[1])))
                .findFirst();
    }

    public void putPlace(Path project, Bookmark place) {
        put(placeKey(project), place.page().name() + " " + place.itemId());
    }

    private static String placeKey(Path project) {
        return PLACE + project.toAbsolutePath().normalize();
    }

    public ObservableList<Path> recentFiles() {
        return recent;
    }

    public void addRecent(Path opened) {
        Path absolute = opened.toAbsolutePath().normalize();
        recent.setAll(Stream.concat(Stream.of(absolute), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
        put("recent", recent.stream().map(Path::toString).collect(joining("\n")));
        List<String> kept = recent.stream().map(UserSettings::placeKey).toList();
        values.stringPropertyNames().stream()
                .filter(key -> key.startsWith(PLACE) && !kept.contains(key))
                .forEach(values::remove);
        save();
    }

    /** Writes the settings. They are a convenience, so a failure is only logged. */
    public void save() {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            AtomicFile.write(file, out -> values.store(out, "PLP Explorer"));
        } catch (IOException | UncheckedIOException | BadInputException problem) {
            System.getLogger(UserSettings.class.getName())
                    .log(System.Logger.Level.WARNING, "Settings were not saved: " + problem.getMessage());
        }
    }
}
