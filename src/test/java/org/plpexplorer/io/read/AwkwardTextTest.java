package org.plpexplorer.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.io.cases.CaseReader;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Values;
import org.plpexplorer.task.Progress;

class AwkwardTextTest {
    private static Imported ballots(String file) {
        Draft table = Draft.of(Reading.awkward("ids-typo.csv"));
        return table.withPreferences(Preferences.read(Input.of(Reading.awkwardFile(file)), table, Progress.NONE))
                .build(Progress.NONE);
    }

    private static CaseBase cases(String file) {
        return new CaseReader(Reading.awkwardFile(file)).read(Progress.NONE).base();
    }

    @Test
    void poundsAreNotChinese() {
        assertThat(Reading.cells(Reading.awkward("pounds.csv").column(1))).startsWith("£50", "£57");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, Café and the best in the town;one of the cheapest in the north",
        "UTF-16LE, Café;Bar",
        "windows-1252, 5 m²;20°;12 €",
        "windows-1250, świeże pierogi;żurek śląski;gołąbki;naleśniki ziemniaczane;pieczeń wołowa",
        "windows-1251, красный стол;хороший простой стул;новое отделение;Нижний Новгород",
        "Shift_JIS, 北海道のりんご;東京のおいしいみかん;大阪のいちご"
    })
    void theEncodingIsFoundHoweverLateItShows(String encoding, String words) {
        List<String> cells = List.of(words.split(";"));
        String text = "Name,Stars\n" + "plain,1\n".repeat(30_000) + String.join(",2\n", cells) + ",2\n";
        Sheet sheet =
                Sheet.read(new Input("t.csv", text.getBytes(Charset.forName(encoding))), Dialect.GUESS, Progress.NONE);
        assertThat(Reading.cells(sheet.column(0)).subList(30_000, sheet.rows())).isEqualTo(cells);
    }

    @Test
    void aCellOfSeveralLinesMayLookLikeRows() {
        assertThat(Reading.cells(Reading.awkward("multi-cell.csv").column(1)))
                .containsExactly("lid,cup,straw\nbag,box,tag", "cup", "lid");
    }

    @Test
    void aStrayQuoteSwallowsNoRow() {
        assertThat(Reading.sheet("t.tsv", "Name\tStars\n\"Big\" Bob\t1\nAl\t2\n")
                        .rows())
                .isEqualTo(2);
        assertThatThrownBy(() -> Reading.sheet("t.csv", "Name,Stars\n\"Bob,1\nAl,2\n\"Cy, Jr\",3\n"))
                .hasMessageContainingAll("row 2, column 1", "not closed");
    }

    @Test
    void anyTextFileMayBePacked(@TempDir Path folder) throws IOException {
        Path packed = folder.resolve("old.soc.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(Reading.awkwardFile("old.soc"), out);
        }
        assertThat(PrefLib.isOne(Input.of(packed).name())).isTrue();
        assertThat(PrefLib.read(Input.of(packed)).alternatives()).containsExactly("Alder", "Birch", "Cedar");
        Files.write(packed, Arrays.copyOf(Files.readAllBytes(packed), 30));
        assertThatThrownBy(() -> Input.of(packed)).hasMessageContaining("damaged");
    }

    @Test
    void arffDatesFollowTheirPattern() {
        assertThat(Reading.cells(Reading.awkward("date-format.arff").column(0))).startsWith("2024-02-01", "2024-02-12");
        String top = "@relation r\n@attribute a date yyyyMMdd\n@attribute b date 'HH:mm'\n@attribute c string\n@data\n";
        Sheet sheet = Reading.sheet("t.arff", top + "20240201,09:30,12\n");
        assertThat(sheet.column(0).text(0)).isEqualTo("2024-02-01");
        assertThat(sheet.column(1).number(0)).isEqualTo(34_200);
        assertThat(sheet.column(2).isNumeric()).isFalse();
        assertThatThrownBy(() -> Reading.sheet("t.arff", top + "20241301,09:30,12\n"))
                .hasMessageContainingAll("line 6", "yyyyMMdd");
    }

    @Test
    void declaredValuesStayApart() {
        Sheet sheet = Reading.awkward("nominal-case.arff");
        assertThat(Values.of(sheet.column(0), sheet.declared().get(0)).names()).containsExactly("AA", "Aa", "aa");
        assertThat(Values.of(sheet.column(1), sheet.declared().get(1)).names())
                .containsExactlyInAnyOrder("1.1", "1.10", "1.2");
    }

    @Test
    void aLabelIsFoundByItsExactName() {
        CaseBase base = cases("label-case.arff");
        assertThat(base.space().describe(base.simulated().orElseThrow().truths().get(0)))
                .isEqualTo("Music");
        assertThat(base.features().get(0).name()).isEqualTo("music");
    }

    @Test
    void aRowWithMissingLabelsIsACaseWithoutASolution() {
        assertThat(cases("labels-missing.arff").cases().stream().map(each -> each.informative()))
                .containsExactly(true, true, true, true, false);
    }

    @Test
    void ballotsAreNeverJoinedAgainstTheirNames() {
        assertThatThrownBy(() -> ballots("ids.soc"))
                .hasMessageContainingAll("Cedar (red)", "Names and numbers disagree");
    }

    @Test
    void theOlderPrefLibFormatIsJoinedByItsNames() {
        Imported imported = ballots("old.soc");
        Dataset dataset = imported.dataset();
        assertThat(Reading.strict(dataset, dataset.given()))
                .contains("Alder>Cedar*5", "Cedar>Alder*2")
                .hasSize(6);
        assertThat(Reading.warnings(imported.notes())).contains("Names and numbers disagree");
    }

    @Test
    void alternativesMayCountFromZero() {
        Dataset dataset = Reading.joined(
                        "Name,Wood\nAsh,hard\nFir,soft\n",
                        "b.soc",
                        "# NUMBER ALTERNATIVES: 2\n# ALTERNATIVE NAME 0: Fir\n# ALTERNATIVE NAME 1: Ash\n1: 0,1\n")
                .dataset();
        assertThat(Reading.strict(dataset, dataset.given())).containsExactly("Fir>Ash");
    }

    @Test
    void aSampleStandsForMillionsOfPairs() {
        int size = 2_600;
        String order =
                IntStream.rangeClosed(1, size).mapToObj(Integer::toString).collect(Collectors.joining(","));
        String table = IntStream.rangeClosed(1, size)
                .mapToObj(id -> id + "," + id % 3 + "\n")
                .collect(Collectors.joining("", "id,Kind\n", ""));
        Imported imported = Reading.joined(table, "b.soc", "# NUMBER ALTERNATIVES: " + size + "\n1: " + order);
        Pairs pairs = imported.dataset().given().strict();
        double all = size * (size - 1) / 2.0;
        assertThat(pairs.weight()).isBetween(0.99 * all, 1.01 * all);
        assertThat(IntStream.range(0, pairs.size()).allMatch(i -> pairs.first(i) < pairs.second(i)))
                .isTrue();
        assertThat(Reading.warnings(imported.notes())).contains("one in 2 is kept");
    }
}
