package org.plpexplorer.cases.infer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.space.LocalSearch;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The method of Hüllermeier and Schlegel (ICCBR 2011): pool what the nearest cases say, all with the same weight, and
 * find the ideal solution and the precision that make it most likely.
 */
public record SlidesMethod(int count) implements Method {
    @Override
    public List<Neighbour> neighbours(Retrieval retrieval, List<Case> cases, Problem query, IntPredicate eligible) {
        return retrieval.nearest(query, count, eligible).stream()
                .map(hit -> new Neighbour(hit.index(), cases.get(hit.index()), hit.distance(), 1, false))
                .toList();
    }

    @Override
    public Inference estimate(
            SolutionSpace space, Retrieval retrieval, Problem query, List<Neighbour> neighbours, Progress progress) {
        return new MaximumLikelihood(space, neighbours, progress);
    }

    /** The generalised median: near to the known and the preferred solutions, far from the rejected ones. */
    public static Solution median(SolutionSpace space, List<Neighbour> neighbours, Progress progress) {
        Map<Solution, Double> votes = new LinkedHashMap<>();
        for (Neighbour neighbour : neighbours) {
            neighbour.stored().known().ifPresent(known -> votes.merge(known, 1.0, Double::sum));
            for (Preference preference : neighbour.stored().preferences()) {
                votes.merge(preference.better(), 1.0, Double::sum);
                votes.merge(preference.worse(), -1.0, Double::sum);
            }
        }
        return votes.isEmpty() ? space.random(new SplittableRandom(0)) : LocalSearch.median(space, votes, progress);
    }

    @Override
    public String name() {
        return "The slides' method with " + Words.count(count, "neighbour") + " of equal weight";
    }
}
