package org.plpexplorer.analysis;

/**
 * What a tree's readability costs: the accuracy of something simpler and of something less readable, on the tree's splits.
 *
 * @param column the best single column on all the training examples. Each split chooses its own.
 */
public record Baselines(String column, Estimate single, Estimate additive) {

    public String words() {
        return "On the same splits, the best single column (%s) gets %s and the additive model %s."
                .formatted(column, single.words(), additive.words());
    }
}
