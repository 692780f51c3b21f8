package org.plpexplorer.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Scores;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class ForestFilesTest {
    private static final Domain SHOPS = Domain.of(
            new Attribute(
                    "Shop",
                    IntStream.range(0, 500)
                            .mapToObj(shop -> "The \"corner\" shop no. " + shop)
                            .toList()),
            new Attribute(
                    "Brand", IntStream.range(0, 500).mapToObj(String::valueOf).toList()),
            Attribute.of("Size", "small", "medium", "large"));

    @TempDir
    Path folder;

    @Test
    void forestsOnHundredsOfValuesAreSmallAndComeBackAsTheyWere() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        Outcomes outcomes = Fixtures.outcomes(random, SHOPS, 20_000);
        double[] worths = new double[outcomes.size()];
        Arrays.setAll(
                worths,
                row -> Math.sin(outcomes.value(row, 0)) * outcomes.value(row, 2)
                        + Math.cos(outcomes.value(row, 1))
                        + random.nextGaussian() / 4);
        Examples examples = Examples.rated(outcomes, Ratings.of(Scores.tiers(worths)));
        for (Settings.Ensemble kind : List.of(Settings.Ensemble.ADDITIVE, Settings.Ensemble.BOOSTED)) {
            Model forest = Learners.learn(examples, Settings.DEFAULT.asForest(kind, 0), 1, Progress.NONE)
                    .model();
            Path file = folder.resolve(kind + ".json");
            new ModelFile(forest, null).write(file);
            assertThat(ModelFile.read(file).model()).isEqualTo(forest);
            assertThat(Files.size(file)).isLessThan(1_000_000);
            assertThat(Files.readAllLines(file))
                    .filteredOn(line -> line.startsWith("    {\"weight\""))
                    .hasSameSizeAs(forest.trees());
        }
    }

    @Test
    void aLongTieIsWrittenByPlacesWhichMustExist() throws IOException {
        Tree tree = Tree.chain(
                SHOPS,
                List.of(LocalPreference.ranking(
                        1, new double[0], 500, value -> value >= 480 ? 1 : value == 7 ? 2 : 0)));
        Path file = folder.resolve("tree.json");
        new ModelFile(tree, null).write(file);
        assertThat(ModelFile.read(file).model()).isEqualTo(tree);
        String text = Files.readString(file);
        assertThat(text).containsIgnoringWhitespaces("\"order\": [null, {\"places\": [480, 481,");
        Files.writeString(file, text.replace("480, 481", "500, 481"));
        assertThatThrownBy(() -> ModelFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("from 0 to 499");
    }
}
