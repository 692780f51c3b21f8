package org.plpexplorer.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.cli.Run;
import org.plpexplorer.data.Examples;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;

/** Files as each format version wrote them. They are never regenerated, and must always open whole. */
class ReleasedFormatsTest {
    private static final Path STORED = Path.of("src/test/resources/formats");

    @TempDir
    Path folder;

    private static JsonNode unzipped(Path file) throws IOException {
        return JsonFormat.MAPPER.readTree(new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file))));
    }

    @Test
    void aProjectOfVersion1OpensWhole() throws IOException {
        Project project = ProjectFile.read(STORED.resolve("project-1.plp"));
        assertThat(project.items())
                .extracting(Item::name)
                .containsExactly(
                        "The paper's cars",
                        "Figure 1",
                        "Exact",
                        "Boosted",
                        "People",
                        "What to pack (generated)",
                        "Curve",
                        "Figure",
                        "Tables");
        assertThat(project.all(ModelItem.class).get(0).model()).isEqualTo(Fixtures.FIGURE_1);
        Examples examples = project.all(DatasetItem.class).get(0).dataset().examples();
        ModelItem exact = project.all(ModelItem.class).get(1);
        assertThat(Accuracy.of(exact.model(), examples))
                .isEqualTo(exact.provenance().train());
        assertThat(Fingerprint.of(examples)).isEqualTo(exact.provenance().dataHash());

        ProjectFile.write(project, folder.resolve("again.plp"));
        Project again = ProjectFile.read(folder.resolve("again.plp"));
        assertThat(again.all(ModelItem.class)).isEqualTo(project.all(ModelItem.class));
        // Cases and results are written as they were, and nothing that the dataset had is missing.
        JsonNode items = unzipped(folder.resolve("again.plp")).get("items");
        JsonNode stored = unzipped(STORED.resolve("project-1.plp")).get("items");
        IntStream.range(5, 9).forEach(item -> assertThat(items.get(item)).isEqualTo(stored.get(item)));
        Stream.of("attributes", "outcomes", "examples", "people", "pins")
                .forEach(key -> assertThat(items.get(0).get(key))
                        .isEqualTo(stored.get(0).get(key)));
    }

    @ParameterizedTest
    @CsvSource({
        "compact-1.json, tic-tac-toe.csv, '--order=yes,no'",
        "table-1.json, auto-mpg.csv, --best=highest",
        "forest-1.json, wine.csv, --best=lowest"
    })
    void aModelOfVersion1DecidesAsItDidWhenItWasLearned(String model, String data, String order) {
        JsonNode result = Run.plp("evaluate", STORED.resolve(model), "sample-data/" + data, order, "--json")
                .json();
        assertThat(result.get("correct").asDouble())
                .isEqualTo(ModelFile.read(STORED.resolve(model))
                        .provenance()
                        .train()
                        .correct());
    }
}
