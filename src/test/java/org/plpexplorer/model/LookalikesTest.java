package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.task.Progress;

class LookalikesTest {

    /** Trees from few pairs ask few questions, have tables and branches, and meet values that they never saw. */
    @Test
    void givesTheTiersThatSortingAllRowsGives() {
        SplittableRandom random = new SplittableRandom(1);
        Outcomes rows = Coverage.Design.FIVE_STARS.draw(3_000, random).outcomes();
        Lookalikes lookalikes = new Lookalikes(rows);

        for (Shape shape : Shape.values()) {
            for (int seed = 0; seed < 20; seed++) {
                Tree tree = Learners.learn(
                                Coverage.Design.FIVE_STARS.draw(8, random),
                                Settings.of(shape, Settings.Method.GREEDY),
                                seed,
                                Progress.NONE)
                        .model()
                        .asTree()
                        .orElseThrow();

                assertThat(lookalikes.tiers(tree, Progress.NONE)).isEqualTo(tree.tiers(rows));
            }
        }
    }
}
