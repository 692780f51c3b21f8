package org.plpexplorer.explain.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.Questions;
import org.plpexplorer.drawing.EffectsDiagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class EffectsTest {
    private static final Domain CARS = Domain.of(
            Attribute.number("Price", Quantity.UNKNOWN),
            Attribute.number("Engine", Quantity.UNKNOWN),
            Attribute.of("Make", "VW", "Honda"),
            Attribute.of("Colour", "red", "blue"));

    @Property(seed = "1", tries = 120)
    void aCurveIsTheMeanScoreOfAllRowsGivenEachLevel(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Questions.domain(random, 4);
        Rule rule =
                List.of(Rule.MAJORITY, Rule.BORDA, Rule.top(3), Rule.MAXIMIN).get(random.nextInt(4));
        Forest forest = Forest.of(
                domain,
                Stream.generate(() -> Questions.tree(random, domain)).limit(4).toList());
        check(forest.withRule(rule), Questions.outcomes(random, domain, 12, true));
    }

    @Property(seed = "2", tries = 50)
    void alsoWithWeightsAndScores(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Forest forest = ForestFixtures.forest(random, Fixtures.domain(random, 4, 3), 5, Rule.SCORES);
        check(forest, Fixtures.outcomes(random, forest.domain(), 15));
    }

    private static void check(Forest forest, Outcomes outcomes) {
        List<Outcome> rows = ForestFixtures.list(outcomes);
        Effects effects = Effects.of(forest, outcomes, Progress.NONE);
        for (int attribute = 0; attribute < forest.domain().size(); attribute++) {
            int a = attribute;
            double[] means = rows.stream()
                    .mapToDouble(giver -> meanScore(
                            forest, rows.stream().map(row -> row.with(a, giver)).toList(), rows))
                    .toArray();
            double overall = Arrays.stream(means).average().orElseThrow();
            for (int row = 0; row < means.length; row++) {
                Outcome giver = rows.get(row);
                double drawn = effects.all().stream()
                        .filter(effect ->
                                effect.attribute().equals(forest.domain().get(a)))
                        .flatMap(Effect::points)
                        .filter(point -> point.level().value() == giver.get(a)
                                && Double.compare(point.level().number(), giver.number(a)) == 0)
                        .mapToDouble(Effect.Point::mean)
                        .sum();
                assertThat(drawn).isCloseTo(means[row] - overall, within(1e-7));
            }
        }
        assertThat(effects.all()).isSortedAccordingTo(Comparator.comparingDouble(effect -> -effect.size()));
        assertDraws(effects);
    }

    private static double meanScore(Forest forest, List<Outcome> changed, List<Outcome> rivals) {
        return (forest.rule().sumsPoints()
                        ? Arrays.stream(forest.scores(Outcomes.of(forest.domain(), changed), Progress.NONE))
                        : changed.stream()
                                .flatMapToDouble(one -> rivals.stream()
                                        .mapToDouble(rival -> ForestFixtures.margin(forest, one, rival))))
                .average()
                .orElseThrow();
    }

    private static String assertDraws(Effects effects) {
        String svg = PictureFormat.svg(new EffectsDiagram(effects, Set.of(), 480, Palette.DARK), Progress.NONE);
        assertThat(svg).doesNotContain("NaN", "Infinity", "∞");
        return svg;
    }

    private static Forest.Member member(Domain domain, double weight, LocalPreference preference) {
        List<Double> scores = IntStream.range(0, preference.order().size())
                .mapToObj(leaf -> -(double) leaf)
                .toList();
        return new Forest.Member(Tree.chain(domain, List.of(preference)), weight, scores);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50_000})
    void shapesAreToldInWordsWithOrWithoutData(int rows) {
        Forest forest = new Forest(
                CARS,
                List.of(
                        member(CARS, 1, LocalPreference.ranking(2, new double[0], 2, value -> value == 1 ? 0 : 1)),
                        member(CARS, 4, LocalPreference.between(1, 1.6, 2.4)),
                        member(CARS, 9, LocalPreference.bands(0, true, 10_000, 15_000))),
                Rule.SCORES);
        SplittableRandom random = new SplittableRandom(1);
        List<Outcome> cars = Stream.generate(() -> Outcome.of(0, 0, random.nextInt(2), random.nextInt(2))
                        .withNumber(0, random.nextInt(5_000, 20_000))
                        .withNumber(1, random.nextInt(8, 36) / 10.0))
                .limit(rows)
                .toList();
        Effects effects = Effects.of(forest, Outcomes.of(CARS, cars), Progress.NONE);
        assertThat(effects.shown())
                .extracting(Effect::gist)
                .containsExactly("Lower is better", "Best around 2", "Best on average: Honda");
        assertThat(effects.rest()).isEqualTo("No effect seen: Colour.");
        assertThat(effects.ofData()).isEqualTo(rows > 0);
    }

    @Test
    void aPinnedAttributeDoesNotHideTheOthers() {
        Forest forest = new Forest(
                CARS,
                List.of(
                        member(CARS, 1_000, LocalPreference.asListed(CARS.question(2))),
                        member(CARS, 1, LocalPreference.bands(0, true, 10_000))),
                Rule.SCORES);
        Effects effects = Effects.of(forest, Outcomes.of(CARS, List.of()), Progress.NONE);
        assertThat(effects.shown()).extracting(Effect::gist).containsExactly("Best on average: VW", "Lower is better");
        assertThat(assertDraws(effects)).contains("finer", "+500<", "0.4<");
    }

    @Test
    void anAttributeThatCutsBothWaysStillMatters() {
        Domain domain = Domain.of(Attribute.of("Dish", "meat", "fish"), Attribute.of("Wine", "red", "white"));
        Node.Branch dish = Fixtures.branch(0, Order.of(0, 1));
        Tree tree = new Tree(
                domain,
                new Node.Branch(
                        dish.question(),
                        dish.order(),
                        List.of(Fixtures.branch(1, Order.of(0, 1)), Fixtures.branch(1, Order.of(1, 0)))));
        Effects effects = Effects.of(Forest.of(domain, List.of(tree)), Outcomes.all(domain), Progress.NONE);
        assertThat(effects.shown())
                .extracting(Effect::gist)
                .containsExactly("Best on average: meat", "Depends on the other attributes");
    }

    @Test
    void theWidestTableAndTheLongestListStayAPage() {
        Domain domain = new Domain(IntStream.range(0, Domain.MAX_ATTRIBUTES)
                .mapToObj(a -> new Attribute(
                        "A" + a,
                        IntStream.range(0, a == 7 ? Attribute.MAX_VALUES : 2)
                                .mapToObj(v -> "v" + v)
                                .toList()))
                .toList());
        Forest forest = new Forest(
                domain,
                IntStream.range(0, domain.size())
                        .mapToObj(a -> member(domain, a == 7 ? 0.1 : 1, LocalPreference.asListed(domain.question(a))))
                        .toList(),
                Rule.SCORES);
        Effects effects = Effects.of(forest, Outcomes.of(domain, List.of()), Progress.NONE);
        assertThat(effects.all()).hasSize(Domain.MAX_ATTRIBUTES);
        assertThat(effects.shown()).hasSize(24);
        assertThat(effects.rest()).contains("more");
        assertThat(assertDraws(effects)).contains("Only 100 of 5,000 values", "93 more");
    }
}
