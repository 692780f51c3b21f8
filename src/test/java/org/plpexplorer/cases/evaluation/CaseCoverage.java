package org.plpexplorer.cases.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.task.Progress;

/**
 * How often the intervals of case-based reasoning hold the truth, on case bases drawn from a known population. The
 * truth is how a method with a whole case base does on new cases, on average over the case bases.
 */
public record CaseCoverage(double ofLoss, double ofAgreement) {
    private static final Subsets SETS = new Subsets(List.of("a", "b", "c", "d"), Distance.HAMMING);
    private static final List<Feature> FEATURES =
            List.of(Feature.numeric("x"), Feature.numeric("y"), Feature.nominal("z", "p", "q", "r"));
    private static final int PREFERENCES = 6;
    private static final int NEW_CASES = 100;

    /** @param signal whether a problem says anything about its ideal, or each item is in it by the toss of a coin */
    public static CaseCoverage of(boolean signal, int cases, MethodChoice method, int tables, long firstSeed) {
        List<CaseLoss.Loss> losses = new ArrayList<>();
        List<Estimate> agreements = new ArrayList<>();
        double loss = 0;
        double agreement = 0;
        for (int table = 0; table < tables; table++) {
            SplittableRandom random = new SplittableRandom(firstSeed + table);
            CaseBase base = draw(signal, cases, random);
            losses.add(CaseLoss.loss(base, method, cases, random.nextLong(), Progress.NONE));
            agreements.add(CaseAgreement.of(base, method, random.nextLong(), Progress.NONE)
                    .method());
            Recommender whole = new Recommender(base, method.fit(base, Progress.NONE));
            CaseBase unseen = draw(signal, NEW_CASES, random);
            List<Case> solved = unseen.solved();
            for (int i = 0; i < NEW_CASES; i++) {
                Inference said =
                        whole.recommend(solved.get(i).problem(), Progress.NONE).estimate();
                loss += SETS.distance(said.best(), solved.get(i).known().orElseThrow());
                for (Preference pair : unseen.cases().get(i).preferences()) {
                    agreement += said.chance(pair.better(), pair.worse()) > 0.5 + 1e-12 ? 1.0 / PREFERENCES : 0;
                }
            }
        }
        double trueLoss = loss / tables / NEW_CASES;
        double trueAgreement = agreement / tables / NEW_CASES;
        return new CaseCoverage(
                (double) losses.stream()
                                .filter(one -> Math.abs(one.mean() - trueLoss) <= one.margin())
                                .count()
                        / tables,
                (double) agreements.stream()
                                .filter(one -> Math.abs(one.accuracy() - trueAgreement) <= one.margin())
                                .count()
                        / tables);
    }

    private static CaseBase draw(boolean signal, int cases, SplittableRandom random) {
        List<Case> solved = new ArrayList<>();
        for (int i = 0; i < cases; i++) {
            double x = random.nextGaussian();
            double y = random.nextGaussian();
            int z = random.nextInt(3);
            double[] wanted = {x, y, x - y, z - 1.0};
            solved.add(Case.solved(
                    new Problem("", x, y, z),
                    SETS.of(IntStream.range(0, wanted.length)
                            .filter(item -> (signal ? wanted[item] : 0) + 0.5 * random.nextGaussian() > 0)
                            .toArray())));
        }
        return new Simulation(PREFERENCES, 10, random.nextLong()).applyTo(new CaseBase("", FEATURES, SETS, solved));
    }
}
