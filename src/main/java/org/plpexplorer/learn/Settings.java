package org.plpexplorer.learn;

/**
 * Everything that decides what is learned, apart from the examples and the seed.
 *
 * @param trees the size of a forest; 0 leaves it to the learner
 * @param sample how many examples each tree of a bagged forest learns from
 * @param timeLimit the seconds after which a search returns the best tree that it has
 * @param equivalences whether exact learning also counts the equivalence examples that a tree satisfies
 */
public record Settings(
        Shape shape,
        Method method,
        Ensemble ensemble,
        int trees,
        int sample,
        double timeLimit,
        boolean equivalences,
        Pins pins) {
    public static final long DEFAULT_SEED = 1;
    public static final Settings DEFAULT =
            new Settings(Shape.COMPACT, Method.GREEDY, Ensemble.SINGLE, 0, 50, 10, false, Pins.NONE);

    /** How one tree is found. The compact tree has a method of its own and ignores this. */
    public enum Method {
        GREEDY,
        EXACT
    }

    /** One tree, or a kind of forest. */
    public enum Ensemble {
        SINGLE,
        BAGGED,
        BOOSTED
    }

    public static Settings of(Shape shape, Method method) {
        return new Settings(shape, method, Ensemble.SINGLE, 0, DEFAULT.sample, DEFAULT.timeLimit, false, Pins.NONE);
    }

    public Settings asForest(Ensemble kind, int size) {
        return new Settings(shape, method, kind, size, sample, timeLimit, equivalences, pins);
    }

    public Settings withPins(Pins newPins) {
        return new Settings(shape, method, ensemble, trees, sample, timeLimit, equivalences, newPins);
    }

    public Settings withTimeLimit(double seconds) {
        return new Settings(shape, method, ensemble, trees, sample, seconds, equivalences, pins);
    }

    /** A short name for what these settings learn, such as "Exact UIUP" or "Greedy CICP forest". */
    public String title() {
        if (ensemble == Ensemble.BOOSTED) {
            return "Boosted forest";
        }
        String kind =
                shape == Shape.COMPACT ? shape.code() : (method == Method.EXACT ? "Exact " : "Greedy ") + shape.code();
        return kind + (ensemble == Ensemble.BAGGED ? " forest" : shape == Shape.COMPACT ? " tree" : "");
    }
}
