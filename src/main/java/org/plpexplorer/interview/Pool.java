package org.plpexplorer.interview;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Screening;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * The outcomes that may be asked about: the rows that meet the must-haves, or composed ones where there are no two.
 *
 * @param sample some of them, all different
 */
record Pool(Outcomes wanted, Outcomes sample, boolean isComposed) {
    private static final int SAMPLE = 400;
    private static final int COMPOSED = 200;

    /** How many of the best rows join a sample. */
    private static final int LEADERS = 100;

    /** How many outcomes are drawn for each that is wanted, as some will be the same. */
    private static final int TRIES = 20;

    /** With fewer rows, the first few are about all of them. */
    private static final int FEWEST_FOR_SHORTLIST = 8;

    static Pool of(Dataset dataset) {
        RandomGenerator random = new SplittableRandom(0);
        Outcomes wanted = wanted(dataset);
        int size = wanted.size();
        IntStream rows = size <= SAMPLE ? IntStream.range(0, size) : random.ints((long) TRIES * SAMPLE, 0, size);
        List<Outcome> sample =
                rows.mapToObj(wanted::get).distinct().limit(SAMPLE).toList();
        boolean composed = sample.size() < 2;
        return new Pool(wanted, Outcomes.of(dataset.domain(), composed ? composed(dataset, random) : sample), composed);
    }

    boolean hasShortlist() {
        return !isComposed && sample.size() >= FEWEST_FOR_SHORTLIST;
    }

    /** The sample, after the rows that a tree puts first if it does not hold them all. */
    Outcomes withLeadersOf(Tree tree, Progress progress) {
        if (isComposed || wanted.size() <= SAMPLE || tree.size() == 0) {
            return sample;
        }
        int[] tiers = tree.tiers(wanted, progress);
        int[] inTier = new int[tiers.length + 1];
        Arrays.stream(tiers).forEach(tier -> inTier[tier]++);
        Arrays.parallelPrefix(inTier, Integer::sum);
        IntStream leaders = IntStream.range(0, tiers.length)
                .filter(row -> tiers[row] == 0 || inTier[tiers[row]] <= LEADERS)
                .limit(LEADERS);
        return Outcomes.of(
                wanted.domain(),
                Stream.concat(
                                leaders.mapToObj(wanted::get),
                                IntStream.range(0, sample.size()).mapToObj(sample::get))
                        .distinct()
                        .toList());
    }

    /** The rows that meet the must-haves, unless they leave nothing to choose. */
    private static Outcomes wanted(Dataset dataset) {
        Screening screening = Screening.of(dataset);
        int size = dataset.outcomes().size();
        return screening.leftOut() == 0 || screening.leftOut() > size - 2
                ? dataset.outcomes()
                : dataset.outcomes()
                        .select(IntStream.range(0, size)
                                .filter(screening::passes)
                                .toArray());
    }

    private static List<Outcome> composed(Dataset dataset, RandomGenerator random) {
        Domain domain = dataset.domain();
        return Stream.generate(() -> domain.typical(IntStream.range(0, domain.size())
                        .map(a -> dataset.pins().excluded().contains(a)
                                ? 0
                                : random.nextInt(domain.question(a).size()))
                        .toArray()))
                .limit((long) TRIES * COMPOSED)
                .distinct()
                .limit(COMPOSED)
                .toList();
    }
}
