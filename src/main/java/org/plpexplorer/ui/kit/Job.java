package org.plpexplorer.ui.kit;

import java.io.UncheckedIOException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** One piece of background work: its progress for the window, and the way back to the JavaFX thread. */
public final class Job implements Progress {
    private final String title;
    private final Scheduler scheduler;
    private volatile double fraction = -1;
    private volatile String doing = "";
    private volatile boolean cancelled;
    private volatile boolean hurried;
    private volatile boolean asked;

    public Job(String title, Scheduler scheduler) {
        this.title = title;
        this.scheduler = scheduler;
    }

    /**
     * Runs the work. Then, on the JavaFX thread, calls {@code ended} and, unless the job was cancelled, hands over the
     * result or the refusal. Any other failure is rethrown there.
     */
    public <T> void start(
            Executor executor,
            Function<Progress, T> work,
            Consumer<T> done,
            Consumer<BadInputException> refused,
            Runnable ended) {
        Consumer<Runnable> finish = outcome -> scheduler.later(() -> {
            ended.run();
            if (!cancelled) {
                outcome.run();
            }
        });
        try {
            executor.execute(() -> finish.accept(attempt(work, done, refused)));
        } catch (OutOfMemoryError noThread) {
            finish.accept(lackOfMemory(noThread, refused));
        }
    }

    private static Runnable lackOfMemory(OutOfMemoryError problem, Consumer<BadInputException> refused) {
        return () -> refused.accept(new BadInputException(
                "There is not enough memory for this. Close other datasets, or try a smaller one.", problem));
    }

    private <T> Runnable attempt(Function<Progress, T> work, Consumer<T> done, Consumer<BadInputException> refused) {
        try {
            check();
            T result = work.apply(this);
            return () -> done.accept(result);
        } catch (BadInputException problem) {
            return () -> refused.accept(problem);
        } catch (UncheckedIOException problem) {
            return () -> refused.accept(new BadInputException(String.valueOf(problem.getMessage()), problem));
        } catch (OutOfMemoryError problem) {
            return lackOfMemory(problem, refused);
        } catch (Throwable problem) {
            // Whatever it is, the job must end: someone may be waiting to save or to quit.

            return () -> {
                throw new IllegalStateException("Background work failed", problem);
            };
        }
    }

    public String title() {
        return title;
    }

    /** From 0 to 1, or negative until the work has reported. */
    public double fraction() {
        return fraction;
    }

    public String doing() {
        return doing;
    }

    public void cancel() {
        cancelled = true;
    }

    /** Whether the work has shown, by asking, that it can finish early with a result. */
    public boolean canHurry() {
        return asked;
    }

    /** Asks for the best result so far. */
    public void hurry() {
        hurried = true;
    }

    @Override
    public void report(double newFraction, String newDoing) {
        fraction = newFraction;
        doing = newDoing;
    }

    @Override
    public boolean cancelled() {
        return cancelled;
    }

    @Override
    public boolean hurried() {
        if (!asked) {
            asked = true;
        }

        return hurried;
    }
}
