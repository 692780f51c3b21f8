package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.experiment.Experiment.Kind;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

class ExperimentTest {
    private static final Examples RATED = Fixtures.rated(new SplittableRandom(3), Fixtures.CARS, 90);

    private static Experiment experiment(Kind kind, Protocol protocol, String... learners) {
        return new Experiment(
                kind, Contender.all(learners), protocol, new Sizes(List.of(3, 12, 40), 0, 0, false), 5, 7);
    }

    private static Readings run(Experiment experiment, Examples examples) {
        return new Runner(experiment, List.of(Subject.of("data", examples))).run(Progress.NONE);
    }

    private static List<List<Integer>> pairsOf(Examples examples) {
        List<List<Integer>> pairs = new ArrayList<>();
        examples.forEachStrict((better, worse, weight) -> pairs.add(List.of(better, worse)));
        return pairs;
    }

    private static Set<Outcome> outcomesOf(Examples examples) {
        return pairsOf(examples).stream()
                .flatMap(List::stream)
                .map(examples.outcomes()::get)
                .collect(Collectors.toSet());
    }

    @Test
    void noTestOutcomeIsInAnyTrainingPairByDefault() {
        // Ninety rows over 36 outcomes repeat many of them, and a twin must not cross either.
        for (Examples examples : List.of(RATED, Examples.listed(RATED.outcomes(), RATED.listStrict()))) {
            for (Kind kind : Kind.values()) {
                for (int number = 0; number < 10; number++) {
                    Repeat repeat =
                            new Repeat(usual(kind), examples, Items.of(examples, Items.UNNAMED, Progress.NONE), number);
                    Set<Outcome> tested = outcomesOf(repeat.split().test());
                    assertThat(outcomesOf(repeat.split().train())).isNotEmpty().doesNotContainAnyElementsOf(tested);
                    assertThat(outcomesOf(repeat.draw(60, Progress.NONE).first(60)))
                            .doesNotContainAnyElementsOf(tested);
                }
            }
        }
    }

    @Test
    void reversingTheRatingsOfTestOutcomesChangesNoModel() {
        for (Kind kind : Kind.values()) {
            Experiment experiment = experiment(
                    kind,
                    usual(kind).protocol(),
                    "compact",
                    "exact-cicp",
                    "boosted:trees=5",
                    "bagged-greedy-uiup:trees=5");
            Set<Outcome> tested =
                    outcomesOf(new Repeat(experiment, RATED, Items.of(RATED, Items.UNNAMED, Progress.NONE), 0)
                            .split()
                            .test());
            int[] levels = RATED.ratings().levels().toArray();
            int worst = Arrays.stream(levels).max().orElseThrow();
            Arrays.setAll(
                    levels,
                    row -> levels[row] != Ratings.UNRATED
                                    && tested.contains(RATED.outcomes().get(row))
                            ? worst - levels[row]
                            : levels[row]);
            int[] groups = new int[levels.length];
            for (int group = 0; group < RATED.ratings().groups(); group++) {
                for (int i = RATED.ratings().start(group); i < RATED.ratings().start(group + 1); i++) {
                    groups[RATED.ratings().row(i)] = group;
                }
            }
            Examples poisoned =
                    new Examples(RATED.outcomes(), Ratings.of(levels, groups), RATED.strict(), RATED.equivalent());
            assertThat(levels).isNotEqualTo(RATED.ratings().levels().toArray());
            for (int entry = 0; entry < 4; entry++) {
                Reading reading = run(experiment, RATED).last(0, entry).get(0);
                assertThat(Runner.modelOf(experiment, Subject.of("", poisoned), reading, Progress.NONE)
                                .model())
                        .isEqualTo(Runner.modelOf(experiment, Subject.of("", RATED), reading, Progress.NONE)
                                .model());
            }
        }
    }

    @Test
    void aDrawOfEverythingHasEachPairOnceAndStartsWithEverySmallerDraw() {
        Examples mixed = new Examples(
                RATED.outcomes(),
                RATED.ratings(),
                new Pairs.Builder().add(5, 6, 2).add(7, 1, 1).build(),
                Pairs.NONE);
        int total = (int) mixed.strictPairs();
        Examples all = new PairDraw(mixed, total, new SplittableRandom(1), Progress.NONE).first(total);
        assertThat(pairsOf(all).stream().map(List::toString).sorted().toList())
                .isEqualTo(pairsOf(mixed).stream().map(List::toString).sorted().toList());
        assertThat(all.strictCount()).isEqualTo(mixed.strictCount());
        assertThat(pairsOf(all))
                .startsWith(pairsOf(new PairDraw(mixed, 1, new SplittableRandom(1), Progress.NONE).first(1))
                        .get(0));
    }

    @Test
    void everyReadingIsThatOfItsModelJudgedPairByPair() {
        Examples examples = Fixtures.ratedBy(Fixtures.FIGURE_1);
        for (Kind kind : Kind.values()) {
            for (Protocol protocol : Experiment.PROTOCOLS) {
                Experiment experiment =
                        experiment(kind, protocol, "greedy-uiup", "bagged-greedy-cicp:trees=6", "boosted:trees=6");
                for (Reading reading : run(experiment, examples).all()) {
                    Model model = Runner.modelOf(experiment, Subject.of("", examples), reading, Progress.NONE)
                            .model();
                    Repeat repeat = new Repeat(
                            experiment, examples, Items.of(examples, Items.UNNAMED, Progress.NONE), reading.repeat());
                    List<List<Integer>> test = pairsOf(repeat.split().test());
                    if (kind == Kind.TRAINING_SIZE) {
                        test.removeAll(pairsOf(
                                repeat.draw(reading.size(), Progress.NONE).first(reading.size())));
                    }
                    long right = test.stream()
                            .filter(pair -> model.verdict(
                                            examples.outcomes().get(pair.get(0)),
                                            examples.outcomes().get(pair.get(1)))
                                    == Verdict.BETTER)
                            .count();
                    assertThat(reading.test())
                            .as("%s %s %s", kind, protocol, reading)
                            .isEqualTo((double) right / test.size());
                    assertThat(reading.modelSize()).isEqualTo((double) model.size());
                }
            }
        }
    }

    @Test
    void aLearnersNumbersDoNotDependOnItsCompany() {
        Readings alone = run(experiment(Kind.TRAINING_SIZE, Protocol.OUTCOMES, "greedy-cicp"), RATED);
        Readings together = new Runner(
                        experiment(Kind.TRAINING_SIZE, Protocol.OUTCOMES, "compact", "greedy-cicp"),
                        List.of(Subject.of("other", Fixtures.ratedBy(Fixtures.FIGURE_1)), Subject.of("data", RATED)))
                .run(Progress.NONE);
        assertThat(Curves.of(together, 1, Measure.ACCURACY).series().get(1))
                .isEqualTo(Curves.of(alone, 0, Measure.ACCURACY).series().get(0));
    }

    @Test
    void cancellingKeepsWhatIsDone() {
        AtomicInteger models = new AtomicInteger();
        Runner runner = new Runner(usual(Kind.TRAINING_SIZE), List.of(Subject.of("data", RATED)));
        Progress impatient = new Progress() {
            @Override
            public void report(double fraction, String doing) {
                models.incrementAndGet();
            }

            @Override
            public boolean cancelled() {
                return models.get() >= 30;
            }
        };
        assertThatThrownBy(() -> runner.run(impatient)).isInstanceOf(CancellationException.class);
        assertThat(runner.soFar().complete()).isFalse();
        assertThat(runner.soFar().all()).hasSizeBetween(30, 600);
        assertThat(Curves.of(runner.soFar(), 0, Measure.ACCURACY).subtitle()).contains("of 20 repeats");
    }

    @Test
    void theTreeThatRatedTheDataIsALineAtAHundredAndASmallTableGetsAWholeCurve() {
        Dataset cars = new Dataset("cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1));
        Readings readings = new Runner(
                        usual(Kind.TRAINING_SIZE), List.of(Subject.of(1, cars, Map.of("Mine", Fixtures.FIGURE_1))))
                .run(Progress.NONE);
        Figure figure = Curves.of(readings, 0, Measure.ACCURACY);
        assertThat(figure.levels()).containsExactly(new Figure.Level("Mine", 100, Figure.Level.OWN));
        assertThat(figure.series()).allSatisfy(series -> {
            assertThat(series.points()).hasSize(20);
            assertThat(series.points().get(19).mean())
                    .isGreaterThan(series.points().get(0).mean());
        });
    }

    @Test
    void theBaselineShowsWhenPrioritiesFitBadly() {
        Domain domain = Domain.of(IntStream.range(0, 7)
                .mapToObj(i -> Attribute.of("a" + i, "no", "yes"))
                .toArray(Attribute[]::new));
        Outcomes all = Outcomes.all(domain);
        // Good is "both of the first two, or both of the next two", which no order of importance expresses.
        int[] either = IntStream.range(0, all.size())
                .map(row -> all.value(row, 0) + all.value(row, 1) == 2 || all.value(row, 2) + all.value(row, 3) == 2
                        ? 0
                        : 1)
                .toArray();
        int[] strict = IntStream.range(0, all.size())
                .map(row -> 2 * all.value(row, 0) + all.value(row, 1))
                .toArray();
        Experiment experiment = experiment(Kind.TABLE, Protocol.OUTCOMES, "exact-cicp", "decision-tree", "compact");
        Readings bad = run(experiment, Examples.rated(all, Ratings.of(either)));
        assertThat(Measure.ACCURACY.of(bad.last(0, 1)).mean()).isGreaterThan(95);
        assertThat(Remarks.on(bad)).anyMatch(remark -> remark.startsWith("Strict priorities fit"));
        assertThat(Remarks.on(run(experiment, Examples.rated(all, Ratings.of(strict)))))
                .noneMatch(remark -> remark.startsWith("Strict"));
    }

    @Test
    void theBaselineCanBeCancelledInsideTheLibrary() {
        Progress onceTraining = new Progress() {
            private int looks;

            @Override
            public void report(double fraction, String doing) {}

            @Override
            public boolean cancelled() {
                return ++looks > RATED.strictPairs();
            }
        };
        assertThatThrownBy(() -> new DecisionTree(RATED, 1, onceTraining))
                .isInstanceOf(CancellationException.class)
                .hasStackTraceContaining("org.tribuo");
    }

    @Test
    void tooFewExamplesAreRefusedWithARemedy() {
        Examples one = Examples.listed(
                RATED.outcomes(), new Pairs.Builder().add(0, 1, 1).build());
        assertThatThrownBy(() -> run(usual(Kind.TRAINING_SIZE), one))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Add examples");
    }

    @Test
    void sizesRiseToWhatIsAvailable() {
        for (int available = 1; available < 300; available++) {
            for (boolean even : List.of(true, false)) {
                assertThat(new Sizes(List.of(), 20, 250, even).ofExamples(available))
                        .hasSize(Math.min(20, available))
                        .isSorted()
                        .doesNotHaveDuplicates()
                        .doesNotContain(0)
                        .endsWith(Math.min(250, available));
            }
        }
    }

    @Test
    void keysReadBackAndMarginsAreStudents() {
        for (String key : List.of(
                "compact",
                "greedy-ciup-dfs",
                "exact-ciup:time-limit=0.5,equivalences",
                "boosted:trees=7",
                "bagged-exact-uiup:trees=9,sample=20,rule=top-2",
                "decision-tree")) {
            assertThat(Contender.of(key).key()).isEqualTo(key);
        }
        assertThatThrownBy(() -> Contender.of("compact:trees=3")).hasMessageContaining("no option");
        // The tables give t = 2.776 for four degrees of freedom.
        assertThat(Mean.of(1, 2, 3, 4, 5, Double.NaN).margin()).isCloseTo(2.776 * Math.sqrt(2.5 / 5), within(1e-3));
    }

    private static Experiment usual(Kind kind) {
        return new Experiment(
                kind,
                kind.usual(),
                Protocol.OUTCOMES,
                Sizes.DEFAULT,
                Experiment.DEFAULT_REPEATS,
                Settings.DEFAULT_SEED);
    }
}
