package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

/**
 * Trees drawn from the posterior, with their verdicts on a pool of outcomes: query by committee.
 *
 * <p>Disagreement alone would favour pairs on which little depends. So a question is worth the disagreement that its
 * answer is expected to remove (the fall in Gini impurity), either about which rows lead or about random pairs. What the
 * trees say is kept in bit sets over them, so a question costs a few bit counts for each matter in doubt.
 */
final class Committee {
    static final int TREES = 512;

    /** The shortlist is right if its rows are among a person's first {@link #NEAR} and hold their best. */
    static final int SHORTLIST = 3;

    private static final int NEAR = 5;
    private static final int WORDS = TREES / Long.SIZE;
    private static final int CONTENDERS = 28;
    private static final int PROBES = 240;
    private static final int CANDIDATES = 360;

    private final Outcomes pool;
    private final QuickTree.Maker maker;
    private final QuickTree[] trees;

    /** By row, the trees that put it first, on the shortlist, and near the top. */
    private final long[][] first;

    private final long[][] listed;
    private final long[][] near;

    /** By attribute, the trees in which it decides an answer. */
    private final long[][] deciding;

    /** Two rows, and the trees that would give each answer about them. */
    private record Votes(int first, int second, List<long[]> answers) {}

    /** The last of the drawn trees make way for some people who add up points, given by what each row costs them. */
    Committee(List<Posterior.Draw> drawn, List<double[]> adders, Outcomes pool, Progress progress) {
        this.pool = pool;
        maker = new QuickTree.Maker(pool);
        trees = Stream.concat(
                        drawn.stream().limit(TREES - adders.size()).map(draw -> maker.of(draw.root())),
                        adders.stream().map(QuickTree::byCost))
                .toArray(QuickTree[]::new);
        first = new long[pool.size()][WORDS];
        listed = new long[pool.size()][WORDS];
        near = new long[pool.size()][WORDS];
        deciding = new long[pool.domain().size()][WORDS];
        for (int tree = 0; tree < TREES; tree++) {
            progress.check();
            for (int attribute : drawn.get(tree).deciding().stream().toArray()) {
                deciding[attribute][tree / Long.SIZE] |= 1L << tree;
            }
            int[] leaders = trees[tree].leaders(NEAR);
            for (int place = 0; place < leaders.length; place++) {
                first[leaders[place]][tree / Long.SIZE] |= place == 0 ? 1L << tree : 0;
                listed[leaders[place]][tree / Long.SIZE] |= place < SHORTLIST ? 1L << tree : 0;
                near[leaders[place]][tree / Long.SIZE] |= 1L << tree;
            }
        }
    }

    List<Outcome> leadersOf(Node tree, int most) {
        return Arrays.stream(maker.of(tree).leaders(most)).mapToObj(pool::get).toList();
    }

    /** The share of the trees by which a tree's shortlist is right. */
    double trustIn(Node tree) {
        int[] shortlist = maker.of(tree).leaders(SHORTLIST);
        int right = 0;
        for (int word = 0; word < WORDS; word++) {
            long allNear = -1;
            long oneFirst = 0;
            for (int row : shortlist) {
                allNear &= near[row][word];
                oneFirst |= first[row][word];
            }
            right += Long.bitCount(allNear & oneFirst);
        }
        return (double) right / TREES;
    }

    /** The share of the trees in which an attribute plays a part. */
    double trustIn(int attribute) {
        return (double) count(deciding[attribute]) / TREES;
    }

    /** The share of pairs on which the trees agree with another, on average. */
    double agreementWith(Node tree, RandomGenerator random) {
        QuickTree its = maker.of(tree);
        return pairs(PROBES, () -> randomPair(random))
                .mapToDouble(pair -> {
                    int verdict = Integer.signum(its.verdict(pair[0], pair[1]));
                    int same = 0;
                    for (QuickTree other : trees) {
                        same += Integer.signum(other.verdict(pair[0], pair[1])) == verdict ? 1 : 0;
                    }
                    return (double) same / TREES;
                })
                .average()
                .orElse(1);
    }

    /**
     * Pairs of likely winners, those that tell most about the shortlist first.
     *
     * @param naming whether the answer is expected to name the attribute that decides
     */
    Stream<Prompt> questionsOnLeaders(boolean naming) {
        int[] contenders = IntStream.range(0, pool.size())
                .filter(row -> count(near[row]) > 0)
                .boxed()
                .sorted(Comparator.comparingInt(row -> -2 * count(first[row]) - count(near[row])))
                .limit(CONTENDERS)
                .mapToInt(row -> row)
                .toArray();
        // Whether an attribute matters counts twice: a tree with one that does not is never called settled.
        List<long[]> doubts = Stream.concat(
                        Arrays.stream(contenders).boxed().flatMap(row -> Stream.of(first[row], listed[row], near[row])),
                        Stream.of(deciding, deciding).flatMap(Arrays::stream))
                .toList();
        return ranked(allPairs(contenders), doubts, naming);
    }

    /** Pairs that tell most about which attributes play a part first. The likely winners alone may not tell two apart. */
    Stream<Prompt> questionsOnAttributes(boolean naming, RandomGenerator random) {
        return ranked(pairs(2 * CANDIDATES, () -> closePair(random)), List.of(deciding), naming);
    }

    /** Pairs that tell most about the whole ranking first. */
    Stream<Prompt> questionsOnAll(boolean naming, RandomGenerator random) {
        List<long[]> doubts = pairs(PROBES, () -> randomPair(random))
                .flatMap(pair -> {
                    List<long[]> answers = votes(pair, false).answers();
                    return answers.stream().limit(answers.size() - 1L);
                })
                .toList();
        return ranked(pairs(CANDIDATES, () -> closePair(random)), doubts, naming);
    }

    private Stream<Prompt> ranked(Stream<int[]> pairs, List<long[]> doubts, boolean naming) {
        record Rated(Votes votes, double worth) {}
        List<long[]> open = doubts.stream()
                .filter(doubt -> count(doubt) > 0 && count(doubt) < TREES)
                .toList();
        return pairs.toList().parallelStream()
                .map(pair -> votes(pair, naming))
                .filter(votes -> votes.answers().size() > 1)
                .map(votes -> new Rated(votes, worth(votes, open)))
                .toList()
                .stream()
                .sorted(Comparator.comparingDouble(rated -> -rated.worth()))
                .map(rated -> new Prompt(
                        pool.get(rated.votes().first()), pool.get(rated.votes().second())));
    }

    private static double worth(Votes votes, List<long[]> doubts) {
        double purity = 0;

        for (long[] answer : votes.answers()) {
            long squares = 0;
            for (long[] doubt : doubts) {
                int both = 0;
                for (int word = 0; word < WORDS; word++) {
                    both += Long.bitCount(answer[word] & doubt[word]);
                }
                squares += (long) both * both;
            }
            purity += (double) squares / count(answer);
        }
        return purity;
    }

    /** The same question with only the differences that decide it for the most trees. */
    Prompt simplified(Prompt question, int differences) {
        int[] differing = IntStream.range(0, pool.domain().size())
                .filter(question::differsIn)
                .toArray();
        if (differing.length <= differences) {
            return question;
        }
        List<Outcome> rows = IntStream.range(0, pool.size()).mapToObj(pool::get).toList();
        int one = rows.indexOf(question.first());
        int other = rows.indexOf(question.second());
        int[] decides = new int[pool.domain().size() + 1];
        Arrays.stream(trees).forEach(tree -> decides[Math.abs(tree.verdict(one, other))]++);
        Outcome second = question.first();
        for (int attribute : Arrays.stream(differing)
                .boxed()
                .sorted(Comparator.comparingInt(a -> -decides[a + 1]))
                .limit(differences)
                .toList()) {
            second = second.with(attribute, question.second());
        }
        return new Prompt(question.first(), second);
    }

    /** All pairs if there are no more than so many, or else so many drawn ones. */
    private Stream<int[]> pairs(int most, Supplier<int[]> drawn) {
        int size = pool.size();
        return size * (size - 1) / 2 > most
                ? Stream.generate(drawn).limit(most)
                : allPairs(IntStream.range(0, size).toArray());
    }

    private static Stream<int[]> allPairs(int[] rows) {
        return IntStream.range(0, rows.length)
                .boxed()
                .flatMap(one -> IntStream.range(0, one).mapToObj(other -> new int[] {rows[other], rows[one]}));
    }

    private int[] randomPair(RandomGenerator random) {
        int row = random.nextInt(pool.size());
        return new int[] {row, otherThan(row, random)};
    }

    /** The nearest below a row, in one tree's ranking, of 1 to 64 others. Pairs far apart are soon beyond doubt. */
    private int[] closePair(RandomGenerator random) {
        QuickTree tree = trees[random.nextInt(TREES)];
        int[] pair = randomPair(random);
        for (int tries = 1 << random.nextInt(7); tries > 1; tries--) {
            int other = otherThan(pair[0], random);
            if (tree.verdict(pair[0], other) >= 0
                    && (tree.verdict(other, pair[1]) > 0 || tree.verdict(pair[0], pair[1]) < 0)) {
                pair[1] = other;
            }
        }
        return pair;
    }

    private int otherThan(int row, RandomGenerator random) {
        return (row + random.nextInt(1, pool.size())) % pool.size();
    }

    private Votes votes(int[] pair, boolean naming) {
        int most = naming ? pool.domain().size() : 1;
        long[][] byVerdict = new long[2 * most + 1][];
        List<long[]> answers = new ArrayList<>();
        for (int tree = 0; tree < TREES; tree++) {
            int verdict = most + Math.max(-most, Math.min(most, trees[tree].verdict(pair[0], pair[1])));
            if (byVerdict[verdict] == null) {
                byVerdict[verdict] = new long[WORDS];
                answers.add(byVerdict[verdict]);
            }
            byVerdict[verdict][tree / Long.SIZE] |= 1L << tree;
        }
        return new Votes(pair[0], pair[1], answers);
    }

    private static int count(long[] trees) {
        int count = 0;
        for (long word : trees) {
            count += Long.bitCount(word);
        }
        return count;
    }
}
