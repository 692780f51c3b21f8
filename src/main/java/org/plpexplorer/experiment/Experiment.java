package org.plpexplorer.experiment;

import java.util.List;
import java.util.SplittableRandom;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.table.Words;

/**
 * What to measure. With the same data it gives the same numbers, on any number of cores. A learner's numbers do not
 * depend on which other learners or datasets take part.
 *
 * @param protocol {@link Protocol#OUTCOMES} or {@link Protocol#PAIRS}
 */
public record Experiment(
        Kind kind, List<Contender> contenders, Protocol protocol, Sizes sizes, int repeats, long seed) {
    public static final int DEFAULT_REPEATS = 20;
    public static final int MAX_REPEATS = 1_000;
    public static final List<Protocol> PROTOCOLS = List.of(Protocol.OUTCOMES, Protocol.PAIRS);

    /** What varies. */
    public enum Kind {
        TRAINING_SIZE("training-size", "Learning curve", "compact", "greedy-uiup", "greedy-cicp"),
        FOREST_SIZE("forest-size", "Forest-size curve", "bagged-greedy-uiup", "bagged-greedy-cicp"),
        /** Nothing but the learner: each has all the training examples. */
        TABLE("table", "Table of learners", "compact", "greedy-uiup", "greedy-cicp");

        private final String key;
        private final String title;
        private final String usual;

        Kind(String key, String title, String... usual) {
            this.key = key;
            this.title = title;
            this.usual = String.join(" ", usual);
        }

        public String key() {
            return key;
        }

        public String title() {
            return title;
        }

        /** The learners that take part unless others are chosen. */
        public List<Contender> usual() {
            return Contender.all(usual.split(" ", -1));
        }
    }

    public Experiment {
        if (contenders.isEmpty()) {
            throw new BadInputException("Choose at least one learner.");
        }
        if (!PROTOCOLS.contains(protocol)) {
            throw new BadInputException(
                    "An experiment tests on unseen outcomes (outcomes) or on the paper's pairs (pairs).");
        }
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadInputException("An experiment needs from 1 to " + Words.count(MAX_REPEATS, "repeat") + ".");
        }
        if (kind == Kind.FOREST_SIZE && sizes.largest() > Forest.MAX_TREES) {
            throw new BadInputException("A forest can have at most " + Words.count(Forest.MAX_TREES, "tree") + ".");
        }
        // The sizes say how many trees such a curve's forests have.
        contenders = contenders.stream()
                .map(one -> kind == Kind.FOREST_SIZE && one instanceof Contender.Learner learner
                        ? learner.withTrees(0)
                        : one)
                .distinct()
                .toList();
        if (kind == Kind.FOREST_SIZE && contenders.stream().noneMatch(Contender::forest)) {
            throw new BadInputException("A forest-size curve needs at least one forest among its learners.");
        }
    }

    /** The seed of one repeat's split and learners. */
    long seedOf(int repeat) {
        return new SplittableRandom(seed)
                .ints(repeat + 1L, 0, Integer.MAX_VALUE)
                .toArray()[repeat];
    }

    /** The paper draws a curve's examples from all pairs and tests on all that are not drawn. */
    boolean testsOnRest() {
        return kind == Kind.TRAINING_SIZE && protocol == Protocol.PAIRS;
    }
}
