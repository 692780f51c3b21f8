package org.plpexplorer.data;

/** How a model decides strict examples. The counts are sums of weights, which are whole unless the data's are not. */
public record Tally(double correct, double wrong, double undecided) {
    public static final Tally ZERO = new Tally(0, 0, 0);

    public double total() {
        return correct + wrong + undecided;
    }

    /** The share decided correctly: an undecided example is not correct. NaN if there are no examples. */
    public double accuracy() {
        return correct / total();
    }

    public Tally plus(Tally other) {
        return new Tally(correct + other.correct, wrong + other.wrong, undecided + other.undecided);
    }
}
