package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Job;

/** Whoever waits for a job, to save or to quit, is never left waiting. */
class JobEndingTest {
    private final ManualScheduler scheduler = new ManualScheduler(UnaryOperator.identity());
    private final List<String> events = new ArrayList<>();

    private void start(Executor executor, Function<Progress, String> work) {
        new Job("", scheduler)
                .start(
                        executor,
                        work,
                        events::add,
                        refused -> events.add(refused.getMessage()),
                        () -> events.add("ended"));
    }

    @Test
    void anErrorEndsTheJobAndIsReported() {
        Error missing = new NoClassDefFoundError("gone");
        start(scheduler.lane(), progress -> {
            throw missing;
        });
        assertThatThrownBy(() -> scheduler.runAll(new SplittableRandom(1))).hasCause(missing);
        assertThat(events).containsExactly("ended");
    }

    @Test
    void aJobForWhichThereIsNoThreadEndsToo() {
        start(
                task -> {
                    throw new OutOfMemoryError("unable to create native thread");
                },
                progress -> "done");
        scheduler.runAll(new SplittableRandom(1));
        assertThat(events).hasSize(2).startsWith("ended").last().asString().contains("not enough memory");
    }
}
