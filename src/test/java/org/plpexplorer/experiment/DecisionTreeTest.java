package org.plpexplorer.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.analysis.Examiner;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class DecisionTreeTest {
    private final SplittableRandom random = new SplittableRandom(1);

    /** Good are the rows in which the first two attributes agree, which no single one of them shows. */
    private Examples matching(int rows) {
        Outcomes outcomes = Fixtures.outcomes(random, Synthetic.uniform(5, 2), rows);
        return Examples.rated(
                outcomes,
                Ratings.of(IntStream.range(0, rows)
                        .map(row -> outcomes.value(row, 0) ^ outcomes.value(row, 1))
                        .toArray()));
    }

    private static Tally tally(DecisionTree tree, Examples test) {
        return tree.grade(new Examiner(test, Items.of(test, Items.UNNAMED, Progress.NONE)), Progress.NONE)
                .tally();
    }

    @Test
    void findsAPlantedRuleAndIsWrongWhereThatIsTurnedRound() {
        DecisionTree tree = new DecisionTree(matching(120), 1, Progress.NONE);
        Examples test = matching(60);
        Examples reversed = Examples.rated(
                test.outcomes(),
                Ratings.of(test.ratings().levels().map(level -> 1 - level).toArray()));
        assertThat(tally(tree, test).accuracy()).isGreaterThan(0.97);
        assertThat(tally(tree, reversed).accuracy()).isLessThan(0.03);
    }
}
