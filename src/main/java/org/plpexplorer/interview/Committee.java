package org.plpexplorer.interview;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/**
 * Trees drawn from the posterior, with their verdicts on a pool of outcomes: query by committee.
 *
 * <p>Disagreement alone would favour pairs that are decided deep in the tree, about which little is known and on which
 * little depends. So a question is worth the disagreement on random pairs that its answer is expected to remove (the
 * fall in Gini impurity). Verdicts are bit sets over the trees, so a question costs a few bit counts for each pair.
 */
final class Committee {
    static final int TREES = 256;

    private static final int WORDS = TREES / Long.SIZE;
    private static final int PROBES = 600;
    private static final int CANDIDATES = 1_000;

    private final List<Tree> trees;
    private final Outcomes pool;

    /** By row, then by tree. */
    private final int[][] tiers;

    /** The trees that prefer the first of two rows, and those that prefer the second. */
    private record Votes(int first, int second, long[] better, long[] worse, int forFirst, int forSecond) {
        boolean contested() {
            return forFirst < TREES && forSecond < TREES && forFirst + forSecond > 0;
        }
    }

    Committee(List<Tree> trees, Outcomes pool, Progress progress) {
        this.trees = trees;
        this.pool = pool;
        tiers = new int[pool.size()][TREES];
        for (int tree = 0; tree < TREES; tree++) {
            progress.check();
            int[] byRow = trees.get(tree).tiers(pool);
            for (int row = 0; row < byRow.length; row++) {
                tiers[row][tree] = byRow[row];
            }
        }
    }

    /** The share of pairs on which the trees agree with another, on average. */
    double agreementWith(Tree tree, RandomGenerator random) {
        int[] its = tree.tiers(pool);
        return pairs(4 * PROBES, () -> randomPair(random))
                        .mapToDouble(votes -> switch (Verdict.ofLead(its[votes.second()] - its[votes.first()])) {
                            case BETTER -> votes.forFirst();
                            case WORSE -> votes.forSecond();
                            case EQUIVALENT -> TREES - votes.forFirst() - votes.forSecond();
                        })
                        .average()
                        .orElse(TREES)
                / TREES;
    }

    /** Pairs on which the trees disagree, the most telling first. */
    Stream<Prompt> questions(RandomGenerator random) {
        record Rated(Votes votes, double worth) {}
        List<Votes> probes =
                pairs(PROBES, () -> randomPair(random)).filter(Votes::contested).toList();
        return pairs(CANDIDATES, () -> closePair(random))
                .filter(Votes::contested)
                .map(votes -> new Rated(votes, worth(votes, probes)))
                .sorted(Comparator.comparingDouble(rated -> -rated.worth()))
                .map(rated -> new Prompt(
                        pool.get(rated.votes().first()), pool.get(rated.votes().second())));
    }

    /** The same question with only the differences that decide it for the most trees. */
    Prompt simplified(Prompt question, int differences) {
        int[] differing = IntStream.range(0, pool.domain().size())
                .filter(question::differsIn)
                .toArray();
        if (differing.length <= differences) {
            return question;
        }
        int[] decides = new int[pool.domain().size()];
        trees.forEach(tree -> tree.compare(question.first(), question.second())
                .divergence()
                .ifPresent(turn -> decides[turn.attribute()]++));
        Outcome second = question.first();
        for (int attribute : Arrays.stream(differing)
                .boxed()
                .sorted(Comparator.comparingInt(a -> -decides[a]))
                .limit(differences)
                .toList()) {
            second = second.with(attribute, question.second());
        }
        return new Prompt(question.first(), second);
    }

    /** All pairs if there are no more than so many, or else so many drawn ones. */
    private Stream<Votes> pairs(int most, Supplier<Votes> drawn) {
        int size = pool.size();
        return size * (size - 1) / 2 > most
                ? Stream.generate(drawn).limit(most)
                : IntStream.range(0, size)
                        .boxed()
                        .flatMap(first -> IntStream.range(first + 1, size).mapToObj(second -> votes(first, second)));
    }

    private Votes randomPair(RandomGenerator random) {
        int first = random.nextInt(pool.size());
        return votes(first, otherThan(first, random));
    }

    /** The nearest to a row, in one tree's ranking, of 1 to 32 others. Pairs far apart are soon beyond doubt. */
    private Votes closePair(RandomGenerator random) {
        int tree = random.nextInt(TREES);
        int first = random.nextInt(pool.size());
        int second = otherThan(first, random);
        for (int tries = 1 << random.nextInt(6); tries > 1; tries--) {
            int other = otherThan(first, random);
            if (Math.abs(tiers[other][tree] - tiers[first][tree])
                    < Math.abs(tiers[second][tree] - tiers[first][tree])) {
                second = other;
            }
        }
        return votes(first, second);
    }

    private int otherThan(int row, RandomGenerator random) {
        return (row + random.nextInt(1, pool.size())) % pool.size();
    }

    private Votes votes(int first, int second) {
        long[] better = new long[WORDS];
        long[] worse = new long[WORDS];
        for (int tree = 0; tree < TREES; tree++) {
            long lead = (long) tiers[second][tree] - tiers[first][tree];
            better[tree >> 6] |= (-lead >>> 63) << tree;
            worse[tree >> 6] |= (lead >>> 63) << tree;
        }
        return new Votes(first, second, better, worse, common(better, better), common(worse, worse));
    }

    /** How alike the trees that give the same answer are on the probes, summed over the three answers. */
    private static double worth(Votes question, List<Votes> probes) {
        int forNeither = TREES - question.forFirst() - question.forSecond();
        long ifFirst = 0;
        long ifSecond = 0;
        long ifNeither = 0;
        for (Votes probe : probes) {
            int firstBetter = common(question.better(), probe.better());
            int firstWorse = common(question.better(), probe.worse());
            int secondBetter = common(question.worse(), probe.better());
            int secondWorse = common(question.worse(), probe.worse());
            ifFirst += alike(question.forFirst(), firstBetter, firstWorse);
            ifSecond += alike(question.forSecond(), secondBetter, secondWorse);
            ifNeither += alike(
                    forNeither,
                    probe.forFirst() - firstBetter - secondBetter,
                    probe.forSecond() - firstWorse - secondWorse);
        }
        return perOther(ifFirst, question.forFirst())
                + perOther(ifSecond, question.forSecond())
                + perOther(ifNeither, forNeither);
    }

    private static double perOther(long alike, int trees) {
        return (double) alike / Math.max(1, trees);
    }

    /** The ordered pairs of trees with the same verdict. */
    private static int alike(int trees, int better, int worse) {
        int equivalent = trees - better - worse;
        return better * better + worse * worse + equivalent * equivalent;
    }

    private static int common(long[] some, long[] others) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            count += Long.bitCount(some[word] & others[word]);
        }
        return count;
    }
}
