package org.plpexplorer.learn.forest;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/**
 * The additive model: each attribute gives its own score, whatever the others are, and the scores are summed. That is a
 * forest of one-node trees. It is fitted by backfitting, and how far to shrink is estimated on the way (empirical Bayes),
 * so nothing is tuned by cross-validation.
 */
public final class Additive {
    private static final int SWEEPS = 12;

    /** The first sweeps take short steps, or the first of two similar attributes would take all the credit. */
    private static final int CAUTIOUS_SWEEPS = 4;

    /** Scores are rounded to so many steps for each standard deviation of their sum, which lets neighbours tie. */
    private static final double STEPS = 128;

    /** Rows are compared only within their group, so a group is not thinned to fewer than about this many. */
    private static final double SMALLEST_GROUP = 50;

    private Additive() {}

    /** The attribute that moves the score most comes first, and a smaller forest leaves out the last. */
    public static Forest learn(Examples examples, Settings settings, long seed, Progress progress) {
        SplittableRandom random = new SplittableRandom(seed);
        return PinnedRoot.around(thinned(examples, random), settings, random, progress, (training, trees) -> {
            List<Term> terms = fit(training, training.rows(), SWEEPS, progress);
            return members(examples.domain(), terms, 1, trees);
        });
    }

    /** About as many rated rows as are enough. Large groups lose rows, and small groups are kept or dropped whole. */
    private static Examples thinned(Examples examples, SplittableRandom random) {
        Ratings ratings = examples.ratings();
        int rows = ratings.size();
        if (Training.enough(rows) == rows) {
            return examples;
        }
        double share = (double) Training.enough(rows) / rows;
        BitSet kept = new BitSet();
        for (int group = 0; group < ratings.groups(); group++) {
            int start = ratings.start(group);
            int size = ratings.start(group + 1) - start;
            double ofRows = Math.min(1, Math.max(share, SMALLEST_GROUP / size));
            if (random.nextDouble() < share / ofRows) {
                // Even steps through the levels leave each label its share of the rows.
                for (double at = random.nextDouble() / ofRows; at < size; at += 1 / ofRows) {
                    kept.set(ratings.row(start + (int) at));
                }
            }
        }
        return new Examples(examples.outcomes(), ratings.filter(kept::get), examples.strict(), Pairs.NONE);
    }

    /** Fits the first so many rows, and leaves their scores in the residuals. */
    static List<Term> fit(Training training, int rows, int sweeps, Progress progress) {
        Residuals residuals = training.residuals();
        List<Term> terms = training.attributes().stream()
                .map(bins -> new Term(bins, rows, 1.0 / training.attributes().size()))
                .toList();
        double freedom = 0;
        double leastDispersion = 0;
        for (int sweep = 1; sweep <= sweeps && (sweep == 1 || !progress.hurried()); sweep++) {
            progress.advance((sweep - 1.0) / sweeps, "Weighing the attributes");
            residuals.update(0, rows);
            if (sweep == 1) {
                // Before any fit the dispersion is 1 for two labels and a third for a fine scale. Two labels stay that
                // noisy however well they are fitted, so the starting value sets a floor.
                double coarseness = Math.max(0, 1.5 * residuals.dispersion() - 0.5);
                leastDispersion = coarseness * coarseness;
            }
            // Residuals understate the noise by the share of the degrees of freedom that the fit has used.
            double unspent = Math.max(0.1, 1 - freedom / Math.max(1, residuals.observations()));
            double dispersion = Math.max(leastDispersion, residuals.dispersion()) / (unspent * unspent);
            double squares = 0;
            double plainFreedom = 0;
            freedom = 0;
            for (Term term : terms) {
                progress.check();
                term.refit(residuals, rows, dispersion, Math.min(1, (double) sweep / CAUTIOUS_SWEEPS));
                squares += term.plainSquares();
                plainFreedom += term.plainFreedom();
                freedom += term.freedom();
            }
            if (sweep >= CAUTIOUS_SWEEPS && plainFreedom > 0) {
                double variance = squares / plainFreedom + 1e-9;
                terms.forEach(term -> term.expect(variance));
            }
        }
        return terms;
    }

    /** At most so many one-node trees, or all for 0, with a share of each term's scores. */
    static List<Forest.Member> members(Domain domain, List<Term> terms, double share, int trees) {
        double step = Math.sqrt(terms.stream().mapToDouble(Term::variance).sum()) / STEPS + 1e-12;
        return terms.stream()
                .sorted(Comparator.comparingDouble(term -> -term.variance()))
                .map(term -> Members.ofOneNode(
                        domain,
                        term.bins,
                        Arrays.stream(term.scores)
                                .map(score -> share * step * Math.rint(score / step))
                                .toArray()))
                .filter(member -> member.tree().size() > 0)
                .limit(trees == 0 ? Forest.MAX_TREES : trees)
                .toList();
    }
}
