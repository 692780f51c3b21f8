package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.plpexplorer.ui.kit.Scheduler;

/** Runs nothing until it is told to, and then in any order that threads could bring about. */
final class ManualScheduler implements Scheduler {
    private final List<Queue<Runnable>> waiting = new ArrayList<>();
    private final Executor window = lane();
    private final UnaryOperator<Runnable> wrapper;

    /** Each task passes through the wrapper when it is handed in. */
    ManualScheduler(UnaryOperator<Runnable> wrapper) {
        this.wrapper = wrapper;
    }

    @Override
    public Executor lane() {
        Queue<Runnable> lane = new ArrayDeque<>();
        return task -> {
            if (lane.isEmpty()) {
                waiting.add(lane);
            }
            lane.add(wrapper.apply(task));
        };
    }

    @Override
    public void later(Runnable action) {
        window.execute(action);
    }

    @Override
    public void afterPause(Runnable action) {
        lane().execute(action);
    }

    boolean isIdle() {
        return waiting.isEmpty();
    }

    /** Runs the first task of any one lane, if there is one. */
    void runOne(RandomGenerator random) {
        if (!isIdle()) {
            int chosen = random.nextInt(waiting.size());
            Runnable task = waiting.get(chosen).remove();
            if (waiting.get(chosen).isEmpty()) {
                waiting.remove(chosen);
            }
            task.run();
        }
    }

    void runAll(RandomGenerator random) {
        for (int tasks = 0; !isIdle(); tasks++) {
            assertThat(tasks).as("Tasks that lead to further tasks").isLessThan(10_000);
            runOne(random);
        }
    }
}
