package org.plpexplorer.cli;

import java.io.PrintWriter;
import org.plpexplorer.task.Progress;

/** One line of progress on standard error, for a person at a terminal whose command takes more than a moment. */
final class ConsoleProgress implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = 400_000_000;
    private static final int WIDTH = 24;

    private final PrintWriter err;

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22; a stray bar on stderr does no harm.
    private final boolean watched = System.console() != null;

    private long lastShown = System.nanoTime();
    private int length;

    ConsoleProgress(PrintWriter err) {
        this.err = err;
    }

    @Override
    public void report(double fraction, String doing) {
        if (watched) {
            show(fraction, doing);
        }
    }

    private synchronized void show(double fraction, String doing) {
        if (System.nanoTime() - lastShown > QUIET_NANOS) {
            lastShown = System.nanoTime();
            int filled = (int) (WIDTH * Math.max(0, Math.min(1, fraction)));
            write("[" + "=".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + doing);
        }
    }

    private void write(String line) {
        err.print(line + " ".repeat(Math.max(0, length - line.length())) + "\r");
        err.flush();
        length = line.length();
    }

    @Override
    public synchronized void close() {
        if (length > 0) {
            write("");
        }
    }
}
