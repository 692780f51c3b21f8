package org.plpexplorer.ui.kit;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/**
 * Recomputes something for a view in the background. One piece of work runs at a time, a new request cancels the one
 * before, and only the last request's result arrives. Call it on the JavaFX thread, where the result arrives too.
 */
public final class Latest {
    private final Scheduler scheduler;
    private final Executor worker;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private @Nullable Job current;

    public Latest() {
        this(new WindowScheduler());
    }

    public Latest(Scheduler scheduler) {
        this.scheduler = scheduler;
        this.worker = scheduler.lane();
    }

    /** Runs work that is not expected to fail; a failure goes to the JavaFX thread's uncaught exception handler. */
    public <T> void run(Function<Progress, T> work, Consumer<T> done) {
        run(work, done, problem -> {
            throw problem;
        });
    }

    public <T> void run(Function<Progress, T> work, Consumer<T> done, Consumer<BadInputException> refused) {
        cancel();
        Job job = new Job("", scheduler);
        current = job;
        busy.set(true);
        job.start(worker, work, done, refused, () -> {
            if (current == job) {
                current = null;
                busy.set(false);
            }
        });
    }

    public void cancel() {
        if (current != null) {
            current.cancel();
            current = null;
        }
        busy.set(false);
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }
}
