package org.plpexplorer.io.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

class CaseReaderTest {
    private static final String PROBLEMS = "Day,Hours,Sky\nMonday,2,sun\nTuesday,,rain\nFriday,8.5,\n";
    private static final String ARFF =
            "@relation '%s'\n@attribute a {0,1}\n@attribute size numeric\n@attribute name {0,1}\n@attribute b {0,1}\n@data\n1,2.5,0,0\n{1 7,3 1}\n";

    @TempDir
    private Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private CaseReader withPairs(String pairs) throws IOException {
        return new CaseReader(file("days.csv", PROBLEMS)).pairs(file("pairs.csv", pairs));
    }

    private static CaseBase read(CaseReader reader) {
        return reader.read(Progress.NONE).base();
    }

    private static List<String> said(CaseBase base) {
        return base.cases().stream()
                .flatMap(c -> c.preferences().stream()
                        .map(p -> c.problem().name() + ": " + base.space().describe(p.better()) + " / "
                                + base.space().describe(p.worse())))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            hat; map         # (nothing)         # sets chosen from 2 items               # hat, map / (nothing)
            a > b > c        # C > a > b         # rankings of 3 items           # a > b > c / c > a > b
            a; b; c          # c; a; b           # rankings of 3 items           # a > b > c / c > a > b
            Size=S; Cut=wide # Cut=slim; Size=S  # combinations of 2 attributes  # Size=S, Cut=wide / Size=S, Cut=slim
            tea              # coffee            # 2 listed outcomes             # tea / coffee
            """)
    void theKindOfSolutionFollowsFromHowItIsWritten(String better, String worse, String space, String pair)
            throws IOException {
        CaseBase base = read(withPairs("Day,Better,Worse\ntuesday,\"%s\",\"%s\"\n".formatted(better, worse)));
        assertThat(base.space().words()).isEqualTo(space);
        assertThat(said(base)).containsExactly("Tuesday: " + pair);
        assertThat(base.cases())
                .map(c -> c.problem().describe(base.features()))
                .containsExactly("Hours=2, Sky=sun", "Sky=rain", "Hours=8.5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Worse,Day,Better\ncoffee,Monday,tea\n",
                "Monday,tea,coffee\nFriday,tea,tea\n",
                "When,A,B\nMonday,tea,coffee\n",
                "Id,Day,Winner,Loser,Is Control\n1,Monday,tea,coffee,0\n2,Friday,coffee,tea,1\n3,Friday,tea,Tea,0\n"
            })
    void columnsOfPairsAreFoundByHeadingOrPlace(String pairs) throws IOException {
        assertThat(said(read(withPairs(pairs)))).containsExactly("Monday: tea / coffee");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Day,Better,Worse/Monday,a,b/Sunday,a,b   # pairs.csv, row 3, column "Day": "Sunday" is not in
            Day,Better,Worse/Monday,a,b/Friday,a,    # row 3, column "Worse": the solution is missing
            Day,Better,Worse/Monday,a>b>c,a>b        # row 2, column "Worse": A ranking names each
            Better,Worse/a,b                         # needs three columns
            Day,A,B,Result/Monday,a,b,second         # which side won
            """)
    void badPairsAreRefusedWithTheirPlace(String pairs, String message) {
        assertThatThrownBy(() -> read(withPairs(pairs.replace('/', '\n'))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void knownSolutionsMayBeMissing() throws IOException {
        CaseBase base = read(new CaseReader(file("k.csv", "Hours,Bag\n1,\"hat, map\"\n5,\n3,map\n"))
                .known("bag")
                .distance(Distance.F));
        assertThat(base.summary())
                .isEqualTo(
                        "3 cases with 1 feature and 2 known solutions. Solutions are sets chosen from 2 items (F-measure distance).");
    }

    @ParameterizedTest
    @CsvSource({"x: -C 1, a, a, (nothing)", "x: -C -1, b, (nothing), b"})
    void mekaCountsLabelsFromEitherEnd(String relation, String label, String first, String second) throws IOException {
        CaseBase base = read(new CaseReader(file("m.arff", ARFF.formatted(relation))));
        assertThat(base.space().domain().names()).containsExactly(label);
        assertThat(base.features()).hasSize(3);
        assertThat(base.solved())
                .map(c -> base.space().describe(c.known().orElseThrow()))
                .containsExactly(first, second);
        assertThat(base.summary()).contains("simulated");
        assertThat(base.cases()).allMatch(c -> c.known().isEmpty());
    }

    @Test
    void mulansFileWinsAndMayNotDeclareEntities() throws IOException {
        CaseReader reader = new CaseReader(file("m.arff", ARFF.formatted("x: -C 1")));
        file(
                "m.xml",
                "<labels xmlns='http://mulan.sourceforge.net/labels'><label name='a'><label name='b'/></label></labels>");
        assertThat(read(reader).space().domain().names()).containsExactly("a", "b");
        file("m.xml", "<!DOCTYPE labels [<!ENTITY e 'a'>]><labels><label name='&e;'/></labels>");
        assertThatThrownBy(() -> read(reader)).hasMessageContaining("m.xml is not a plain XML list");
    }

    @Test
    void labelsAreNeverGuessed() {
        assertThatThrownBy(() -> read(new CaseReader(file("m.arff", ARFF.formatted("x")))))
                .hasMessageContaining("m.xml")
                .hasMessageContaining("-C N");
        assertThatThrownBy(() -> read(new CaseReader(file("m.arff", ARFF.formatted("x: -C 2")))))
                .hasMessageContaining("column \"size\": a label must be 0 or 1");
    }
}
