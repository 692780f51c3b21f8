package org.plpexplorer.explain.forest;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.task.Progress;

/**
 * How much a forest relies on an attribute: Breiman's permutation importance, on at most {@value #MOST_PAIRS} strict
 * examples. Counting the nodes that decide would mislead, since the root of a boosted tree is chosen almost at random.
 * Only the trees that use an attribute are asked again, so the cost does not grow with the width of the table.
 *
 * @param accuracyLost by how much the share of correct verdicts falls when the attribute's values are shuffled. Chance
 *     can make it slightly negative. Under Copeland and maximin it is that of the majority, on which they rest.
 * @param trees how many trees use the attribute
 * @param roots how many trees have it as their most important
 */
public record AttributeImportance(int attribute, double accuracyLost, int trees, int roots) {
    public static final int MOST_PAIRS = 2_000;
    private static final int PARTS = 8;

    /** A lead below this is a tie with rounding errors. */
    private static final double TIE = 1e-9;

    /** Every attribute, the most important first. Without strict examples only the counts of trees tell them apart. */
    public static List<AttributeImportance> of(Forest forest, Examples examples, Progress progress) {
        int width = forest.domain().size();
        int[] trees = new int[width];
        int[] roots = new int[width];
        List<int[]> used = forest.members().parallelStream()
                .map(member -> {
                    progress.check();
                    return member.tree().questions().stream()
                            .mapToInt(Question::attribute)
                            .distinct()
                            .toArray();
                })
                .toList();
        for (int[] attributes : used) {
            Arrays.stream(attributes).forEach(attribute -> trees[attribute]++);
            Arrays.stream(attributes).limit(1).forEach(attribute -> roots[attribute]++);
        }
        SplittableRandom random = new SplittableRandom(Settings.DEFAULT_SEED);
        Pairs sample = new PairSampler(examples).draw(MOST_PAIRS, random).strict();
        int[] rows = IntStream.range(0, 2 * sample.size())
                .map(i -> (i % 2 == 0 ? sample.first() : sample.second())[i / 2])
                .toArray();
        int[] donors = Arrays.stream(Shuffle.permutation(rows.length, random))
                .map(i -> rows[i])
                .toArray();
        AtomicInteger done = new AtomicInteger();
        Runnable step = () -> {
            progress.advance((double) done.incrementAndGet() / PARTS / used.size(), "Shuffling attributes");
        };
        List<int[]> lost = IntStream.range(0, PARTS)
                .parallel()
                .mapToObj(part -> lost(
                        forest,
                        used,
                        part(examples.outcomes(), rows, part),
                        part(examples.outcomes(), donors, part),
                        step))
                .toList();
        return IntStream.range(0, width)
                .mapToObj(a -> new AttributeImportance(
                        a, lost.stream().mapToDouble(part -> part[a]).sum() / MOST_PAIRS, trees[a], roots[a]))
                .sorted(Comparator.comparingDouble(AttributeImportance::accuracyLost)
                        .thenComparingInt(AttributeImportance::roots)
                        .thenComparingInt(AttributeImportance::trees)
                        .reversed())
                .toList();
    }

    private static Outcomes part(Outcomes outcomes, int[] rows, int part) {
        int size = rows.length / PARTS;
        return outcomes.select(Arrays.copyOfRange(rows, part * size, (part + 1) * size));
    }

    /** By attribute, how many fewer pairs are right with the donors' values. Each even row is better than the next. */
    private static int[] lost(Forest forest, List<int[]> used, Outcomes outcomes, Outcomes donors, Runnable step) {
        Pairs.Builder builder = new Pairs.Builder();
        for (int row = 0; row < outcomes.size(); row += 2) {
            builder.add(row, row + 1, 1);
        }
        Pairs pairs = builder.build();
        int width = forest.domain().size();
        Outcomes[] shuffled = new Outcomes[width];
        Arrays.setAll(shuffled, attribute -> outcomes.with(attribute, donors));
        double[] total = new double[pairs.size()];
        double[][] change = new double[width][pairs.size()];
        for (int place = 0; place < used.size(); place++) {
            step.run();
            Forest.Member member = forest.members().get(place);
            double[] leads = Leads.ofMember(member, forest.rule(), outcomes, pairs);
            Arrays.setAll(total, pair -> total[pair] + leads[pair]);
            for (int attribute : used.get(place)) {
                double[] after = Leads.ofMember(member, forest.rule(), shuffled[attribute], pairs);
                for (int pair = 0; pair < after.length; pair++) {
                    change[attribute][pair] += after[pair] - leads[pair];
                }
            }
        }
        return Arrays.stream(change)
                .mapToInt(by -> IntStream.range(0, total.length)
                        .map(pair -> (total[pair] > TIE ? 1 : 0) - (total[pair] + by[pair] > TIE ? 1 : 0))
                        .sum())
                .toArray();
    }
}
