package org.plpexplorer.model;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** The scores that a forest's ranking rule gives outcomes. The cost is linear in the distinct outcomes and the trees. */
public final class Scores {
    /** Copeland and maximin range over the whole of a domain with up to this many outcomes. */
    public static final int WHOLE_DOMAIN = 2_000;

    /** In a larger domain they range over this many outcomes, drawn uniformly, and the same every time. */
    public static final int SAMPLED_RIVALS = 500;

    /** The most passes over a pair that Copeland or maximin may need: about a minute of one core. */
    private static final double MOST_DUELS = 5e9;

    /** Sums lose so many of their last bits, so that rounding errors do not break ties. */
    private static final int NOISY_BITS = 16;

    private static final int ROWS_AT_ONCE = 512;

    private final Forest forest;
    private final Rule rule;
    private final int[] sizes;
    private final Progress progress;
    private final DoubleConsumer treesDone;

    private Scores(Forest forest, int[] sizes, Progress progress, DoubleConsumer treesDone) {
        this.forest = forest;
        this.rule = forest.rule().ranking();
        this.sizes = sizes;
        this.progress = progress;
        this.treesDone = treesDone;
    }

    /** For each of some ascending sizes, the score of each outcome in the forest of that many first trees. */
    public static double[][] ofPrefixes(Forest forest, int[] sizes, Outcomes outcomes, Progress progress) {
        int trees = sizes[sizes.length - 1];
        if (forest.rule().equals(Rule.SCORES) && Sieve.suits(forest.members(), outcomes)) {
            Scores scores = new Scores(forest, sizes, progress, more -> {});
            return scores.sums(
                    outcomes.size(),
                    (sums, size) -> Sieve.add(
                            scores.addedAt(size),
                            outcomes,
                            sums,
                            progress.part(
                                    size == 0 ? 0 : (double) sizes[size - 1] / trees, (double) sizes[size] / trees)));
        }
        int[] identities = outcomes.identities(progress);
        int[] distinct = Outcomes.firstRows(identities);
        boolean summed = forest.rule().ranking().sumsPoints();
        List<Outcome> rivals = summed ? List.of() : rivals(forest.domain());
        if ((double) distinct.length * rivals.size() * Duels.passes(trees) > MOST_DUELS) {
            throw new BadInputException(
                    "Ranking %s by %s with %s would take too long. Use Borda, or fewer trees or outcomes."
                            .formatted(
                                    Words.count(distinct.length, "different outcome"),
                                    forest.rule().title(),
                                    Words.count(trees, "tree")));
        }
        int parts = (distinct.length + ROWS_AT_ONCE - 1) / ROWS_AT_ONCE;
        DoubleAdder done = new DoubleAdder();
        Scores scores = new Scores(forest, sizes, progress.silent(), more -> {
            done.add(more);
            progress.advance(done.sum() / trees / parts, Forest.ASKING);
        });
        double[][][] byPart = IntStream.range(0, parts)
                .parallel()
                .mapToObj(part -> Arrays.copyOfRange(
                        distinct, part * ROWS_AT_ONCE, Math.min(distinct.length, (part + 1) * ROWS_AT_ONCE)))
                .map(outcomes::select)
                .map(part -> summed ? scores.sums(part) : scores.against(rivals, part))
                .toArray(double[][][]::new);
        return IntStream.range(0, sizes.length)
                .mapToObj(size -> Arrays.stream(identities)
                        .mapToDouble(id -> byPart[id / ROWS_AT_ONCE][size][id % ROWS_AT_ONCE])
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Tiers as in {@link Model#tiers}, from scores of which the highest is the best. */
    public static int[] tiers(double[] scores) {
        // Adding zero turns -0.0 into 0.0, which sorting would tell apart.
        double[] sorted =
                Arrays.stream(scores).map(score -> score + 0.0).sorted().toArray();
        double[] levels = IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .mapToDouble(i -> sorted[i])
                .toArray();
        return Arrays.stream(scores)
                .mapToInt(score -> levels.length - 1 - Arrays.binarySearch(levels, score + 0.0))
                .toArray();
    }

    /** The outcomes against which Copeland and maximin hold their votes. They depend on the domain alone. */
    public static List<Outcome> rivals(Domain domain) {
        if (domain.combinations() <= WHOLE_DOMAIN) {
            Outcomes all = Outcomes.all(domain);
            return IntStream.range(0, all.size()).mapToObj(all::get).toList();
        }
        // Java specifies this generator's sequence, so a saved forest means the same everywhere.
        Random random = new Random(1);
        return Stream.generate(() -> domain.typical(IntStream.range(0, domain.size())
                        .map(a -> random.nextInt(domain.question(a).size()))
                        .toArray()))
                .distinct()
                .limit(SAMPLED_RIVALS)
                .toList();
    }

    private List<Forest.Member> addedAt(int size) {
        return forest.members().subList(size == 0 ? 0 : sizes[size - 1], sizes[size]);
    }

    private double[][] sums(Outcomes part) {
        return sums(part.size(), (sums, size) -> {
            for (Forest.Member member : addedAt(size)) {
                double[] points = member.points(rule, part);
                for (int row = 0; row < sums.length; row++) {
                    sums[row] += member.weight() * points[row];
                }
                treesDone.accept(1);
            }
        });
    }

    /**
     * The rows' scores at each size.
     *
     * @param adding adds to the rows' sums the points of the trees that are {@link #addedAt} a size
     */
    private double[][] sums(int rows, ObjIntConsumer<double[]> adding) {
        double[][] scores = new double[sizes.length][];
        double[] sums = new double[rows];
        double weight = 0;
        for (int size = 0; size < sizes.length; size++) {
            adding.accept(sums, size);
            for (Forest.Member member : addedAt(size)) {
                weight += member.weight();
            }
            double step = Math.scalb(Math.ulp(weight), NOISY_BITS);
            scores[size] =
                    Arrays.stream(sums).map(sum -> Math.rint(sum / step) * step).toArray();
        }
        return scores;
    }

    /** Copeland: rivals beaten less rivals lost to. Maximin: the smallest margin against a rival other than itself. */
    private double[][] against(List<Outcome> rivals, Outcomes part) {
        int count = rivals.size();
        Duels duels = new Duels(
                part.plus(rivals),
                IntStream.range(0, part.size() * count)
                        .map(pair -> pair / count)
                        .toArray(),
                IntStream.range(0, part.size() * count)
                        .map(pair -> part.size() + pair % count)
                        .toArray());
        int[] itself = IntStream.range(0, part.size())
                .map(row -> rivals.indexOf(part.get(row)))
                .toArray();
        double[][] scores = new double[sizes.length][part.size()];
        for (int size = 0; size < sizes.length; size++) {
            List<Forest.Member> added = addedAt(size);
            duels.add(added, progress);
            treesDone.accept(added.size());
            Arrays.setAll(scores[size], row -> {
                DoubleStream margins = IntStream.range(0, count)
                        .filter(rival -> rival != itself[row])
                        .mapToDouble(rival -> duels.margin(row * count + rival));
                return rule.equals(Rule.COPELAND)
                        ? margins.map(Math::signum).sum()
                        : margins.min().orElse(0);
            });
        }
        return scores;
    }
}
