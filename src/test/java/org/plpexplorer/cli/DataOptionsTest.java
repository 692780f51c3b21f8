package org.plpexplorer.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.PrefLearnLib;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.task.Progress;
import picocli.CommandLine;

class DataOptionsTest {
    private static final Path CARS = Path.of("sample-data/cars.csv");

    private final StringWriter warnings = new StringWriter();

    @TempDir
    private Path folder;

    private static DataOptions options(Object... arguments) {
        DataOptions options = new DataOptions();
        new CommandLine(options)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return options;
    }

    private Dataset load(Path data, Object... arguments) {
        return options(arguments).load(data, new PrintWriter(warnings), told -> {});
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("t.csv"), text);
    }

    private static List<Long> counts(Dataset data) {
        return List.of(
                (long) data.domain().size(),
                (long) data.outcomes().size(),
                (long) data.given().strictCount(),
                (long) data.given().equivalentCount());
    }

    @Test
    void optionsChangeEachGuess() throws IOException {
        Path data = file("Stars|Price, new|Doors|Shop|Id\n1|100|2|a|1\n2|250|4|a|2\n3|900|4|b|3\n1|950|2|b|4\n");
        Dataset read = load(
                data,
                "--label",
                "stars",
                "--best",
                "highest",
                "--separator",
                "bar",
                "--group",
                "Shop",
                "--use",
                "5",
                "--ignore",
                "Doors",
                "--cuts",
                "Price, new=200,900",
                "--lower-is-better",
                "Price, new");
        assertThat(read.domain().names()).containsExactly("Price, new", "Id");
        assertThat(LocalPreference.asListed(read.domain().question(0)).labels(read.domain()))
                .containsExactly("under 200", "200 to 899", "900 or more");
        assertThat(read.pins().orders()).containsEntry(0, Order.natural(3));
        assertThat(read.given().strictCount()).isEqualTo(2);
        assertThat(load(Path.of("sample-data/wine.csv"), "--order", "1,2,3", "--bins", 2)
                        .domain()
                        .question(0)
                        .size())
                .isEqualTo(2);
        assertThatThrownBy(() -> load(data, "--label", "Colour"))
                .hasMessageContainingAll("no column \"Colour\"", "Doors");
        assertThatThrownBy(() -> load(CARS))
                .hasMessageContaining("1, 2, 3")
                .hasFieldOrPropertyWithValue("remedy", Remedy.LABEL_LIST_OR_END);
    }

    @Test
    void aModelsColumnsAreFoundByNameOrElseByPosition() throws IOException {
        PrintWriter out = new PrintWriter(warnings);
        Path shuffled = file(
                "price,rank,TRANSMISSION,make,bodytype\nmedium,1,automatic,Ford,sedan\nhigh,2,manual,Fiat,sedan\n");
        Dataset named =
                options("--best", "lowest").load(shuffled, new ModelFile(Fixtures.FIGURE_1, null), out, told -> {});
        assertThat(named.outcomes().get(0)).isEqualTo(Fixtures.FORD_SEDAN);
        assertThat(named.outcomes().withUnseenValues()).isEqualTo(1);
        assertThat(named.given().strictCount()).isEqualTo(1);
        Path bare = file("sedan,Ford,medium,automatic,1\nsedan,Honda,high,manual,2\n");
        assertThat(options("--best", "lowest")
                        .load(bare, new ModelFile(Fixtures.FIGURE_1, null), out, told -> {})
                        .outcomes()
                        .get(1))
                .isEqualTo(Fixtures.HONDA_SEDAN);
        Dataset unlabelled = options().loadOutcomes(bare, Fixtures.CARS, out);
        assertThat(unlabelled.outcomes().get(1)).isEqualTo(Fixtures.HONDA_SEDAN);
        assertThat(unlabelled.source().table().columns()).hasSize(5);
        assertThatThrownBy(() -> options().loadOutcomes(file("Make,Price\nFord,low\n"), Fixtures.CARS, out))
                .hasMessageContaining("no column \"BodyType\"");
    }

    @Test
    void thePapersTablesAndFoldersGiveItsCounts() {
        Map<String, Path> folders = PrefLearnLib.list(Reference.path("preflearnlib"));
        assertThat(folders).hasSize(12);
        for (String table : Reference.TABLES) {
            Map<String, String> index = Reference.row("tables/index.csv", table);
            List<Long> expected = Stream.of("attributes", "outcomes", "strict", "equivalent")
                    .map(key -> Long.valueOf(index.get(key)))
                    .toList();
            String name = index.get("authors_folder");
            String order = index.get("order_best_first");
            Dataset csv = load(Reference.path("tables/" + table + ".csv"), "--order", order);
            assertThat(counts(csv)).as(table).isEqualTo(expected);
            assertThat(csv.domain().combinations())
                    .as(table)
                    .isEqualTo(Reference.table(table).domain().combinations());
            assertThat(counts(load(folders.get(name)))).as(name).isEqualTo(expected);
            assertThat(counts(load(Reference.path("preflearnlib/PrefLearnLib/UCI/" + name))))
                    .as(name)
                    .isEqualTo(expected);
            assertThat(counts(load(folders.get(name).resolve(name + ".csv"), "--order", order)))
                    .as(name + " without a header")
                    .isEqualTo(expected);
        }
    }

    @Test
    void theCarStudyHasItsPeopleAndNoControlRows() {
        Dataset study = load(Reference.path("car-study/items1.csv"), "--pairs", Reference.path("car-study/prefs1.csv"));
        assertThat(counts(study)).containsExactly(4L, 10L, 2_675L, 0L);
        assertThat(study.people()).hasSize(60);
        assertThat(study.nameOf(study.given().strict().first(0))).isEqualTo("9");
    }

    @Test
    void everyKindOfPrefLibFileJoinsATable() throws IOException {
        Map<String, List<Integer>> sizes = Map.of(
                "00002-00000001.soi", List.of(4, 475),
                "00002-00000001.toc", List.of(4, 475),
                "00009-00000002.soc", List.of(7, 153),
                "00032-00000004.toi", List.of(12, 15),
                "00039-00000002.cat", List.of(52, 24));
        for (var entry : sizes.entrySet()) {
            Path ballots = Reference.path("preflib/" + entry.getKey());
            Path table = file("id,kind\n"
                    + IntStream.rangeClosed(1, entry.getValue().get(0))
                            .mapToObj(id -> id + ",k" + id % 2)
                            .collect(joining("\n")));
            Dataset data = load(ballots, "--attributes", table);
            assertThat(data.people()).hasSize(entry.getValue().get(1));
            assertThat(data.given().strictCount())
                    .isEqualTo(data.people().stream()
                            .mapToDouble(person -> person.examples().strictCount())
                            .sum());
            assertThatThrownBy(() -> load(ballots)).hasMessageContaining("--attributes");
        }
    }

    @Test
    void wekasExamplesOpenOrSayWhyNot() throws IOException {
        Path examples = Path.of(System.getProperty("plp.weka", "/usr/share/doc/weka/examples"));
        assumeTrue(Files.isDirectory(examples), "Needs Debian's weka package, or -Dplp.weka set to its examples");
        try (Stream<Path> files = Files.list(examples)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".arff")).toList()) {
                Draft draft = options()
                        .draft(file, new PrintWriter(warnings), sentence -> {})
                        .inAnyOrder();
                if (file.getFileName().toString().startsWith("Reuters")) {
                    assertThatThrownBy(() -> draft.build(Progress.NONE)).hasMessageContaining("free text");
                } else {
                    assertThat(draft.build(Progress.NONE).dataset().given().strictCount())
                            .as(file.toString())
                            .isPositive();
                }
            }
        }
    }
}
