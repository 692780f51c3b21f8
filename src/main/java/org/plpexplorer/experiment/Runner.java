package org.plpexplorer.experiment;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Runs an experiment once, for the window and the command line alike. Repeats run side by side, the earliest first, so
 * whole curves are there soon and then settle. Any thread may ask what has been measured so far.
 */
public final class Runner {
    private static final double MOST_READINGS = 250_000;

    private final Experiment experiment;
    private final List<Subject> subjects;
    private final List<Subject.Trace> traces;
    private final boolean thorough;
    private final Queue<Reading> readings = new ConcurrentLinkedQueue<>();
    private volatile boolean complete;

    public Runner(Experiment experiment, List<Subject> subjects) {
        this(experiment, subjects, true);
    }

    private Runner(Experiment experiment, List<Subject> subjects, boolean thorough) {
        if (subjects.isEmpty()) {
            throw new BadInputException("Choose at least one dataset.");
        }
        double steps = experiment.kind() == Experiment.Kind.TABLE
                ? 1
                : experiment.sizes().steps();
        if (steps * experiment.repeats() * experiment.contenders().size() * subjects.size() > MOST_READINGS) {
            throw new BadInputException("This would measure over " + Words.count(MOST_READINGS, "model")
                    + ". Choose fewer sizes, repeats, learners or datasets.");
        }
        this.experiment = experiment;
        this.subjects = List.copyOf(subjects);
        this.traces = subjects.stream().map(Subject::trace).toList();
        this.thorough = thorough;
    }

    /** A runner that spares forests their training accuracy and their single tree. */
    public static Runner testingOnly(Experiment experiment, List<Subject> subjects) {
        return new Runner(experiment, subjects, false);
    }

    /** Learns again the model behind a reading of one of our learners. The subject must be as it was. */
    public static Trained modelOf(Experiment experiment, Subject subject, Reading reading, Progress progress) {
        if (!(experiment.contenders().get(reading.entry()) instanceof Contender.Learner learner)) {
            throw new BadInputException(
                    "The decision tree is only a baseline. It is no PLP-tree, so it cannot be opened.");
        }
        Repeat repeat = new Repeat(experiment, subject.examples(), subject.items(progress), reading.repeat());
        return new Trial(experiment, subject, reading.dataset(), repeat, true, progress).model(learner, reading.size());
    }

    public Readings soFar() {
        boolean done = complete;
        return new Readings(experiment, traces, List.copyOf(readings), done);
    }

    public Readings run(Progress progress) {
        List<Schedule> schedules = subjects.stream()
                .map(subject -> new Schedule(experiment, subject, progress))
                .toList();
        DoubleAdder done = new DoubleAdder();
        int trials = experiment.repeats() * subjects.size();
        inParallel(trials, progress, (turn, watched) -> {
            int dataset = turn % subjects.size();
            int repeat = turn / subjects.size();
            String doing = "Repeat " + (repeat + 1) + " of " + experiment.repeats();
            new Trial(
                            experiment,
                            subjects.get(dataset),
                            dataset,
                            schedules.get(dataset).take(repeat),
                            thorough,
                            watched)
                    .run(schedules.get(dataset).sizes(), readings::add, share -> {
                        done.add(share);
                        progress.report(done.sum() / trials, doing);
                    });
        });
        complete = true;
        return soFar();
    }

    /**
     * Threads of its own keep the turns in order, and keep a learner that waits for the common pool from being handed
     * another whole trial while it is being timed. The first failure stops the rest.
     */
    private static void inParallel(int turns, Progress progress, BiConsumer<Integer, Progress> work) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), task -> {
            Thread thread = new Thread(task, "plp-experiment");
            thread.setDaemon(true);
            return thread;
        });
        Progress watched = new Progress() {
            @Override
            public void report(double fraction, String doing) {}

            @Override
            public boolean cancelled() {
                return progress.cancelled() || pool.isShutdown();
            }
        };
        CompletionService<Integer> finished = new ExecutorCompletionService<>(pool);
        try {
            List<Future<Integer>> started = IntStream.range(0, turns)
                    .mapToObj(turn -> finished.submit(() -> work.accept(turn, watched), turn))
                    .toList();
            for (int i = 0; i < started.size(); i++) {
                finished.take().get();
            }
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException problem ? problem : new IllegalStateException(failed);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            pool.shutdownNow();
        }
    }
}
