package org.plpexplorer.learn.people;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Weights;
import org.plpexplorer.task.Progress;

/** The one chain that fits some people's answers best, with no step that chance could have earned its place. */
final class SharedChain {
    /** In log-likelihood, on top of what the best of all steps gains by luck. */
    private static final double CLEARLY = 4;

    private static final int ENOUGH_PEOPLE = 400;

    private SharedChain() {}

    /** What a step must add to the log-likelihood. */
    static double price(Aspects aspects) {
        return CLEARLY + Math.log(aspects.size());
    }

    /** Inserts the best step at the best place, again and again. */
    static List<Integer> of(List<Matches> members, Aspects aspects, int depth, int root, Progress progress) {
        List<Matches> some = members.subList(0, Math.min(members.size(), ENOUGH_PEOPLE));
        List<Integer> chain = List.of();
        double best = root == Pins.NO_ROOT ? fit(chain, some) : Double.NEGATIVE_INFINITY;
        for (int round = 0; round < 2 * depth; round++) {
            List<List<Integer>> tried = neighbours(chain, aspects)
                    .filter(other -> other.size() <= depth)
                    .filter(other ->
                            root == Pins.NO_ROOT || (!other.isEmpty() && aspects.attribute(other.get(0)) == root))
                    .toList();
            double[] fits = tried.parallelStream()
                    .mapToDouble(other -> {
                        progress.check();
                        return fit(other, some) - other.size() * price(aspects);
                    })
                    .toArray();
            int fittest = Weights.heaviest(fits);
            if (fits.length == 0 || fits[fittest] <= best) {
                break;
            }
            best = fits[fittest];
            chain = tried.get(fittest);
        }
        return chain;
    }

    private static Stream<List<Integer>> neighbours(List<Integer> chain, Aspects aspects) {
        List<List<Integer>> found = new ArrayList<>();
        for (int place = 0; place <= chain.size(); place++) {
            for (int step = 0; step < aspects.size(); step++) {
                List<Integer> other = new ArrayList<>(chain);
                if (step != Aspects.NONE) {
                    other.add(place, step);
                } else if (place < chain.size()) {
                    other.remove(place);
                }
                found.add(aspects.tidy(other.stream().mapToInt(one -> one).toArray()));
            }
        }
        return found.stream().distinct();
    }

    /** The log-likelihood at the best rate of slips. */
    private static double fit(List<Integer> chain, List<Matches> people) {
        int[] steps = chain.stream().mapToInt(step -> step).toArray();
        double[] sums = new double[ChainPrior.SLIPS.length];
        for (Matches person : people) {
            double[] following = new double[person.sets()];
            person.follow(steps, following);
            for (int level = 0; level < sums.length; level++) {
                sums[level] += person.likelihood(following, ChainPrior.SLIPS[level]);
            }
        }
        return sums[Weights.heaviest(sums)];
    }
}
