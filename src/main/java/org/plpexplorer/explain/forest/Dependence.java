package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.explain.Spread;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * Measures effects by partial dependence: some rows are each given every level of an attribute, and scored.
 *
 * <p>Only the trees that ask about the attribute are consulted, and once for all the levels that a tree cannot tell
 * apart. So the cost follows the forest's size, and not the table's length, its width or the number of levels.
 */
final class Dependence {
    /** The rows from which the levels and their shares are taken. */
    private static final int MOST_COUNTED = 5_000;

    /** Of those rows, between the least and the most are scored: as many as fit a budget of look-ups in trees. */
    private static final int MOST_SCORED = 200;

    private static final int LEAST_SCORED = 20;
    private static final long BUDGET = 6_000_000;
    private static final double BAND_TAIL = 0.1;

    /** An effect below this share of the trees' weight is a rounding error. */
    private static final double DUST = 1e-12;

    private final Forest forest;
    private final Outcomes outcomes;
    private final int[] counted;

    /**
     * A tree that asks about an attribute.
     *
     * @param alike for each level, the first that the tree cannot tell from it
     */
    private record Asker(Forest.Member member, short[] alike) {}

    private record Trial(int attribute, List<Level> levels, List<Asker> askers) {
        long cost() {
            return askers.stream()
                    .mapToLong(asker -> IntStream.range(0, levels.size())
                            .filter(i -> asker.alike[i] == i)
                            .count())
                    .sum();
        }
    }

    Dependence(Forest forest, Outcomes outcomes) {
        this.forest = forest;
        this.outcomes = outcomes;
        int[] shuffled = Shuffle.permutation(outcomes.size(), new SplittableRandom(Settings.DEFAULT_SEED));
        this.counted = Arrays.copyOf(shuffled, Math.min(MOST_COUNTED, shuffled.length));
    }

    /** The largest first, without those that are zero. */
    List<Effect> effects(Progress progress) {
        List<Trial> trials = trials(progress);
        long affordable =
                BUDGET / Math.max(1, trials.stream().mapToLong(Trial::cost).sum()) / copies();
        int rows = (int) Math.min(counted.length, Math.max(LEAST_SCORED, Math.min(MOST_SCORED, affordable)));
        Outcomes scored = outcomes.select(
                IntStream.range(0, copies() * rows).map(i -> counted[i % rows]).toArray());
        double dust = DUST
                * forest.members().stream().mapToDouble(Forest.Member::weight).sum();
        AtomicInteger done = new AtomicInteger();
        return trials.parallelStream()
                .map(trial -> {
                    progress.advance((double) done.getAndIncrement() / trials.size(), "Trying each attribute");
                    return effect(trial, scores(trial, scored, progress));
                })
                .filter(effect -> effect.size() > dust)
                .sorted(Comparator.comparingDouble(effect -> -effect.size()))
                .toList();
    }

    /** A rule that counts votes needs two copies of the rows: one to change, and one unchanged as its rivals. */
    private int copies() {
        return forest.rule().sumsPoints() ? 1 : 2;
    }

    private List<Trial> trials(Progress progress) {
        Map<Integer, Trial> trials = new TreeMap<>();
        for (Forest.Member member : forest.members()) {
            progress.check();
            member.tree().questions().stream()
                    .collect(Collectors.groupingBy(Question::attribute))
                    .forEach((attribute, questions) -> {
                        Trial trial = trials.computeIfAbsent(
                                attribute, a -> new Trial(a, Level.of(outcomes, counted, a), new ArrayList<>()));
                        trial.askers.add(new Asker(member, alike(trial.levels, questions)));
                    });
        }
        return List.copyOf(trials.values());
    }

    private static short[] alike(List<Level> levels, List<Question> questions) {
        short[] alike = new short[levels.size()];
        double[] ranks = new double[alike.length];
        for (Question question : questions) {
            Order order = Order.natural(question.size());
            Arrays.setAll(
                    ranks,
                    i -> question.rankOf(
                            order, levels.get(i).value(), levels.get(i).number()));
            short[] before = alike.clone();
            for (int level = 0; level < alike.length; level++) {
                int like = before[level];
                while (before[like] != before[level] || ranks[like] != ranks[level]) {
                    like++;
                }
                alike[level] = (short) like;
            }
        }
        return alike;
    }

    /** By level and row, the score from the trees that ask about the attribute. */
    private double[][] scores(Trial trial, Outcomes scored, Progress progress) {
        int levels = trial.levels.size();
        double[][] sums = new double[levels][scored.size() / copies()];
        Map<Integer, Outcomes> changed = new HashMap<>();
        double[][] own = new double[levels][];
        for (Asker asker : trial.askers) {
            progress.check();
            for (int level = 0; level < levels; level++) {
                if (asker.alike[level] == level) {
                    Outcomes rows =
                            changed.computeIfAbsent(level, i -> given(scored, trial.attribute, trial.levels.get(i)));
                    own[level] =
                            copies() == 1 ? asker.member.points(forest.rule(), rows) : votes(asker.member.tree(), rows);
                }
                double[] points = own[asker.alike[level]];
                for (int row = 0; row < points.length; row++) {
                    sums[level][row] += asker.member.weight() * points[row];
                }
            }
        }
        return sums;
    }

    private Outcomes given(Outcomes scored, int attribute, Level level) {
        short[] values = scored.copyOfValues(attribute);
        double[] numbers = scored.copyOfNumbers(attribute);
        Arrays.fill(values, 0, values.length / copies(), (short) level.value());
        Arrays.fill(numbers, 0, numbers.length / copies(), level.number());
        return scored.with(attribute, values, numbers);
    }

    /** For each row of the first half, the share of the second half that it beats, less the share that beats it. */
    private static double[] votes(Tree tree, Outcomes both) {
        int[] tiers = tree.tiers(both);
        int rows = tiers.length / 2;
        int[] above = new int[tiers.length + 1];
        for (int rival = rows; rival < tiers.length; rival++) {
            above[tiers[rival] + 1]++;
        }
        for (int tier = 1; tier < above.length; tier++) {
            above[tier] += above[tier - 1];
        }
        double[] votes = new double[rows];
        Arrays.setAll(votes, row -> (double) (rows - above[tiers[row] + 1] - above[tiers[row]]) / rows);
        return votes;
    }

    /**
     * Each row's scores are measured from that row's own mean. So an attribute that helps some rows and harms others
     * does not cancel to a size of zero.
     */
    private Effect effect(Trial trial, double[][] scores) {
        int rows = scores[0].length;
        double tried = trial.levels.stream().mapToDouble(Level::share).sum();
        double[] means = new double[rows];
        for (int level = 0; level < scores.length; level++) {
            for (int row = 0; row < rows; row++) {
                means[row] += trial.levels.get(level).share() / tried * scores[level][row];
            }
        }
        List<Effect.Point> points = new ArrayList<>();
        double size = 0;
        for (int level = 0; level < scores.length; level++) {
            double[] own = scores[level];
            Spread moves = new Spread(IntStream.range(0, rows)
                    .mapToDouble(row -> own[row] - means[row])
                    .sorted()
                    .toArray());
            size += trial.levels.get(level).share()
                    / tried
                    * Arrays.stream(moves.numbers()).map(Math::abs).sum()
                    / rows;
            points.add(new Effect.Point(
                    trial.levels.get(level),
                    Arrays.stream(moves.numbers()).sum() / rows,
                    moves.quantile(BAND_TAIL),
                    moves.quantile(1 - BAND_TAIL)));
        }
        return new Effect(
                forest.domain().get(trial.attribute),
                points.stream().filter(point -> point.level().isNumber()).toList(),
                points.stream()
                        .filter(point -> !point.level().isNumber())
                        .sorted(Comparator.comparingDouble(point -> -point.mean()))
                        .toList(),
                size);
    }
}
