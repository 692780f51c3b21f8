package org.plpexplorer.explain.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Quantity;

class MeanScoresTest {
    private static final Domain DOMAIN = new Domain(List.of(Attribute.number("fee", Quantity.UNKNOWN)));

    private static MeanScores at0And7And9(double... scores) {
        return new MeanScores(DOMAIN, Map.of(0, new Axis(0, List.of(0.0, 7.0, 9.0), List.of())), Map.of(0, scores));
    }

    @Test
    void statesADirectionOnlyWhereTheScoresRunOneWay() {
        assertThat(at0And7And9(0, -1, -2).wish(0)).isEqualTo("it lower");
        assertThat(at0And7And9(0, 1, 2).wish(0)).isEqualTo("it higher");
        assertThat(at0And7And9(0, 2, 1).wish(0)).isEqualTo("\"about 7\"");
    }

    @Test
    void pastAPeakTheScoreGoesOnFalling() {
        assertThat(at0And7And9(0, 2, 1).slopeBeyond(0, true)).isEqualTo(-0.5);
        assertThat(at0And7And9(0, -1, -9).slopeBeyond(0, true)).isEqualTo(-1);
    }

    @Test
    void segmentsThatBeginAlikeAreToldApartByWhatFollows() {
        LocalPreference some = LocalPreference.bands(0, false, 7);
        List<Titles> all = Stream.of(true, false)
                .map(lower -> Titles.byChain(List.of(some, LocalPreference.byNumber(0, lower)), DOMAIN, Manner.STRICT))
                .toList();
        assertThat(all.stream().map(one -> one.among(all)))
                .containsExactly(
                        "fee \"7 or more\" first, then lowest fee. Strict priorities",
                        "fee \"7 or more\" first, then highest fee. Strict priorities");
    }
}
