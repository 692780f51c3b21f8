package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForestPicturesTest {
    private static final String DATA = "sample-data/auto-mpg.csv";

    @TempDir
    Path folder;

    private Path learn(String options) {
        Path model = folder.resolve("model.json");
        plp(Stream.concat(
                                Stream.of("learn", DATA, "--best=highest", "--test=none", "--json", "-o", model),
                                Stream.of(options.split(" ")))
                        .toArray())
                .json();
        return model;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--forest=additive",
                "--forest=boosted --trees=40",
                "--forest=bagged --trees=25",
                "--forest=bagged --trees=25 --rule=copeland"
            })
    void compareGivesPartsThatAddUp(String options) {
        JsonNode result =
                plp("compare", learn(options), 1, 400, "--data", DATA, "--json").json();
        double sum = 0;
        for (JsonNode part : result.get("parts")) {
            sum += part.get("part").asDouble();
        }
        assertThat(result.get("result").asText()).isEqualTo("worse");
        assertThat(result.get("lead").asDouble()).isNegative().isCloseTo(sum, within(1e-8));
        JsonNode largest = result.get("parts").get(0);
        assertThat(result.get("attribute")).isEqualTo(largest.get("attribute"));
        assertThat(result.get("reason").asText())
                .contains(
                        "beats chevrolet chevelle malibu",
                        "(" + largest.get("b").asText() + " against "
                                + largest.get("a").asText() + ")");
    }

    @Test
    void aForestExportsItsPicturesOrOneOfItsTrees() throws IOException {
        Path model = learn("--forest=additive");
        assertThat(written("export", model, "--data", DATA))
                .contains("What the forest prefers", "Later is better", "Grey");
        assertThat(written("export", model)).contains("Later is better", "no data");
        assertThat(written("export", model, "--data", DATA, "--compare", 1, 400))
                .contains("Together", ">3504<");
        assertThat(written("export", model, "--tree", 2)).contains("<svg").doesNotContain("What the forest prefers");
    }

    @Test
    void theReportHasBothPictures() throws IOException {
        Path page = folder.resolve("report.html");
        plp("report", learn("--forest=additive"), DATA, "--compare", 1, 400, "-o", page);
        assertThat(Files.readString(page)).contains("Later is better", "Together", "The parts add up");
    }

    private String written(Object... arguments) throws IOException {
        Path file = Files.createTempDirectory(folder, "out").resolve("picture.svg");
        plp(Stream.concat(Stream.of(arguments), Stream.of("-o", file)).toArray());
        return Files.readString(file);
    }
}
