package org.plpexplorer.analysis;

import java.util.List;
import java.util.Locale;
import org.plpexplorer.data.Tally;
import org.plpexplorer.table.Words;

/**
 * An accuracy that was measured on a sample, with how far it may be from the accuracy on all such data.
 *
 * @param margin half the width of its 95% interval, as a share; NaN if that is not known, as in older files
 */
public record Estimate(Tally tally, double margin) {

    /** Nothing was tested. */
    public static final Estimate NONE = new Estimate(Tally.ZERO, Double.NaN);

    /** From the tallies of cases or people who have nothing to do with each other. */
    static Estimate ofIndependent(List<Tally> parts) {
        Tally sum = parts.stream().reduce(Tally.ZERO, Tally::plus);
        return new Estimate(sum, Margin.ofIndependent(parts, sum));
    }

    /** The same where each was tested in a cross-validation, and so also helped to predict the others. */
    public static Estimate ofHeldOut(List<Tally> parts) {
        Tally sum = parts.stream().reduce(Tally.ZERO, Tally::plus);
        return new Estimate(sum, Margin.ofHeldOut(parts, sum));
    }

    public boolean isMeasured() {
        return tally.total() > 0;
    }

    public double accuracy() {
        return tally.accuracy();
    }

    /** Such as "85.8% ± 1.4". */
    public String words() {
        return (Words.percent(accuracy()) + " " + marginWords()).strip();
    }

    /** What the margin is, as a sentence; empty if it is not known. */
    public String meaning() {
        return Double.isNaN(margin) ? "" : "The figure after ± is the 95% margin, in points.";
    }

    /** Such as "± 1.4", rounded up; empty if it is not known. */
    public String marginWords() {
        return Double.isNaN(margin)
                ? ""
                : String.format(
                        Locale.US,
                        "± %.1f",
                        Math.ceil(1_000 * Math.min(margin, Math.max(accuracy(), 1 - accuracy()))) / 10);
    }
}
