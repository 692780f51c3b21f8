package org.plpexplorer.ui.kit;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;

/** Runs work on background threads, and comes back to the JavaFX thread. */
public final class WindowScheduler implements Scheduler {
    @Override
    public Executor lane() {
        return new ThreadPoolExecutor(0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), WindowScheduler::thread);
    }

    @Override
    public void later(Runnable action) {
        Platform.runLater(action);
    }

    @Override
    public void afterPause(Runnable action) {
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, this::later).execute(action);
    }

    /** A thread that gives way to the window's and does not keep the program alive. Threads that it starts do the same. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the window's smoothness depends on it.
    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "plp-worker");
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }
}
