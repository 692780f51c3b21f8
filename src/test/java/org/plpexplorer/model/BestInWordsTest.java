package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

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
}
