package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.EquivalenceSampler;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Duels;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Scores;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Judges a model by examples. A tree, and a forest whose rule gives scores, are judged by their ranking, without
 * listing pairs. A majority has no ranking and is judged pair by pair; where that, or Copeland or maximin, would take
 * too long, the result is an {@linkplain #isEstimate estimate}.
 */
public final class Accuracy {
    /** How many pairs an estimate rests on. Its standard error is at most 0.36 points. */
    public static final int SAMPLED_PAIRS = 20_000;

    private static final double MOST_PAIRS = 5e6;
    private static final double MOST_PASSES_OVER_PAIRS = 4e8;

    /** For a side figure, a forest does not score a larger table a second time. */
    private static final int MOST_ROWS_FOR_EQUIVALENTS = 200_000;

    private Accuracy() {}

    /** How the model decides the strict examples. */
    public static Tally of(Model model, Examples examples) {
        return of(model, examples, Progress.NONE);
    }

    public static Tally of(Model model, Examples examples, Progress progress) {
        return model.match(
                tree -> examples.tally(tree.tiers(examples.outcomes(), progress)),
                forest -> ofPrefixes(forest, new int[] {forest.members().size()}, examples, progress)
                        .get(0));
    }

    /** The accuracy of a model on a dataset that it reads, with its margin as an estimate for other such data. */
    public static Estimate estimate(Model model, Dataset dataset, Progress progress) {
        Examples examples = dataset.examples();
        RowTallies marks = marks(model, examples, progress);
        return new Estimate(
                marks.tally(),
                Margin.of(marks, Items.of(examples, Items.namesOf(dataset), progress), examples.ratings()));
    }

    /** As {@link #of}, row by row. Only the rows that occur are put to the model. */
    static RowTallies marks(Model model, Examples examples, Progress progress) {
        return model.match(
                        tree -> marks(
                                model,
                                examples,
                                own -> Stream.of(RowTallies.byTiers(own, tree.tiers(own.outcomes(), progress)))),
                        forest -> marksOfPrefixes(
                                forest, new int[] {forest.members().size()}, examples, progress))
                .findFirst()
                .orElseThrow();
    }

    /** As {@link #ofPrefixes}, row by row. */
    static Stream<RowTallies> marksOfPrefixes(Forest forest, int[] sizes, Examples examples, Progress progress) {
        return marks(
                forest,
                examples,
                own -> forest.rule().equals(Rule.MAJORITY)
                        ? byVotes(forest, sizes, own.outcomes(), own.listStrict(), progress)
                        : Arrays.stream(Scores.ofPrefixes(forest, sizes, own.outcomes(), progress))
                                .map(scores -> RowTallies.byTiers(own, Scores.tiers(scores))));
    }

    private static Stream<RowTallies> marks(
            Model model, Examples examples, Function<Examples, Stream<RowTallies>> marking) {
        boolean sampled = isEstimate(model, examples);
        Examples asked = sampled ? sampleOf(examples) : examples;
        int[] rows = asked.mentionedRows();
        return marking.apply(asked.withoutOtherRows())
                .map(marks -> marks.within(examples.outcomes().size(), rows))
                .map(marks -> sampled ? marks.counted(scaled(marks.tally(), examples.strictCount())) : marks);
    }

    /**
     * Whether the tallies of this model on these examples come from {@link #SAMPLED_PAIRS} pairs, drawn with a fixed
     * seed and scaled up to the number of examples.
     */
    public static boolean isEstimate(Model model, Examples examples) {
        return model.match(tree -> false, forest -> tooMany(forest, examples.outcomes(), examples.strictPairs()));
    }

    /** The same for {@link #equivalentsKept}. */
    public static boolean isEstimateOfEquivalents(Model model, Examples examples) {
        long pairs =
                examples.ratings().equivalentCount() + examples.equivalent().size();
        return model.match(
                tree -> false,
                forest -> tooMany(forest, examples.outcomes(), pairs)
                        || (pairs > SAMPLED_PAIRS && examples.outcomes().size() > MOST_ROWS_FOR_EQUIVALENTS));
    }

    /** For each of some ascending sizes, the tally of the forest of that many first trees, all in one pass. */
    public static List<Tally> ofPrefixes(Forest forest, int[] sizes, Examples examples, Progress progress) {
        for (int i = 0; i < sizes.length; i++) {
            if (sizes[i] <= (i == 0 ? 0 : sizes[i - 1])
                    || sizes[i] > forest.members().size()) {
                throw new BadInputException("Forest sizes must rise, from 1 to at most "
                        + Words.number(forest.members().size()) + ".");
            }
        }
        if (sizes.length == 0) {
            return List.of();
        }
        if (isEstimate(forest, examples)) {
            return onPairs(
                            forest,
                            sizes,
                            examples.outcomes(),
                            sampleOf(examples).strict(),
                            progress)
                    .stream()
                    .map(tally -> scaled(tally, examples.strictCount()))
                    .toList();
        }
        if (forest.rule().sumsPoints()) {
            return byScores(forest, sizes, examples, progress);
        }
        return examples.strictPairs() <= SAMPLED_PAIRS || forest.rule().equals(Rule.MAJORITY)
                ? onPairs(forest, sizes, examples.outcomes(), examples.listStrict(), progress)
                : byScores(forest, sizes, examples, progress);
    }

    /** How many of the equivalence examples the model leaves equivalent. */
    public static double equivalentsKept(Model model, Examples examples, Progress progress) {
        return model.match(
                tree -> examples.equivalentsKept(tree.tiers(examples.outcomes(), progress)),
                forest -> keptByForest(forest, examples, progress));
    }

    private static double keptByForest(Forest forest, Examples examples, Progress progress) {
        Outcomes outcomes = examples.outcomes();
        int[] whole = {forest.members().size()};
        EquivalenceSampler sampler = new EquivalenceSampler(examples);
        if (isEstimateOfEquivalents(forest, examples)) {
            Tally sampled = onPairs(forest, whole, outcomes, sampler.draw(SAMPLED_PAIRS, sampling()), progress)
                    .get(0);
            return scaled(sampled, examples.equivalentCount()).undecided();
        }
        return examples.equivalentCount() <= SAMPLED_PAIRS || forest.rule().equals(Rule.MAJORITY)
                ? onPairs(forest, whole, outcomes, sampler.all(), progress)
                        .get(0)
                        .undecided()
                : examples.equivalentsKept(forest.tiers(outcomes, progress));
    }

    private static boolean tooMany(Forest forest, Outcomes outcomes, long pairs) {
        if (forest.rule().sumsPoints() || pairs <= SAMPLED_PAIRS) {
            return false;
        }
        double passes = Duels.passes(forest.members().size());
        if (forest.rule().equals(Rule.MAJORITY)) {
            return pairs > MOST_PAIRS || pairs * passes > MOST_PASSES_OVER_PAIRS;
        }
        // Copeland and maximin cost by the outcome, and a sample of pairs saves nothing unless it leaves many out.
        return (forest.domain().attributes().stream().anyMatch(Attribute::isNumeric)
                        ? outcomes.size()
                        : Math.min(outcomes.size(), forest.domain().combinations()))
                > 2 * SAMPLED_PAIRS;
    }

    /** The examples, or if they have more strict pairs than {@link #SAMPLED_PAIRS}, always the same sample of so many. */
    public static Examples sampleOf(Examples examples) {
        return examples.strictPairs() <= SAMPLED_PAIRS
                ? examples
                : new PairSampler(examples).draw(SAMPLED_PAIRS, sampling());
    }

    static SplittableRandom sampling() {
        return new SplittableRandom(Settings.DEFAULT_SEED);
    }

    static Tally scaled(Tally sample, double total) {
        double correct = Math.floor(total * sample.correct() / sample.total());
        double undecided = Math.floor(total * sample.undecided() / sample.total());
        return sample.wrong() == 0
                ? new Tally(total - undecided, 0, undecided)
                : new Tally(correct, total - correct - undecided, undecided);
    }

    private static List<Tally> byScores(Forest forest, int[] sizes, Examples examples, Progress progress) {
        return Arrays.stream(Scores.ofPrefixes(forest, sizes, examples.outcomes(), progress))
                .parallel()
                .map(scores -> {
                    progress.check();
                    return examples.tally(Scores.tiers(scores));
                })
                .toList();
    }

    private static List<Tally> onPairs(Forest forest, int[] sizes, Outcomes outcomes, Pairs all, Progress progress) {
        Examples examples = Examples.listed(outcomes, all).withoutOtherRows();
        if (!forest.rule().equals(Rule.MAJORITY)) {
            return byScores(forest, sizes, examples, progress);
        }
        return byVotes(forest, sizes, examples.outcomes(), examples.strict(), progress)
                .map(RowTallies::tally)
                .toList();
    }

    private static Stream<RowTallies> byVotes(
            Forest forest, int[] sizes, Outcomes outcomes, Pairs pairs, Progress progress) {
        Duels duels =
                new Duels(outcomes, pairs.firsts().toArray(), pairs.seconds().toArray());
        Stream.Builder<RowTallies> marks = Stream.builder();
        double last = sizes[sizes.length - 1];
        int voted = 0;
        for (int size : sizes) {
            duels.add(forest.members().subList(voted, size), progress.part(voted / last, size / last));
            voted = size;
            marks.add(RowTallies.byPairs(outcomes.size(), pairs, duels::margin));
        }
        return marks.build();
    }
}
