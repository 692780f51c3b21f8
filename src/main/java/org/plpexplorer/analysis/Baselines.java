package org.plpexplorer.analysis;

import org.plpexplorer.table.Words;

/**
 * What a tree's readability costs: the accuracy of something simpler and of something less readable, on the tree's splits.
 *
 * @param column the best single column on all the training examples. Each split chooses its own.
 */
public record Baselines(String column, Estimate single, Estimate additive) {

    /** A column with few values ties many pairs, and its accuracy alone would make it look worse than a guess. */
    private static final double MANY_TIES = 0.1;

    public String words() {
        double tied = single.tally().undecided() / single.tally().total();
        return "On the same splits, the best single column (%s) gets %s%s and the additive model %s."
                .formatted(
                        column,
                        single.words(),
                        tied < MANY_TIES ? "" : ", with " + Words.roughPercent(tied) + " undecided,",
                        additive.words());
    }
}
