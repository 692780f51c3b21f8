package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plpexplorer.task.Progress;

class SieveTest {
    private static final Domain DOMAIN = Domain.of(
            Attribute.number("X", Quantity.UNKNOWN),
            new Attribute("Y", List.of("ask"), Map.of(), Quantity.UNKNOWN),
            Attribute.of("Colour", "red", "green", "blue"),
            new Attribute(
                    "Town",
                    IntStream.range(0, 90).mapToObj(town -> "Town " + town).toList()));

    /** Many rows go through the sieve, and a single one down each tree. */
    @Property(seed = "1", tries = 40)
    void manyRowsScoreExactlyAsEachDoesAlone(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Forest forest = new Forest(
                DOMAIN, Stream.generate(() -> member(random)).limit(12).toList(), Rule.SCORES);
        List<Outcome> rows = Stream.generate(() -> outcome(random)).limit(120).toList();
        assertThat(Sieve.suits(forest.members(), Outcomes.of(DOMAIN, rows))).isTrue();
        int[] sizes = {1, 5, 12};
        double[][] together = Scores.ofPrefixes(forest, sizes, Outcomes.of(DOMAIN, rows), Progress.NONE);
        for (int row = 0; row < rows.size(); row++) {
            Outcomes one = Outcomes.of(DOMAIN, List.of(rows.get(row)));
            assertThat(Sieve.suits(forest.members(), one)).isFalse();
            double[][] alone = Scores.ofPrefixes(forest, sizes, one, Progress.NONE);
            for (int size = 0; size < sizes.length; size++) {
                assertThat(together[size][row]).isEqualTo(alone[size][0]);
            }
        }
    }

    private static Outcome outcome(SplittableRandom random) {
        int y = random.nextInt(-2, 9);
        return Outcome.of(
                new int[] {-1, y == -1 ? 0 : -1, random.nextInt(-1, 3), random.nextInt(-1, 90)}, new double[] {
                    random.nextInt(9) == 0 ? Double.NaN : random.nextInt(9),
                    y < 0 ? Double.NaN : y,
                    Double.NaN,
                    Double.NaN
                });
    }

    private static Forest.Member member(SplittableRandom random) {
        Node root = node(random, 3);
        List<Double> scores = random.doubles((long) new Extents().of(root).leaves())
                .boxed()
                .sorted(Comparator.reverseOrder())
                .toList();
        return new Forest.Member(new Tree(DOMAIN, root), 0.1 + random.nextDouble(), scores);
    }

    /** With ties, members that come after all groups, plain numbers, chains, and nodes of more than 64 groups. */
    private static Node node(SplittableRandom random, int depth) {
        if (depth == 0) {
            return Node.LEAF;
        }
        int attribute = random.nextInt(depth == 3 ? 4 : 3);
        double[] cuts = attribute > 1
                ? new double[0]
                : random.ints(3, 0, 9).distinct().sorted().asDoubleStream().toArray();
        double[] ranks = random.ints(100, 0, attribute == 3 ? 500 : 4)
                .mapToDouble(rank -> rank == 3 ? Double.NaN : rank)
                .toArray();
        ranks[1] = 0;
        LocalPreference preference = attribute == 0 && random.nextInt(4) == 0
                ? LocalPreference.byNumber(0, true)
                : LocalPreference.ranking(attribute, cuts, DOMAIN.get(attribute).size(), member -> ranks[member + 1]);
        if (depth == 1 && random.nextBoolean()) {
            return Node.Chain.of(preference);
        }
        return new Node.Branch(
                preference.question(),
                preference.order(),
                Stream.generate(() -> node(random, random.nextInt(depth)))
                        .limit(preference.order().size())
                        .toList());
    }
}
