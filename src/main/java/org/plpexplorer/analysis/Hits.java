package org.plpexplorer.analysis;

/**
 * How well choices are predicted.
 *
 * @param first of the tasks, those whose first choice is right; a tie of k for first counts 1/k. Not measured unless
 *     the data has tasks.
 * @param pairs of the strict examples
 */
public record Hits(Estimate first, Estimate pairs) {
    public static final Hits NONE = new Hits(Estimate.NONE, Estimate.NONE);

    /** The share of first choices, or where there are no tasks that of pairs. */
    Estimate headline() {
        return first.isMeasured() ? first : pairs;
    }

    /** Such as "74.1% ± 1.3 of first choices and 86.0% ± 0.8 of pairs". */
    String words() {
        return (first.isMeasured() ? first.words() + " of first choices and " : "") + pairs.words() + " of pairs";
    }
}
