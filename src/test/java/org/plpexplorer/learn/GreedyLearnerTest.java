package org.plpexplorer.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.data.Wins;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.TreeClass;
import org.plpexplorer.model.Validity;
import org.plpexplorer.task.Progress;

class GreedyLearnerTest {
    private static final List<Shape> SHAPES =
            List.of(Shape.UIUP, Shape.UICP, Shape.CIUP_BFS, Shape.CIUP_DFS, Shape.CICP);

    private static Tree learn(Shape shape, Pins pins, Examples examples, long seed) {
        return Validity.check(new GreedyLearner(shape, pins)
                .learn(examples, seed, Progress.NONE)
                .model());
    }

    @Test
    void recoversFigure1FromItsOwnRanking() {
        assertThat(learn(Shape.CICP, Pins.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1), 1))
                .isEqualTo(Fixtures.FIGURE_1);
    }

    @Property(seed = "1")
    void staysInItsClassAndHonoursPins(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 5, 3);
        Examples examples = Fixtures.rated(random, domain, 40);
        Order pinned = Fixtures.order(random, domain, 0);
        Pins pins = new Pins(Map.of(0, pinned), 0, Set.of(1), 3);
        for (Shape shape : SHAPES) {
            Tree tree = learn(shape, pins, examples, seed);
            Map<Integer, List<Cpt.Row>> preferences = Fixtures.byAttribute(tree);
            assertThat(preferences.get(0)).containsExactly(new Cpt.Row(Condition.ALWAYS, pinned));
            assertThat(preferences).doesNotContainKey(1);
            assertThat(tree.path(examples.outcomes().get(0))).hasSizeLessThanOrEqualTo(3);
            if (shape == Shape.UIUP || shape == Shape.UICP) {
                assertThat(TreeClass.of(tree).code()).isIn("UIUP", shape.code());
            } else if (shape != Shape.CICP) {
                assertThat(preferences.values())
                        .allMatch(rows ->
                                rows.stream().map(Cpt.Row::order).distinct().count() == 1);
            }
        }
    }

    @Property(seed = "2")
    void theBestOrderBeatsEveryOther(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 1, 5);
        Examples examples = Fixtures.rated(random, domain, 30);
        Wins wins = Undecided.of(examples).wins(0);
        int size = domain.get(0).size();
        Outcomes sequences = Outcomes.all(new Domain(IntStream.range(0, size)
                .mapToObj(i -> new Attribute("P" + i, domain.get(0).values()))
                .toList()));
        double best = IntStream.range(0, sequences.size())
                .mapToObj(row -> IntStream.range(0, size)
                        .map(i -> sequences.value(row, i))
                        .distinct()
                        .toArray())
                .filter(values -> values.length == size)
                .mapToDouble(values -> wins.tally(Order.of(values)).correct())
                .max()
                .orElseThrow();
        BestOrder found = BestOrder.of(wins, null, random);
        assertThat(found.correct())
                .isEqualTo(best)
                .isEqualTo(wins.tally(found.order()).correct());
    }

    /** The mean of the paper's 20 runs varies by over a point on the small tables, so those get 300. */
    @Test
    void thePapersProtocolGivesTable4() {
        DoubleSummaryStatistics differences = new DoubleSummaryStatistics();
        for (String table : Reference.TABLES) {
            Examples examples = Reference.table(table);
            int runs = examples.strictPairs() < 10_000 ? 300 : 20;
            for (Shape shape : SHAPES) {
                Settings settings = Settings.of(shape, Settings.Method.GREEDY);
                double mean = Arrays.stream(new SplittableRandom(Settings.DEFAULT_SEED)
                                .longs(runs)
                                .toArray())
                        .parallel()
                        .mapToObj(seed ->
                                Trained.learn(examples, new Recipe(settings, Protocol.PAIRS, seed), Progress.NONE))
                        .mapToDouble(
                                trained -> 100 * trained.provenance().test().accuracy())
                        .average()
                        .orElseThrow();
                differences.accept(Math.abs(mean
                        - Double.parseDouble(
                                Reference.row("expected/table4.csv", table).get(shape.key()))));
            }
        }
        System.out.printf(
                "Table 4: mean difference %.2f, worst %.2f%n", differences.getAverage(), differences.getMax());
        assertThat(differences.getAverage()).isLessThan(0.5);
        assertThat(differences.getMax()).isLessThan(2.5);
    }
}
