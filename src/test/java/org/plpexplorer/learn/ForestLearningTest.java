package org.plpexplorer.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Split;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Validity;
import org.plpexplorer.task.Progress;

class ForestLearningTest {
    private static final Settings BOOSTED = Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 0);
    private static final Settings BAGGED =
            Settings.of(Shape.CICP, Settings.Method.GREEDY).asForest(Settings.Ensemble.BAGGED, 0);
    private static final Examples CARS = Fixtures.ratedBy(Fixtures.FIGURE_1);

    private static Forest learn(Examples examples, Settings settings) {
        return learn(examples, settings, Progress.NONE);
    }

    private static Forest learn(Examples examples, Settings settings, Progress progress) {
        return (Forest) Learners.learn(examples, settings, 7, progress).model();
    }

    @Test
    void everyKindOfForestIsTheSameOnAnyNumberOfThreadsAndGrowsByAdding() {
        Examples examples = Fixtures.rated(new SplittableRandom(1), Fixtures.CARS, 80);
        List<Settings> kinds = new ArrayList<>(List.of(BOOSTED));
        for (Shape shape : Shape.values()) {
            for (Settings.Method method : Settings.Method.values()) {
                kinds.add(Settings.of(shape, method).withTimeLimit(600).asForest(Settings.Ensemble.BAGGED, 0));
            }
        }
        for (Settings kind : kinds) {
            Forest alone = ForestFixtures.onThreads(1, () -> learn(examples, kind.asForest(kind.ensemble(), 30)));
            Forest larger = ForestFixtures.onThreads(5, () -> learn(examples, kind.asForest(kind.ensemble(), 40)));
            assertThat(ForestFixtures.first(larger, 30)).isEqualTo(alone);
            assertThat(alone.members().stream().distinct()).hasSizeGreaterThan(1);
            alone.members().forEach(member -> Validity.check(member.tree()));
        }
    }

    @Test
    void aWideTableIsBoostedAlikeOnAnyNumberOfThreads() {
        Domain wide = new Domain(IntStream.range(0, 300)
                .mapToObj(a -> Attribute.of("A" + a, "yes", "no"))
                .toList());
        Examples examples = Fixtures.rated(new SplittableRandom(1), wide, 4_000);
        Callable<Forest> boost = () -> learn(examples, BOOSTED.asForest(Settings.Ensemble.BOOSTED, 10));
        assertThat(ForestFixtures.onThreads(4, boost)).isEqualTo(ForestFixtures.onThreads(1, boost));
    }

    @Test
    void hurryingKeepsTheFirstTreesAndCancellingStops() {
        for (Settings settings : List.of(BAGGED, BOOSTED)) {
            Forest early = learn(CARS, settings, new Impatient(new AtomicInteger(20), false));
            assertThat(early.members().size()).isBetween(20, 200);
            assertThat(early)
                    .isEqualTo(learn(
                            CARS,
                            settings.asForest(
                                    settings.ensemble(), early.members().size())));
            assertThat(learn(CARS, settings, new Impatient(new AtomicInteger(0), false))
                            .members())
                    .isNotEmpty();
            assertThatThrownBy(() -> learn(CARS, settings, new Impatient(new AtomicInteger(20), true)))
                    .isInstanceOf(CancellationException.class);
        }
    }

    /** Hurries or cancels after so many reports. */
    private record Impatient(AtomicInteger reportsLeft, boolean cancels) implements Progress {
        @Override
        public void report(double fraction, String doing) {
            reportsLeft.decrementAndGet();
        }

        @Override
        public boolean hurried() {
            return !cancels && reportsLeft.get() <= 0;
        }

        @Override
        public boolean cancelled() {
            return cancels && reportsLeft.get() <= 0;
        }
    }

    @Test
    void theTimeLimitIsForTheWholeOfASearchedForest() {
        Settings exact = Settings.of(Shape.CICP, Settings.Method.EXACT).asForest(Settings.Ensemble.BAGGED, 0);
        assertThat(learn(CARS, exact.withTimeLimit(1e-9)).members().size()).isBetween(1, 200);
        assertThat(learn(CARS, BAGGED.withTimeLimit(1e-9)).members()).hasSize(Settings.BAGGED_TREES);
    }

    @Test
    void exactTreesCanBeAskedToKeepEquivalences() {
        Settings settings = new Settings(
                Shape.CICP, Settings.Method.EXACT, Settings.Ensemble.BAGGED, 25, 100, 600, true, Pins.NONE);
        Forest forest = learn(CARS, settings);
        assertThat(Accuracy.equivalentsKept(forest, CARS, Progress.NONE)).isEqualTo(CARS.equivalentCount());
        assertThat(Accuracy.of(forest, CARS).accuracy()).isEqualTo(1);
    }

    @Test
    void boostingRecoversATreeFromRatingsGroupsOrPairs() {
        int[] groups =
                new SplittableRandom(3).ints(CARS.outcomes().size(), 0, 2).toArray();
        Examples grouped = Examples.rated(
                CARS.outcomes(), Ratings.of(CARS.ratings().levels().toArray(), groups));
        Examples listed = Examples.listed(CARS.outcomes(), CARS.listStrict());
        for (Examples examples : List.of(CARS, grouped, listed)) {
            assertThat(Accuracy.of(learn(examples, BOOSTED), CARS).accuracy()).isGreaterThan(0.98);
        }
        Settings rooted = BOOSTED.withPins(new Pins(Map.of(), 0, Set.of(), Pins.ANY_DEPTH));
        assertThat(Accuracy.of(learn(CARS, rooted), CARS).accuracy()).isGreaterThan(0.98);
    }

    @Test
    void boostingLearnsWhatNoOneTreeCanFromBillionsOfImpliedPairs() {
        Outcomes outcomes = Fixtures.outcomes(new SplittableRandom(4), Fixtures.CARS, 100_000);
        int[] levels = IntStream.range(0, outcomes.size())
                .map(row ->
                        IntStream.range(0, 4).map(a -> outcomes.value(row, a)).sum())
                .toArray();
        Examples examples = Examples.rated(outcomes, Ratings.of(levels));
        Forest forest = learn(examples, BOOSTED.asForest(Settings.Ensemble.BOOSTED, 150));
        assertThat(Accuracy.of(forest, examples).accuracy()).isEqualTo(1);
    }

    @Test
    void boostingFitsThePapersProtocol() {
        Split split = Split.ofPairs(Reference.table("CA"), new SplittableRandom(5));
        assertThat(Accuracy.of(learn(split.train(), BOOSTED), split.test()).accuracy())
                .isGreaterThan(0.98);
    }
}
