package org.plpexplorer.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;

/** Opens the window, or says plainly why this machine cannot and what works without one. */
public final class WindowLauncher {
    private WindowLauncher() {}

    /** Returns when the window is closed. */
    public static void open(Optional<Path> file) {
        String display = System.getenv().getOrDefault("DISPLAY", "");
        if (System.getProperty("os.name").startsWith("Linux") && display.isBlank()) {
            throw refusal("There is no display to open the window on: DISPLAY is not set.", null);
        }
        try {
            startToolkit();
            Application.launch(App.class, file.map(Path::toString).stream().toArray(String[]::new));
        } catch (RuntimeException | LinkageError problem) {
            throw refusal(explain(problem, display), problem);
        }
    }

    /**
     * JavaFX prints a stack trace for each system library that it lacks, even for OpenGL, which it can do without by
     * drawing in software. What it cannot do without, it also throws. {@code -Dprism.verbose=true} shows the rest.
     */
    private static void startToolkit() {
        PrintStream err = System.err;
        if (!Boolean.getBoolean("prism.verbose")) {
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        }
        try {
            Platform.startup(() -> {});
        } finally {
            System.setErr(err);
        }
    }

    /** JavaFX tells its failures apart only by their wording. */
    private static String explain(Throwable problem, String display) {
        String causes = Stream.iterate(problem, Objects::nonNull, Throwable::getCause)
                .map(String::valueOf)
                .collect(joining("; "));
        if (causes.contains("open DISPLAY")) {
            return "The display " + display + " cannot be opened.";
        }
        if (Words.key(causes).contains("gtk") || causes.contains("no glass in")) {
            return "The window needs GTK 3, which is missing or cannot be loaded."
                    + " On Debian and Ubuntu, install libgtk-3-0 and libxtst6.";
        }
        return "The window could not be opened (" + causes + ").";
    }

    private static IllegalStateException refusal(String reason, @Nullable Throwable cause) {
        // Only the launcher knows what it is called, and where the samples are from the caller's folder.
        String example = System.getProperty("plp.example", "./plp learn sample-data/auto-mpg.csv --best highest");
        return new IllegalStateException(reason + "\nThe commands work without a window, as in:\n  " + example, cause);
    }
}
