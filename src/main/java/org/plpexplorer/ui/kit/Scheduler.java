package org.plpexplorer.ui.kit;

import java.util.concurrent.Executor;

/** Where and when work runs. The window uses threads; a test runs each task when it chooses to. */
public interface Scheduler {
    /** A new line of background tasks, which run one at a time and in order. */
    Executor lane();

    /** Runs an action on the thread that owns the workspace. Any thread may call this. */
    void later(Runnable action);

    /** Like {@link #later}, but after about a second. */
    void afterPause(Runnable action);
}
