package org.plpexplorer.ui;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import org.plpexplorer.model.Words;

/** Opens the window, or says plainly why this machine cannot and what works without one. */
public final class WindowLauncher {
    private static final String WITHOUT =
            " The commands work without a window, as in:\n  plp learn sample-data/auto-mpg.csv --best highest";

    private WindowLauncher() {}

    /** Returns when the window is closed. */
    public static void open(Optional<Path> file) {
        boolean linux = System.getProperty("os.name").startsWith("Linux");
        if (linux && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
            throw new IllegalStateException("There is no display to open the window on: DISPLAY is not set." + WITHOUT);
        }
        try {
            Application.launch(App.class, file.map(Path::toString).stream().toArray(String[]::new));
        } catch (RuntimeException | LinkageError problem) {
            String causes = Stream.iterate((Throwable) problem, Objects::nonNull, Throwable::getCause)
                    .map(String::valueOf)
                    .collect(joining("; "));
            if (causes.contains("DISPLAY")) {
                throw new IllegalStateException(
                        "The display " + System.getenv("DISPLAY") + " cannot be opened." + WITHOUT, problem);
            }
            if (Words.key(causes).contains("gtk")) {
                throw new IllegalStateException(
                        "The window needs GTK 3, which is not installed (on Debian and Ubuntu: libgtk-3-0)." + WITHOUT,
                        problem);
            }
            throw new IllegalStateException("The window could not be opened (" + causes + ")." + WITHOUT, problem);
        }
    }
}
