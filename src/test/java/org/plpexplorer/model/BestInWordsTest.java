package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.table.Spelling;

class BestInWordsTest {
    private static final Domain CARS =
            Domain.of(Attribute.number("Age", Quantity.UNKNOWN), Attribute.number("Mileage", Quantity.UNKNOWN));
    private static final LocalPreference NEWER = LocalPreference.byNumber(0, true);

    private static String best(LocalPreference... chain) {
        return Tree.chain(CARS, List.of(chain)).best().describeBest(CARS);
    }

    @Test
    void aLimitThatTheBestEndMeetsGoesUnsaid() {
        assertThat(best(LocalPreference.bands(0, true, 4), LocalPreference.bands(1, true, 50), NEWER))
                .isEqualTo("Age is as low as possible and Mileage is under 50");
    }

    @Test
    void aLimitThatKeepsFromTheBestEndIsSaidWithIt() {
        assertThat(best(LocalPreference.bands(0, false, 2), LocalPreference.bands(0, true, 9), NEWER))
                .isEqualTo("Age is 2 or more and as low as possible");
    }

    @Test
    void twoLimitsShareTheirAttributesName() {
        assertThat(best(LocalPreference.bands(0, false, 2), LocalPreference.bands(0, true, 9)))
                .isEqualTo("Age is 2 or more and under 9");
    }

    @Test
    void wholeYearsNeedNoStepsOfOneAndALimitIsNotSaidOfItself() {
        Domain years = Domain.of(Attribute.number(
                "Year",
                new Quantity(Spelling.PLAIN, Quantity.Grain.YEARS, 2000, List.of(), List.of(), Quantity.Binding.NONE)));
        assertThat(new Scale(0, false, 1).label(years, 0)).isEqualTo("later is better");
        assertThat(new Scale(0, false, 5).label(years, 0)).isEqualTo("later is better, in steps of 5");
        Tree recent = Tree.chain(years, List.of(LocalPreference.bands(0, false, 2021)));
        assertThat(Reasons.of(
                                recent,
                                NamedOutcome.of(years, Outcome.of(0).withNumber(0, 2021)),
                                NamedOutcome.of(years, Outcome.of(0).withNumber(0, 2016)))
                        .reason())
                .endsWith("2021 or later is preferred to 2016.");
    }
}
