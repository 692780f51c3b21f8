package org.plpexplorer.io;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;

/**
 * A project of version 1 whose numbers were ranges: with blanks, units, dates, pins and judgments, and with ranges and
 * values that were renamed and merged. Beside it is how that release ranked its rows.
 */
class Version1NumbersTest {
    private static final Path STORED = Path.of("src/test/resources/formats");
    private static final Project PROJECT = ProjectFile.read(STORED.resolve("numbers-1.plp"));

    private static Dataset dataset(Project project, int id) {
        return project.find(DatasetItem.class, id).orElseThrow().dataset();
    }

    private static List<String> rankings(Project project) {
        return project.all(ModelItem.class).stream()
                .map(item -> {
                    Model model = item.model();
                    int[] tiers = model.tiers(dataset(project, item.datasetId())
                            .readAs(model.domain())
                            .outcomes());
                    return item.name() + ","
                            + Arrays.stream(tiers).mapToObj(String::valueOf).collect(joining(" ")) + "," + model.size();
                })
                .toList();
    }

    @Test
    void everyModelRanksAsItDidAlsoOnceItIsSavedAgain(@TempDir Path folder) throws IOException {
        List<String> released = Files.readAllLines(STORED.resolve("numbers-1-tiers.csv"));
        assertThat(rankings(PROJECT)).containsExactlyElementsOf(released);
        ProjectFile.write(PROJECT, folder.resolve("again.plp"));
        Project again = ProjectFile.read(folder.resolve("again.plp"));
        assertThat(rankings(again)).containsExactlyElementsOf(released);
        assertThat(again.all(ModelItem.class)).isEqualTo(PROJECT.all(ModelItem.class));
        assertThat(dataset(again, 1).judgments()).isEqualTo(dataset(PROJECT, 1).judgments());
    }

    @Test
    void rangesBecomeNumbersAndWhatTheUserChoseStays() {
        Dataset offers = dataset(PROJECT, 1);
        Domain domain = offers.domain();
        assertThat(domain.names()).containsExactly("Price", "Disk", "Since", "Doors", "Fuel");
        assertThat(offers.outcomes().label(0, 0)).isEqualTo(offers.cell(0, 0)).startsWith("$");
        assertThat(domain.question(0).label(domain, 0)).isEqualTo("cheap");
        assertThat(domain.attributes())
                .extracting(attribute -> attribute.numbers().binding())
                .startsWith(Quantity.Binding.NONE, Quantity.Binding.CUTS);
        assertThat(offers.pins().lowerIsBetter(domain, 1)).contains(false);
        assertThat(List.of(offers.pins().root(), offers.pins().maxDepth())).containsExactly(4, 4);
        assertThat(offers.judgments()).extracting(Judgment::verdict).containsExactly(Verdict.WORSE, Verdict.BETTER);
        ModelItem compact = PROJECT.modelsOf(1).get(0);
        assertThat(compact.pinned())
                .hasSize(2)
                .allMatch(address -> address instanceof NodeAddress.Tabled
                        && compact.model()
                                .trees()
                                .get(0)
                                .preferenceAt(address, 0)
                                .isPresent());
    }

    @Test
    void aMergedValueShowsItsOwnCell() {
        Dataset merged = dataset(PROJECT, 20);
        assertThat(merged.domain().get(4).values()).containsExactlyInAnyOrder("Petrol", "Diesel");
        assertThat(IntStream.range(0, 80)
                        .mapToObj(row -> NamedOutcome.of(merged, row).cells().get(4)))
                .contains("Hybrid");
    }
}
