package org.plpexplorer.learn.forest;

import org.jspecify.annotations.Nullable;

/** A node of an ordinary regression tree, whose scores need not follow any order. {@link Members} makes PLP-trees of it. */
final class Sketch {
    /** What it adds to the score of its rows, if it stays a leaf. */
    final double score;

    @Nullable
    Fork fork;

    /**
     * A question with two answers.
     *
     * @param toBetter by code, 1 if it leads to the child with the higher score, and otherwise 0
     */
    record Fork(Bins bins, byte[] toBetter, Sketch better, Sketch worse) {}

    Sketch(double score) {
        this.score = score;
    }
}
