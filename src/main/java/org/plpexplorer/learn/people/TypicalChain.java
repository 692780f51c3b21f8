package org.plpexplorer.learn.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.LocalPreference;

/**
 * The chain that a person's draws have most in common. It ends where they no longer agree, so noise is not stated.
 *
 * @param sure for each node, the share of the draws that go on with its attribute, and not against its order
 * @param flawless whether its first step alone gives every one of the person's answers
 */
record TypicalChain(List<LocalPreference> nodes, List<Double> sure, boolean flawless) {
    private static final double AGREED = 0.4;

    /** A node that is less sure than this must also decide so many more of the person's own pairs rightly than wrongly. */
    private static final double SURE = 0.75;

    private static final int BORNE_OUT = 3;

    /**
     * Takes the most common next step of the most common next attribute, again and again.
     *
     * @param contradicted whether the person's scores say the opposite of a step. No such step is taken.
     */
    static TypicalChain of(
            List<List<Integer>> draws,
            Aspects aspects,
            Matches own,
            Predicate<LocalPreference> contradicted,
            int root) {
        List<Integer> chain = new ArrayList<>();
        List<Double> sure = new ArrayList<>();
        // Somebody who always buys one brand is described by that, though it is mostly the cheapest and others go by
        // price.
        OptionalInt sole = sole(draws, aspects, own, root);
        sole.ifPresent(step -> {
            chain.add(step);
            sure.add(CrowdLearner.rounded((double) having(draws, step) / draws.size()));
        });
        while (true) {
            int[] votes = new int[aspects.size()];
            for (List<Integer> draw : draws) {
                votes[next(draw, chain, aspects)]++;
            }
            int[] named = IntStream.range(1, votes.length)
                    .filter(step -> votes[step] > 0)
                    .toArray();
            Map<Integer, Integer> ofAttribute = new HashMap<>();
            Arrays.stream(named).forEach(step -> ofAttribute.merge(aspects.attribute(step), votes[step], Integer::sum));
            int best = Arrays.stream(named)
                    .boxed()
                    .max(Comparator.<Integer>comparingInt(step -> ofAttribute.getOrDefault(aspects.attribute(step), 0))
                            .thenComparingInt(step -> votes[step]))
                    .orElse(Aspects.NONE);
            int support = support(best, named, votes, aspects);
            if (support < AGREED * draws.size()
                    || own.gain(chain, best) < (support < SURE * draws.size() ? BORNE_OUT : 0)
                    || contradicted.test(aspects.get(best))) {
                return new TypicalChain(
                        aspects.nodes(chain),
                        Arrays.stream(aspects.nodeStarts(chain))
                                .mapToObj(sure::get)
                                .toList(),
                        sole.isPresent());
            }
            chain.add(best);
            sure.add(CrowdLearner.rounded((double) support / draws.size()));
            List<Integer> tidy =
                    aspects.tidy(chain.stream().mapToInt(step -> step).toArray());
            sure.subList(tidy.size(), sure.size()).clear();
            chain.clear();
            chain.addAll(tidy);
        }
    }

    /** The most often drawn step that alone gives all the person's answers, if that is beyond chance. */
    private static OptionalInt sole(List<List<Integer>> draws, Aspects aspects, Matches own, int root) {
        return draws.stream()
                .flatMap(List::stream)
                .distinct()
                .filter(step -> root == Pins.NO_ROOT || aspects.attribute(step) == root)
                .filter(step -> own.isAlwaysDecidedBy(step, SharedChain.price(aspects)))
                .max(Comparator.comparingLong(step -> having(draws, step)))
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
    }

    private static long having(List<List<Integer>> draws, int step) {
        return draws.stream().filter(draw -> draw.contains(step)).count();
    }

    private static int next(List<Integer> draw, List<Integer> chain, Aspects aspects) {
        for (int step : draw) {
            if (aspects.isOpen(step, chain)) {
                return step;
            }
        }
        return Aspects.NONE;
    }

    private static int support(int step, int[] named, int[] votes, Aspects aspects) {
        int support = 0;
        for (int other : named) {
            support += aspects.attribute(other) == aspects.attribute(step) && !aspects.oppose(step, other)
                    ? votes[other]
                    : 0;
        }
        return support;
    }
}
