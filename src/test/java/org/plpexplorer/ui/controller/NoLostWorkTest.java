package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Random sequences of all that two users can do, on a disk that fills up, with work that ends late or is cancelled.
 * {@link Moves} has what they do, and {@link Witness} what must hold. For a long run, give {@code -Dplp.steps=100000};
 * {@code -Dplp.seed} is the seed of the first sequence.
 */
class NoLostWorkTest {
    private static final int STEPS_IN_A_SEQUENCE = 100;

    @Test
    void noSequenceOfActionsLosesWork() throws IOException {
        Map<String, Integer> tally = new TreeMap<>();
        long first = Long.getLong("plp.seed", 1);
        for (int sequence = 0; sequence < Integer.getInteger("plp.steps", 3_000) / STEPS_IN_A_SEQUENCE; sequence++) {
            run(first + sequence, tally);
        }
        assertThat(tally)
                .as("What happened")
                .containsKeys(
                        "answered Keep both",
                        "answered Replace",
                        "answered Don't save",
                        "told The project was not saved",
                        "opened a project",
                        "crash",
                        "cancel a job",
                        "apply",
                        "edit a cell",
                        "compose products",
                        "update from a file",
                        "tie");
    }

    private static void run(long seed, Map<String, Integer> tally) throws IOException {
        try (Office office = new Office(seed, tally)) {
            try {
                for (int step = 0; step < STEPS_IN_A_SEQUENCE; step++) {
                    office.step();
                }
                office.finish();
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("With seed " + seed + ", after:\n" + office.lastEvents(), failure);
            }
        }
    }
}
