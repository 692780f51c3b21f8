package org.plpexplorer.explain.shortlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class TogetherTest {
    private static final Dataset CARS = Draft.of(Sheet.read(Input.of("cars.csv", """
            Name,Price,Year
            Jazz,$5000,2012
            Jazz,$7500,2020
            Golf,$9000,2019
            Polo,$12000,2022
            Fiesta,$8000,2011
            Civic,$11000,2013
            """), Dialect.GUESS, Progress.NONE))
            .build(Progress.NONE)
            .dataset();

    private static Together of(List<MustHave> thrifty) {
        Party party = Party.ALONE
                .changed(first -> first.named("Thrifty").withMustHaves(thrifty))
                .joinedBy(Wishes.of("Modern"));
        return Together.of(
                CARS.withParty(party),
                person -> Optional.of(Tree.chain(
                        CARS.domain(),
                        List.of(
                                person.person().equals("Thrifty")
                                        ? LocalPreference.byNumber(0, true)
                                        : LocalPreference.byNumber(1, false)))),
                Progress.NONE);
    }

    @Test
    void findsWhatBothLikeAndGivesBothReasons() {
        Together both = of(List.of());
        assertThat(both.common())
                .containsExactly(new Together.Common(1, "Jazz ($7500)", true, "2nd for Thrifty, 2nd for Modern"));
        Together.Disagreement first = both.disagreements().get(0);
        assertThat(first.one().prefers()).isEqualTo("Jazz ($5000)");
        assertThat(first.one().reason()).contains("Price").doesNotContain("Year");
        assertThat(first.other().prefers()).isEqualTo("Polo");
        assertThat(first.other().reason()).contains("Year");
    }

    @Test
    void aMustHaveCountsForItsOwnerAlone() {
        Together both = of(List.of(new MustHave("Price", MustHave.Relation.AT_MOST, List.of("6000"))));
        assertThat(both.views().get(0).top()).containsExactly(0);
        assertThat(both.views().get(1).top()).containsExactly(3, 1, 2, 5, 0, 4);
        assertThat(both.common())
                .extracting(Together.Common::row, Together.Common::liked)
                .containsExactly(tuple(0, false));
        assertThat(both.disagreements().get(0).one().reason())
                .isEqualTo("Polo is ruled out by the must-have “Price is at most $6,000”.");
    }

    @Test
    void aLargeTieAtTheBottomIsNotLikedAndRanksAreThoseOfTheShortlist() {
        Party party = Party.ALONE.changed(first -> first.named("Thrifty")).joinedBy(Wishes.of("Modern"));
        Together both = Together.of(
                CARS.withParty(party),
                person -> Optional.of(Tree.chain(
                        CARS.domain(),
                        List.of(
                                person.person().equals("Thrifty")
                                        ? LocalPreference.bands(0, true, 7_600, 8_500)
                                        : LocalPreference.bands(1, false, 2_020)))),
                Progress.NONE);
        assertThat(both.common())
                .containsExactly(new Together.Common(1, "Jazz ($7500)", true, "1st for Thrifty, 1st for Modern"));
        assertThat(both.views().get(0).placeOf(4)).isEqualTo("2nd");
        assertThat(both.views().get(1).placeOf(0)).isEqualTo("last");
    }
}
