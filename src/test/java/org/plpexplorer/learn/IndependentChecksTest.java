package org.plpexplorer.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/** The greedy learner and bagging against listed pairs, counted by hand. They need no outside data. */
class IndependentChecksTest {
    private record Pair(Outcome better, Outcome worse) {
        boolean agreesOn(int attribute) {
            return better.get(attribute) == worse.get(attribute);
        }
    }

    private static List<Pair> pairs(Examples examples) {
        List<Pair> pairs = new ArrayList<>();
        examples.forEachStrict((better, worse, weight) -> pairs.add(
                new Pair(examples.outcomes().get(better), examples.outcomes().get(worse))));
        return pairs;
    }

    private static long correct(List<Pair> pairs, int attribute, Order order) {
        return pairs.stream()
                .filter(pair -> order.prefers(pair.better.get(attribute), pair.worse.get(attribute)))
                .count();
    }

    /** The most pairs that any order of any attribute decides rightly. */
    private static long most(List<Pair> pairs, Domain domain) {
        return IntStream.range(0, domain.size())
                .mapToLong(attribute -> orders(new int[0], domain.get(attribute).size())
                        .mapToLong(order -> correct(pairs, attribute, order))
                        .max()
                        .orElseThrow())
                .max()
                .orElseThrow();
    }

    private static Stream<Order> orders(int[] start, int size) {
        return start.length == size
                ? Stream.of(Order.of(start))
                : IntStream.range(0, size)
                        .filter(value -> IntStream.of(start).noneMatch(used -> used == value))
                        .boxed()
                        .flatMap(value -> orders(
                                IntStream.concat(IntStream.of(start), IntStream.of(value))
                                        .toArray(),
                                size));
    }

    private static Tree greedy(Shape shape, Examples examples, long seed) {
        return Learners.learn(examples, Settings.of(shape, Settings.Method.GREEDY), seed, Progress.NONE)
                .model()
                .asTree()
                .orElseThrow();
    }

    @Property(seed = "1", tries = 100)
    void eachGreedyNodeDecidesAsManyPairsAsAnyCould(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 4, 4);
        Outcomes outcomes = Fixtures.outcomes(random, domain, 25);
        Examples examples =
                Examples.rated(outcomes, Ratings.of(random.ints(25, 0, 4).toArray()));
        checkBranches(greedy(Shape.CICP, examples, seed).root(), pairs(examples), domain);
        List<Pair> left = pairs(examples);
        for (Node.Chain table : greedy(Shape.UIUP, examples, seed).tables()) {
            assertThat(correct(left, table.attribute(), table.preference(0).order()))
                    .isEqualTo(most(left, domain));
            left.removeIf(pair -> !pair.agreesOn(table.attribute()));
        }
        assertThat(most(left, domain)).isZero();
    }

    private static void checkBranches(Node node, List<Pair> reaching, Domain domain) {
        if (!(node.opened() instanceof Node.Branch branch)) {
            assertThat(most(reaching, domain)).isZero();
            return;
        }
        int attribute = branch.attribute();
        assertThat(correct(reaching, attribute, branch.order())).isEqualTo(most(reaching, domain));
        branch.order()
                .values()
                .forEach(value -> checkBranches(
                        branch.child(value),
                        reaching.stream()
                                .filter(pair -> pair.agreesOn(attribute) && pair.better.get(attribute) == value)
                                .toList(),
                        domain));
    }

    @Test
    void aBaggedForestFindsASumThatNoOneOfItsTreesCan() {
        SplittableRandom random = new SplittableRandom(1);
        Domain domain = Synthetic.uniform(7, 2);
        Function<Outcomes, Examples> bySum = outcomes -> Examples.rated(
                outcomes,
                Ratings.of(IntStream.range(0, outcomes.size())
                        .map(row -> IntStream.range(0, domain.size())
                                .map(attribute -> outcomes.value(row, attribute))
                                .sum())
                        .toArray()));
        Settings bagged = Settings.of(Shape.UIUP, Settings.Method.GREEDY).asForest(Settings.Ensemble.BAGGED, 301);
        Model forest = Learners.learn(bySum.apply(Fixtures.outcomes(random, domain, 1_000)), bagged, 1, Progress.NONE)
                .model();
        List<Pair> fresh = pairs(bySum.apply(Fixtures.outcomes(random, domain, 30)));
        ToDoubleFunction<Model> accuracy = model -> fresh.stream()
                        .filter(pair -> model.verdict(pair.better, pair.worse) == Verdict.BETTER)
                        .count()
                / (double) fresh.size();
        assertThat(accuracy.applyAsDouble(forest)).isGreaterThan(0.97);
        assertThat(forest.trees().stream().mapToDouble(accuracy).average().orElseThrow())
                .isLessThan(0.9);
    }
}
