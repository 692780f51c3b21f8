package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.analysis.Examiner;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class FairComparisonTest {
    private static final Outcomes ALL = Outcomes.all(Domain.of(IntStream.range(0, 4)
            .mapToObj(i -> Attribute.of("a" + i, "0", "1", "2", "3"))
            .toArray(Attribute[]::new)));

    private static Examples rated(IntUnaryOperator level) {
        return Examples.rated(
                ALL, Ratings.of(IntStream.range(0, ALL.size()).map(level).toArray()));
    }

    private static Readings run(Experiment.Kind kind, Subject subject, String... learners) {
        return new Runner(
                        new Experiment(
                                kind,
                                Contender.all(learners),
                                Protocol.OUTCOMES,
                                new Sizes(List.of(3), 0, 0, false),
                                5,
                                1),
                        List.of(subject))
                .run(Progress.NONE);
    }

    @Test
    void aPairThatTheDecisionTreeAnswersAlikeBothWaysIsUndecided() {
        // It learns only that the first attribute matters, and is then asked about pairs that agree in it.
        DecisionTree tree =
                new DecisionTree(rated(row -> ALL.value(row, 0) / 2).among(row -> row % 3 == 0), 1, Progress.NONE);
        Examples others = rated(row -> ALL.value(row, 1)).among(row -> ALL.value(row, 0) == 0);

        assertThat(tree.grade(new Examiner(others, Items.NONE), Progress.NONE).tally())
                .isEqualTo(new Tally(0, 0, others.strictCount()));
    }

    @Test
    void aRemarkAndTheRawRunsSayHowManyPairsAreUndecided() {
        Subject blind = new Subject(
                0,
                "",
                rated(row -> ALL.value(row, 1)),
                Items.UNNAMED,
                Pins.NONE.withRoot(0).withMaxDepth(1),
                List.of());

        // A quarter of the pairs agree in the one attribute that the tree may ask.
        Readings readings = run(Experiment.Kind.TABLE, blind, "greedy-uiup");
        assertThat(Remarks.on(readings))
                .anyMatch(remark ->
                        remark.matches("Undecided pairs count as not correct. They are 2\\d% for Greedy UIUP."));
        assertThat(ReadingTables.raw(readings).rows())
                .hasSize(5)
                .allSatisfy(row ->
                        assertThat(Double.parseDouble(row.get(row.size() - 1))).isBetween(20.0, 30.0));
    }

    @Test
    void prioritiesOverLimitsAreNotSaidToFitBadly() {
        // As in Car Evaluation, a few limits rule an outcome out.
        Subject limits = Subject.of(
                "limits",
                rated(row -> ALL.value(row, 0) > 0 && ALL.value(row, 1) > 0 && ALL.value(row, 2) > 0 ? 0 : 1));
        Readings greedy = run(Experiment.Kind.TABLE, limits, "greedy-cicp", "boosted:trees=30");

        assertThat(Readings.difference(greedy.last(0, 1), greedy.last(0, 0), Measure.ACCURACY)
                        .mean())
                .isGreaterThan(10);
        assertThat(Remarks.on(greedy)).isEmpty();
        assertThat(Remarks.on(run(Experiment.Kind.TABLE, limits, "compact", "greedy-cicp", "boosted:trees=30")))
                .isEmpty();
    }

    @Test
    void aSumIsSaidToFitBadlyUnlessPinsMayBeTheCause() {
        Examples sums = rated(row -> IntStream.range(0, 4)
                .map(attribute -> ALL.value(row, attribute))
                .sum());
        Subject pinned = new Subject(0, "sums", sums, Items.UNNAMED, Pins.NONE.withMaxDepth(1), List.of());

        assertThat(Remarks.on(
                        run(Experiment.Kind.TABLE, Subject.of("sums", sums), "compact", "greedy-cicp", "additive")))
                .singleElement()
                .asString()
                .startsWith("Strict priorities fit badly: on sums, the additive model is");
        assertThat(Remarks.on(run(Experiment.Kind.TABLE, pinned, "compact", "greedy-cicp", "additive")))
                .singleElement()
                .asString()
                .startsWith("Undecided pairs");
    }

    @Test
    void aLearnerKeepsItsColourAsACurveAsALineAndInAnyCompany() {
        Subject data = Subject.of("data", rated(row -> ALL.value(row, 0)));
        Figure curves =
                Curves.of(run(Experiment.Kind.TRAINING_SIZE, data, "greedy-cicp", "greedy-uiup"), 0, Measure.ACCURACY);
        Figure forests = Curves.of(run(Experiment.Kind.FOREST_SIZE, data, "bagged-greedy-uiup"), 0, Measure.ACCURACY);

        assertThat(forests.levels().get(0).look())
                .isEqualTo(curves.lookOf(1))
                .isEqualTo(forests.lookOf(0) % Figure.COLOURS)
                .isNotEqualTo(curves.lookOf(0));
        assertThat(forests.subtitle()).contains("Horizontal lines are single trees");
        List<Contender> every = Stream.of(Shape.values())
                .flatMap(shape -> Stream.of(Settings.Method.values()).map(method -> Settings.of(shape, method)))
                .flatMap(tree -> Stream.of(Settings.Ensemble.values()).map(kind -> tree.asForest(kind, 0)))
                .<Contender>map(Contender.Learner::new)
                .distinct()
                .toList();
        assertThat(every.stream().map(Looks::of)).doesNotHaveDuplicates().allMatch(look -> look >= 0);
    }
}
