package org.plpexplorer.ui.state;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Scheduler;

/** The long work that the user has started. The status bar shows each job, with a way to stop it. */
public final class Jobs {
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(running);
    private final Scheduler scheduler;
    private final BiConsumer<String, String> tell;

    /** The jobs tell of a refusal by calling the function with a title and a message. */
    public Jobs(Scheduler scheduler, BiConsumer<String, String> tell) {
        this.scheduler = scheduler;
        this.tell = tell;
    }

    /** For background work that is not shown as a job. */
    public Scheduler scheduler() {
        return scheduler;
    }

    /** Runs work in the background. Its result arrives on the JavaFX thread, unless it is cancelled first. */
    public <T> Job run(String title, Function<Progress, T> work, Consumer<T> done) {
        Job job = new Job(title, scheduler);
        running.add(job);
        job.start(
                scheduler.lane(),
                work,
                done,
                refused -> tell.accept(title + " did not work", String.valueOf(refused.getMessage())),
                () -> running.remove(job));
        return job;
    }

    public ObservableList<Job> running() {
        return view;
    }

    public void cancel(Job job) {
        job.cancel();
        running.remove(job);
    }

    public void cancelAll() {
        List.copyOf(running).forEach(this::cancel);
    }
}
