package org.plpexplorer.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.TreeClass;

class SamplesTest {
    @Test
    void theCarsAreRatedByFigureOne() {
        Dataset cars = Samples.all().get(0).load();
        Examples expected = Fixtures.ratedBy(Fixtures.FIGURE_1);
        assertThat(cars.domain()).isEqualTo(Fixtures.CARS);
        assertThat(cars.given().ratings().levels().toArray())
                .isEqualTo(expected.ratings().levels().toArray());
        int ford = IntStream.range(0, 36)
                .filter(row -> cars.outcomes().get(row).equals(Fixtures.FORD_SEDAN))
                .findFirst()
                .orElseThrow();
        assertThat(cars.nameOf(ford)).isEqualTo("Ford sedan, medium price, automatic");
    }

    @Test
    void everySampleHasItsRowsAndAttributes() {
        assertThat(Samples.all().stream()
                        .map(Sample::load)
                        .map(data ->
                                data.outcomes().size() + "x" + data.domain().size()))
                .containsExactly("36x4", "36x4", "40x7", "406x7", "178x13", "1000x20", "958x9", "13168x4");
    }

    @Test
    void ticTacToeHasThePapersExamples() {
        Examples examples = Samples.all().get(6).load().given();
        assertThat(examples.strictCount()).isEqualTo(207_832);
        assertThat(examples.equivalentCount()).isEqualTo(250_571);
    }

    @Test
    void eachTreeForTeachingIsOfTheClassThatItIsNamedFor() {
        Sample sample = Samples.all().get(1);

        assertThat(sample.load().given().observations()).isZero();
        assertThat(sample.trees())
                .containsExactly("UIUP", "UICP", "CIUP", "CICP")
                .allSatisfy(name -> {
                    Tree tree = ModelFile.sample(sample.fileOf(name)).asTree().orElseThrow();
                    assertThat(TreeClass.of(tree).kind()).hasToString(name);
                    assertThat(tree.domain()).isEqualTo(sample.load().domain());
                });
    }

    @Test
    void theUsedCarsHaveNoRating() {
        assertThat(Samples.all().get(2).load().given().observations()).isZero();
    }
}
