package org.plpexplorer.explain.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Taste;

class ScoreGapsTest {
    private static final Domain SNACKS =
            Domain.of(Attribute.of("Brand", "Acme", "Bolt"), Attribute.number("Price", Quantity.UNKNOWN));

    private static Taste liking(double acme) {
        return new Taste(
                "Fan " + acme,
                List.of(new Taste.Draw(1, List.of())),
                0,
                List.of(acme, 0.0, 0.0, -101.0),
                0,
                0,
                List.of(),
                0);
    }

    @Test
    void neitherAFreakPriceNorOppositeTastesHideTheBrand() {
        // Brands differ by 3 points, and usual prices by 1, each in half of the pairs. One price of 0 is worth 100.
        Crowd crowd = new Crowd(
                List.of(),
                List.of(new Axis(0, List.of(), List.of(0, 1)), new Axis(1, List.of(0.0, 101.0), List.of())),
                List.of(0.0, 0.0, 0.0, 0.0),
                List.of(List.of()),
                List.of(liking(3), liking(-3)));
        Outcomes shown = Outcomes.of(
                SNACKS,
                IntStream.range(0, 10_000)
                        .mapToObj(row -> Outcome.of(row % 2, 0).withNumber(1, row == 0 ? 0 : 100 + row / 2 % 2))
                        .toList());
        Dataset study = new Dataset("Snacks", Source.NONE, Examples.listed(shown, Pairs.NONE));
        assertThat(new ScoreGaps(crowd, study).of(List.of(0, 1)))
                .containsExactly(new double[] {0.75, 0.25}, within(0.1));
    }
}
