package org.plpexplorer.ui;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import javafx.application.Platform;
import javafx.stage.Window;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.ui.kit.Dialogs;

/** What happens after an error that nobody expected: a line in the log and a calm message. The work stays open. */
final class Mishaps implements Thread.UncaughtExceptionHandler {
    private static final long MOST_LOGGED_BYTES = 1 << 20;
    private static final long QUIET_NANOS = 10_000_000_000L;

    private final Window owner;
    private final Path log;
    private long lastShown = System.nanoTime() - QUIET_NANOS;

    Mishaps(Window owner, Path log) {
        this.owner = owner;
        this.log = log;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable problem) {
        String details = write(problem) ? "The details are in " + log + "." : "It was: " + problem;
        // An error in painting would come again with every frame.
        if (System.nanoTime() - lastShown >= QUIET_NANOS) {
            lastShown = System.nanoTime();
            Platform.runLater(() -> Dialogs.tell(
                    owner,
                    "That did not work",
                    "Something went wrong inside PLP Explorer. Your work is still open, and you can save it and go on. "
                            + details));
        }
    }

    private boolean write(Throwable problem) {
        StringWriter trace = new StringWriter();
        problem.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(requireNonNull(log.getParent()));
            boolean full = Files.exists(log) && Files.size(log) > MOST_LOGGED_BYTES;
            Files.writeString(
                    log,
                    Instant.now() + " PLP Explorer " + Version.NUMBER + "\n" + trace + "\n",
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
