package org.plpexplorer.learn.people;

import java.util.List;
import java.util.function.Supplier;
import org.plpexplorer.task.Progress;

/** Takes all people through the rounds of a sampler. Each has a generator of their own, so cores do not matter. */
final class Sweeps {
    /** The share of the rounds in which the sampler settles, and nothing is kept. */
    private static final double SETTLING = 0.3;

    private Sweeps() {}

    /** One person's part in a sampler. */
    interface Walker<P> {
        /** Moves under the crowd's prior, and if asked keeps what it arrives at. */
        void walk(P prior, boolean kept);
    }

    /** In each round the prior is drawn from where everybody is, and then everybody moves. */
    static <P> void run(List<? extends Walker<P>> people, Supplier<P> priors, int rounds, Progress progress) {
        for (int round = 0; round < rounds; round++) {
            progress.advance((double) round / rounds, "Learning each person from the crowd");
            P prior = priors.get();
            boolean kept = round >= SETTLING * rounds;
            people.parallelStream().forEach(person -> person.walk(prior, kept));
        }
    }
}
