package org.plpexplorer.ui.state;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.model.BadInputException;

/** What is remembered between runs: the look, the window's size and the recent files. */
public final class UserSettings {
    private static final int MOST_RECENT = 8;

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

    public void put(String key, Object value) {
        values.setProperty(key, value.toString());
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
