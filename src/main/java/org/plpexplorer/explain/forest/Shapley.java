package org.plpexplorer.explain.forest;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.task.Progress;

/**
 * Shares the difference between two outcomes' scores among their attributes. Turn the second outcome into the first, one
 * attribute at a time: an attribute's Shapley value is what its step adds, averaged over every order of the steps.
 */
final class Shapley {
    /** With more attributes than this, {@link #inForest} samples the orders. */
    static final int MOST_EXACT = 10;

    private static final int MOST_MIXTURES = 2_048;
    private static final int SPARE_LEAVES = 64;

    private final Outcome first;
    private final Outcome second;

    /** An outcome made from the two, with the attributes that must come from each for it to reach its leaf. */
    private record Mixture(Outcome outcome, List<Integer> ofFirst, List<Integer> ofSecond) {}

    Shapley(Outcome first, Outcome second) {
        this.first = first;
        this.second = second;
    }

    /**
     * The exact values in one tree, from the leaves that mixtures of the two outcomes reach. Say that a leaf needs p
     * attributes from the first outcome and q from the second. One of the p gains the leaf's points in the orders where
     * it is the last of the p and comes before all of the q. One of the q loses them in the orders where it is the
     * first of the q and comes after all of the p.
     *
     * <p>Empty if a tree without leaf scores has too many such leaves.
     */
    Optional<Map<Integer, Double>> inTree(Forest.Member member, Rule rule) {
        List<Mixture> leaves = new ArrayList<>();
        Deque<Mixture> open = new ArrayDeque<>(List.of(new Mixture(second, List.of(), List.of())));
        while (!open.isEmpty()) {
            leaves.add(follow(member.tree(), open.pop(), open));
            if (leaves.size() + open.size() > member.scores().size() + SPARE_LEAVES) {
                return Optional.empty();
            }
        }
        double[] points = member.points(
                rule,
                Outcomes.of(
                        member.tree().domain(),
                        leaves.stream().map(Mixture::outcome).toList()));
        Map<Integer, Double> values = new TreeMap<>();
        for (int leaf = 1; leaf < points.length; leaf++) {
            Mixture at = leaves.get(leaf);
            int p = at.ofFirst.size();
            int q = at.ofSecond.size();
            // Subtracting the second outcome's own points changes no Shapley value, and makes equal points cancel
            // exactly.
            double gain = member.weight() * (points[leaf] - points[0]);
            at.ofFirst.forEach(attribute -> values.merge(attribute, gain * orders(p - 1, q), Double::sum));
            at.ofSecond.forEach(attribute -> values.merge(attribute, -gain * orders(p, q - 1), Double::sum));
        }
        return Optional.of(values);
    }

    /** Takes a mixture to its leaf, and notes each way that the first outcome would have gone instead. */
    private Mixture follow(Tree tree, Mixture mixture, Deque<Mixture> others) {
        List<Integer> ofSecond = new ArrayList<>(mixture.ofSecond);
        for (Turn turn : tree.path(mixture.outcome)) {
            int attribute = turn.attribute();
            if (tellsApart(turn.preference())
                    && !mixture.ofFirst.contains(attribute)
                    && !ofSecond.contains(attribute)) {
                others.push(new Mixture(
                        mixture.outcome.with(attribute, first),
                        Stream.concat(mixture.ofFirst.stream(), Stream.of(attribute))
                                .toList(),
                        List.copyOf(ofSecond)));
                ofSecond.add(attribute);
            }
        }
        return new Mixture(mixture.outcome, mixture.ofFirst, ofSecond);
    }

    private boolean tellsApart(LocalPreference preference) {
        return preference.rankOf(first) != preference.rankOf(second);
    }

    /** The attributes in which some question of a forest tells the two outcomes apart. */
    int[] players(Forest forest) {
        return forest.trees().stream()
                .flatMap(tree -> tree.questions().stream())
                .filter(question -> tellsApart(LocalPreference.asListed(question)))
                .mapToInt(Question::attribute)
                .distinct()
                .sorted()
                .toArray();
    }

    /** By attribute, the values in a forest of which only the scores are known. They always add up to the lead. */
    double[] inForest(Forest forest, int[] players, Progress progress) {
        return players.length <= MOST_EXACT ? exact(forest, players, progress) : sampled(forest, players, progress);
    }

    private double[] exact(Forest forest, int[] players, Progress progress) {
        List<Outcome> mixtures = new ArrayList<>(List.of(second));
        for (int attribute : players) {
            mixtures.addAll(
                    mixtures.stream().map(one -> one.with(attribute, first)).toList());
        }
        double[] scores = forest.scores(Outcomes.of(forest.domain(), mixtures), progress);
        double[] values = new double[first.size()];
        for (int set = 0; set < scores.length; set++) {
            int before = Integer.bitCount(set);
            for (int player = 0; player < players.length; player++) {
                if ((set >> player & 1) == 0) {
                    values[players[player]] +=
                            (scores[set | 1 << player] - scores[set]) * orders(before, players.length - 1 - before);
                }
            }
        }
        return values;
    }

    /** Each order is also taken backwards. That is exact for effects of two attributes, and fair to both outcomes. */
    private double[] sampled(Forest forest, int[] players, Progress progress) {
        SplittableRandom random = new SplittableRandom(Settings.DEFAULT_SEED);
        int orders = 2 * Math.max(1, MOST_MIXTURES / players.length / 2);
        int[] steps = new int[orders * players.length];
        for (int order = 0; order < orders; order += 2) {
            int[] shuffled = Shuffle.permutation(players.length, random);
            for (int step = 0; step < players.length; step++) {
                steps[order * players.length + step] = players[shuffled[step]];
                steps[(order + 2) * players.length - 1 - step] = players[shuffled[step]];
            }
        }
        List<Outcome> mixtures = new ArrayList<>(List.of(second));
        IntUnaryOperator before = step -> step % players.length == 0 ? 0 : step;
        for (int step = 0; step < steps.length; step++) {
            mixtures.add(mixtures.get(before.applyAsInt(step)).with(steps[step], first));
        }
        double[] scores = forest.scores(Outcomes.of(forest.domain(), mixtures), progress);
        double[] values = new double[first.size()];
        for (int step = 0; step < steps.length; step++) {
            values[steps[step]] += (scores[step + 1] - scores[before.applyAsInt(step)]) / orders;
        }
        return values;
    }

    /** The share of all orders in which a step comes after some given steps and before some others. */
    private static double orders(int earlier, int later) {
        double share = 1.0 / (earlier + later + 1);
        for (int i = 1; i <= later; i++) {
            share *= (double) i / (earlier + i);
        }
        return share;
    }
}
