package org.plpexplorer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class EstimateTest {
    /** Random labels, sorted best first, with each attribute's values listed as they first appear, as a reader lists them. */
    private static Examples sortedNoise(int values) {
        SplittableRandom random = new SplittableRandom(values);
        int rows = 400;
        short[][] columns = new short[3][rows];
        List<Attribute> attributes = new ArrayList<>();
        for (short[] column : columns) {
            Map<Integer, Integer> listed = new HashMap<>();
            for (int row = 0; row < rows; row++) {
                column[row] = listed.computeIfAbsent(random.nextInt(values), value -> listed.size())
                        .shortValue();
            }
            attributes.add(new Attribute(
                    "A" + attributes.size(),
                    IntStream.range(0, listed.size()).mapToObj(v -> "v" + v).toList()));
        }
        return Examples.rated(
                new Outcomes(new Domain(attributes), columns),
                Ratings.of(IntStream.range(0, rows).map(row -> row / 80).toArray()));
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 300})
    void theOrderOfTheRowsDoesNotLeakIntoTheEstimate(int values) {
        Settings greedy = Settings.of(Shape.UIUP, Settings.Method.GREEDY);
        Settings exact = Settings.of(Shape.UIUP, Settings.Method.EXACT).withTimeLimit(1);
        for (Settings settings : List.of(
                Settings.DEFAULT,
                greedy,
                exact,
                greedy.asForest(Settings.Ensemble.BAGGED, 201),
                exact.asForest(Settings.Ensemble.BAGGED, 51),
                greedy.asForest(Settings.Ensemble.BOOSTED, 100))) {
            Tally test = Trained.learn(sortedNoise(values), new Recipe(settings, Protocol.CV, 1), Progress.NONE)
                    .provenance()
                    .test();
            assertThat(test.correct() / (test.correct() + test.wrong()))
                    .as(settings.title())
                    .isBetween(0.42, 0.58);
        }
    }

    @Test
    void aHandfulOfOutcomesGetsNoEstimate() {
        Examples four = Examples.rated(
                Outcomes.all(Domain.of(Attribute.of("A", "a", "b", "c", "d"))), Ratings.of(new int[] {0, 1, 2, 3}));
        assertThat(Trained.learn(four, Recipe.DEFAULT, Progress.NONE)
                        .provenance()
                        .tested())
                .isFalse();
    }
}
