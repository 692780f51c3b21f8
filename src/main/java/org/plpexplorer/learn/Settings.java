package org.plpexplorer.learn;

import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Rule;
import org.plpexplorer.table.Words;

/**
 * Everything that decides what is learned, apart from the examples and the seed. {@link LearnerSetting} names each.
 *
 * @param trees the size of a forest; 0 leaves it to the learner
 * @param sample how many examples each tree of a bagged forest learns from
 * @param timeLimit the seconds after which a search returns the best tree that it has, or a bagged forest of
 *     searched trees the trees that it has
 * @param equivalences whether exact learning also counts the equivalence examples that a tree satisfies
 * @param rule how the trees of a forest decide together
 */
public record Settings(
        Shape shape,
        Method method,
        Ensemble ensemble,
        int trees,
        int sample,
        double timeLimit,
        boolean equivalences,
        Pins pins,
        Rule rule) {
    public static final int BAGGED_TREES = 5_000;
    public static final int MAX_SAMPLE = 1_000_000;
    public static final long DEFAULT_SEED = 1;
    public static final Settings DEFAULT =
            new Settings(Shape.COMPACT, Method.GREEDY, Ensemble.SINGLE, 0, 50, 10, false, Pins.NONE);

    /** How one tree is found. The compact tree has a method of its own and ignores this. */
    public enum Method {
        GREEDY,
        EXACT;

        /** The class that it learns unless another is chosen. Exact learning of the wider classes can take long. */
        public Shape usualShape() {
            return this == EXACT ? Shape.UIUP : Shape.CICP;
        }
    }

    /** One tree, or a kind of forest. */
    public enum Ensemble {
        SINGLE,
        BAGGED,
        BOOSTED,
        ADDITIVE;

        /** Whether its trees have scores on their leaves. Their learner has no use for a class, method or sample. */
        public boolean scored() {
            return this == BOOSTED || this == ADDITIVE;
        }

        public Rule defaultRule() {
            return scored() ? Rule.SCORES : Rule.MAJORITY;
        }
    }

    public Settings {
        if (trees < 0 || trees > Forest.MAX_TREES) {
            throw new BadInputException("A forest needs from 1 to " + Words.count(Forest.MAX_TREES, "tree") + ".");
        }
        if (sample < 1 || sample > MAX_SAMPLE) {
            throw new BadInputException("A tree's sample needs from 1 to " + Words.count(MAX_SAMPLE, "example") + ".");
        }
        if (ensemble == Ensemble.BAGGED && rule.equals(Rule.SCORES)) {
            throw new BadInputException(
                    "Only a boosted forest and the additive model have scores to sum. Choose another rule.");
        }
    }

    /** Settings with the ensemble's default rule. */
    public Settings(
            Shape shape,
            Method method,
            Ensemble ensemble,
            int trees,
            int sample,
            double timeLimit,
            boolean equivalences,
            Pins pins) {
        this(shape, method, ensemble, trees, sample, timeLimit, equivalences, pins, ensemble.defaultRule());
    }

    public static Settings of(Shape shape, Method method) {
        return new Settings(shape, method, Ensemble.SINGLE, 0, DEFAULT.sample, DEFAULT.timeLimit, false, Pins.NONE);
    }

    /** These settings for a kind of forest, with that kind's default rule. */
    public Settings asForest(Ensemble kind, int size) {
        return new Settings(shape, method, kind, size, sample, timeLimit, equivalences, pins);
    }

    public Settings withPins(Pins newPins) {
        return new Settings(shape, method, ensemble, trees, sample, timeLimit, equivalences, newPins, rule);
    }

    /** With a dataset's pins, as far as those here leave room for them. */
    public Settings on(Dataset dataset) {
        return withPins(pins.over(dataset.pins()));
    }

    public Settings withShape(Shape other) {
        return new Settings(other, method, ensemble, trees, sample, timeLimit, equivalences, pins, rule);
    }

    public Settings withMethod(Method other) {
        return new Settings(shape, other, ensemble, trees, sample, timeLimit, equivalences, pins, rule);
    }

    public Settings withTrees(int size) {
        return new Settings(shape, method, ensemble, size, sample, timeLimit, equivalences, pins, rule);
    }

    public Settings withEquivalences(boolean counted) {
        return new Settings(shape, method, ensemble, trees, sample, timeLimit, counted, pins, rule);
    }

    public Settings withTimeLimit(double seconds) {
        return new Settings(shape, method, ensemble, trees, sample, seconds, equivalences, pins, rule);
    }

    public Settings withSample(int examples) {
        return new Settings(shape, method, ensemble, trees, examples, timeLimit, equivalences, pins, rule);
    }

    public Settings withRule(Rule newRule) {
        return new Settings(shape, method, ensemble, trees, sample, timeLimit, equivalences, pins, newRule);
    }

    public boolean isForest() {
        return ensemble != Ensemble.SINGLE;
    }

    /** Whether the time limit can cut it short. */
    public boolean searches() {
        return !ensemble.scored() && (shape == Shape.COMPACT || method == Method.EXACT);
    }

    /** A short name for what these settings learn, such as "Exact UIUP" or "Greedy CICP forest". */
    public String title() {
        if (ensemble.scored()) {
            return ensemble == Ensemble.BOOSTED ? "Boosted forest" : "Additive model";
        }
        String kind =
                shape == Shape.COMPACT ? shape.code() : (method == Method.EXACT ? "Exact " : "Greedy ") + shape.code();
        return kind + (ensemble == Ensemble.BAGGED ? " forest" : shape == Shape.COMPACT ? " tree" : "");
    }
}
