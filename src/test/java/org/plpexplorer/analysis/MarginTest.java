package org.plpexplorer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;

class MarginTest {

    @Property(tries = 100)
    void marksFromRatingsEqualThoseFromTheirListedPairs(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int rows = random.nextInt(2, 40);
        Examples examples = new Examples(
                Fixtures.outcomes(random, Fixtures.CARS, rows),
                Ratings.of(
                        random.ints(rows, -1, 4).toArray(),
                        random.ints(rows, 0, 3).toArray()),
                new Pairs.Builder().add(0, 1, 2.5).build(),
                Pairs.NONE);
        int[] tiers = random.ints(rows, 0, 6).toArray();
        Pairs all = examples.listStrict();

        assertThat(RowTallies.byTiers(examples, tiers))
                .usingRecursiveComparison()
                .isEqualTo(RowTallies.byPairs(rows, all, pair -> tiers[all.second(pair)] - tiers[all.first(pair)]));
    }

    /** Taking the pairs for independent holds the truth in under half of these tables. */
    @ParameterizedTest
    @EnumSource
    void holdsTheTrueAccuracyAndIsNotMuchWiderThanThatTakes(Coverage.Design design) {
        Coverage coverage =
                Coverage.of(design, 150, Settings.of(Shape.UIUP, Settings.Method.GREEDY), Protocol.OUTCOMES, 60);

        assertThat(coverage.share()).isGreaterThan(0.87);
        assertThat(coverage.meanMargin()).isLessThan(5 * coverage.meanError());
    }

    @Test
    void aFaultlessFewAreNotCertain() {
        assertThat(Estimate.ofIndependent(Collections.nCopies(30, new Tally(4, 0, 0)))
                        .words())
                .isEqualTo("100.0% ± 10.0");
    }
}
