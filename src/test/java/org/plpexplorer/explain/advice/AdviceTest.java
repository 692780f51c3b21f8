package org.plpexplorer.explain.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.task.Progress;

class AdviceTest {
    private static final Dataset CARS = new Dataset("Cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1));
    private static final Condition SEDAN = Fixtures.car(0, 1);
    private static final Tree SPOILED = Fixtures.reordered(SEDAN, 2, 0, 1);

    @Property(seed = "1")
    void theSmallestChangeToTheLoserIsTheSmallestOfAll(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Fixtures.tree(random, Fixtures.domain(random, 4, 3));
        Outcomes all = Outcomes.all(tree.domain());
        Outcome loser = all.get(random.nextInt(all.size()));
        Outcome winner = all.get(random.nextInt(all.size()));
        Function<Outcome, Long> distance = o -> IntStream.range(0, o.size())
                .filter(a -> o.get(a) != loser.get(a))
                .count();
        Optional<Outcome> found = WhatIf.of(tree, loser, winner).map(WhatIf::outcome);
        found.ifPresent(changed -> assertThat(tree.verdict(changed, winner)).isEqualTo(Verdict.BETTER));
        assertThat(found.map(distance))
                .isEqualTo(IntStream.range(0, all.size())
                        .mapToObj(all::get)
                        .filter(o -> tree.verdict(o, winner) == Verdict.BETTER)
                        .map(distance)
                        .min(Long::compare));
    }

    @Property(seed = "2")
    void theEditForAnObjectionHonoursItAndItsEffectIsCountedRightly(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Fixtures.tree(random, Fixtures.domain(random, 4, 3));
        Examples examples = Fixtures.rated(random, tree.domain(), 30);
        Outcome better = examples.outcomes().get(0);
        Outcome worse = examples.outcomes().get(1);
        List<Objection.Remedy> offers =
                Objection.remedies(tree, better, worse, new Dataset("Data", Source.NONE, examples), Progress.NONE);
        assertThat(!offers.isEmpty()).isEqualTo(!better.equals(worse) && tree.verdict(better, worse) != Verdict.BETTER);
        offers.stream().map(Objection.Remedy::suggestion).forEach(suggestion -> {
            Tree after = suggestion.edit().tree();
            assertThat(after.verdict(better, worse)).isEqualTo(Verdict.BETTER);
            Changes changes =
                    Changes.between(tree.tiers(examples.outcomes()), after.tiers(examples.outcomes()), examples, 30);
            assertThat(changes.fixed().count() - changes.broken().count()).isEqualTo(suggestion.gain());
            assertThat(changes.broken().first()).hasSize((int) changes.broken().count());
        });
    }

    @Test
    void theBestEditUndoesOneMistakeAndThenThereIsNone() {
        Suggestion best = BestEdit.find(SPOILED, CARS, Set.of(), Progress.NONE).orElseThrow();
        assertThat(best.edit().tree()).isEqualTo(Fixtures.FIGURE_1);
        assertThat(best.words()).isEqualTo("Reorder Price where BodyType is sedan: medium › low › high.");
        assertThat(BestEdit.find(Fixtures.FIGURE_1, CARS, Set.of(), Progress.NONE))
                .isEmpty();
        assertThat(BestEdit.find(SPOILED, CARS, Set.of(new NodeAddress.Reached(SEDAN)), Progress.NONE))
                .isEmpty();
    }

    @Test
    void relearningKeepsWhatIsPinned() {
        Tree bare = new NodeEdits(SPOILED).prune(Fixtures.car(0, 0)).tree();
        Relearning relearning =
                new Relearning(bare, CARS, Settings.of(Shape.CICP, Settings.Method.GREEDY), Progress.NONE);
        assertThat(relearning.allBut(Set.of(new NodeAddress.Reached(SEDAN))).tree())
                .isEqualTo(SPOILED);
        assertThat(relearning.allBut(Set.of(NodeAddress.ROOT)).tree()).isEqualTo(Fixtures.FIGURE_1);
        assertThat(relearning.subtree(SEDAN).tree())
                .isEqualTo(new NodeEdits(Fixtures.FIGURE_1)
                        .prune(Fixtures.car(0, 0))
                        .tree());
    }

    @Test
    void anObjectionNeverGoesAgainstAPin() {
        Dataset pinned = CARS.withPins(Pins.NONE.withOnlyOrders(Map.of(2, Order.of(1, 0, 2))));
        Outcome dearer = Fixtures.FORD_SEDAN.with(2, 2);
        assertThat(Objection.remedies(Fixtures.FIGURE_1, dearer, Fixtures.FORD_SEDAN, CARS, Progress.NONE))
                .isNotEmpty();
        assertThat(Objection.remedies(Fixtures.FIGURE_1, dearer, Fixtures.FORD_SEDAN, pinned, Progress.NONE))
                .isEmpty();
    }

    @Test
    void theBestEditMovesACutToWhereTheRatingsChange() {
        Domain domain = Domain.of(Attribute.number("Price", Quantity.UNKNOWN));
        Outcomes rows = Outcomes.of(
                domain,
                IntStream.range(0, 80)
                        .mapToObj(price -> Outcome.of(0).withNumber(0, price))
                        .toList());
        Dataset rated = new Dataset(
                "Prices",
                Source.NONE,
                Examples.rated(
                        rows,
                        Ratings.of(IntStream.range(0, 80)
                                .map(price -> price < 50 ? 0 : 1)
                                .toArray())));
        Suggestion best = BestEdit.find(
                        Tree.chain(
                                domain,
                                List.of(LocalPreference.bands(0, true, 79), LocalPreference.bands(0, false, 5))),
                        rated,
                        Set.of(),
                        Progress.NONE)
                .orElseThrow();
        assertThat(best.words()).isEqualTo("Change Price: under 50 › 50 or more.");
    }

    @Test
    void differencesNameThePlaceAndThePairs() {
        Differences differences = Differences.between(Fixtures.FIGURE_1, SPOILED, CARS, Progress.NONE);
        assertThat(differences.places())
                .containsExactly(
                        new Differences.Parting(SEDAN, "Price: medium › low › high", "Price: high › low › medium"));
        assertThat(differences.disputed()).hasSize(48);
        assertThat(differences.agreement()).isCloseTo(1 - 48 / 630.0, within(1e-12));
    }

    @Test
    void anObjectionMayBringInAnAttributeThatTheTreeLacks() {
        Domain domain = Domain.of(
                Attribute.number("Mileage", Quantity.UNKNOWN), new Attribute("Fuel", List.of("Hybrid", "Petrol")));
        Tree tree = Tree.chain(domain, List.of(LocalPreference.byNumber(0, true)));
        List<Outcome> cars = Stream.of(new int[] {10, 0}, new int[] {20, 0}, new int[] {30, 0}, new int[] {40, 1})
                .map(car -> Outcome.of(new int[] {Attribute.UNSEEN, car[1]}, new double[] {car[0], Double.NaN}))
                .toList();
        Examples answers = Examples.listed(
                Outcomes.of(domain, cars),
                new Pairs.Builder().add(0, 1, 1).add(1, 2, 1).add(3, 0, 1).build());
        List<Objection.Remedy> remedies = Objection.remedies(
                tree, cars.get(3), cars.get(0), new Dataset("Cars", Source.NONE, answers), Progress.NONE);
        assertThat(remedies).extracting(Objection.Remedy::attribute).containsExactlyInAnyOrder(0, 1);
        assertThat(remedies.get(0).suggestion().words()).isEqualTo("Add Fuel in 1st place: Petrol › Hybrid.");
        assertThat(remedies.get(0).suggestion().gain()).isEqualTo(1);
    }
}
