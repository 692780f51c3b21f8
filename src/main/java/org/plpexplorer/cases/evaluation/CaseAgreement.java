package org.plpexplorer.cases.evaluation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.data.Tally;
import org.plpexplorer.task.Progress;

/**
 * How well the preferences of held-out cases are predicted. It needs no true solutions.
 *
 * @param method the predictions from similar cases
 * @param popular the predictions of one order for everybody: by the share of its comparisons that each solution won
 */
public record CaseAgreement(Estimate method, Estimate popular) {

    private record OfCase(Tally method, Tally popular) {}

    /** By ten-fold cross-validation over cases: nothing that a held-out case says is seen. */
    public static CaseAgreement of(CaseBase base, MethodChoice choice, long seed, Progress progress) {
        List<List<OfCase>> folds = CaseFolds.map(base.size(), seed, progress, fold -> {
            CaseBase stored = base.withCases(CaseFolds.pick(base.cases(), fold.train()));
            Recommender recommender = new Recommender(stored, choice.fit(stored, progress.silent()));
            ToDoubleFunction<Solution> popularity = popularity(stored);
            List<OfCase> cases = new ArrayList<>();
            for (Case held : CaseFolds.pick(base.cases(), fold.test())) {
                Inference estimate =
                        recommender.recommend(held.problem(), progress).estimate();
                cases.add(new OfCase(
                        judged(held, pair -> estimate.chance(pair.better(), pair.worse()) - 0.5),
                        judged(
                                held,
                                pair -> popularity.applyAsDouble(pair.better())
                                        - popularity.applyAsDouble(pair.worse()))));
            }
            return cases;
        });
        List<OfCase> cases = folds.stream().flatMap(List::stream).toList();
        return new CaseAgreement(
                Estimate.ofHeldOut(cases.stream().map(OfCase::method).toList()),
                Estimate.ofHeldOut(cases.stream().map(OfCase::popular).toList()));
    }

    private static Tally judged(Case held, ToDoubleFunction<Preference> lead) {
        return held.preferences().stream()
                .map(pair -> judged(lead.applyAsDouble(pair)))
                .reduce(Tally.ZERO, Tally::plus);
    }

    private static Tally judged(double lead) {
        return lead > 1e-12 ? new Tally(1, 0, 0) : lead < -1e-12 ? new Tally(0, 1, 0) : new Tally(0, 0, 1);
    }

    /** Solutions that are not listed seldom recur, so they are judged by the wins of their traits. */
    private static ToDoubleFunction<Solution> popularity(CaseBase base) {
        Map<Solution, double[]> records = new HashMap<>();
        for (Case stored : base.cases()) {
            for (Preference pair : stored.asPairs(base.space())) {
                records.computeIfAbsent(pair.better(), solution -> new double[2])[0]++;
                records.computeIfAbsent(pair.worse(), solution -> new double[2])[1]++;
            }
        }
        if (base.space() instanceof Catalogue) {
            return solution -> {
                double[] winsAndLosses = records.getOrDefault(solution, new double[2]);
                return (winsAndLosses[0] + 1) / (winsAndLosses[0] + winsAndLosses[1] + 2);
            };
        }
        double[] net = new double[base.space().traits()];
        records.forEach((solution, winsAndLosses) -> {
            for (int trait = 0; trait < net.length; trait++) {
                net[trait] += solution.has(trait) ? winsAndLosses[0] - winsAndLosses[1] : 0;
            }
        });
        return solution -> solution.sum(net);
    }
}
