package org.plpexplorer.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.io.read.table.Arff;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Limits;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Notation;
import org.plpexplorer.task.Progress;

class TableReadingTest {
    private static Sheet csv(String text) {
        return Reading.sheet("t.csv", text);
    }

    private static Sheet read(byte[] bytes, Dialect dialect) {
        return Sheet.read(new Input("t.xlsx", bytes), dialect, Progress.NONE);
    }

    @Test
    void aMissingHeaderIsNoticedAndNoRowIsLost() {
        for (String text :
                List.of("1,5;2,5\n3,5;4,25\n1,25;7\n", "a,x,good\nb,y,bad\na,y,bad\n", "1 2  3\n4 5 6\n 7 8 9\n")) {
            assertThat(csv(text).hasHeader()).as(text).isFalse();
            assertThat(csv(text).rows()).isEqualTo(3);
        }
        assertThat(csv("1,5;2,5\n3,5;4,25\n").column(1).number(1)).isEqualTo(4.25);
    }

    @Test
    void oddButOrdinaryTablesKeepTheirRows() {
        for (String text : List.of(
                "name,size,stars\n'90s car,s,1\nBob's,l,2\n'x',s,3\n",
                "'name','stars'\n'a, b',1\n'c',2\n'd',3\n",
                "| size | stars |\n|---|--:|\n| s | 1 |\n| l | 2 |\n| s | 3 |\n",
                "Country,2020,2021\nPeru,3.5,1\nChad,2.5,7\nFiji,1,2\n",
                "note,stars\n\"one, two\nthree, four\",1\nx,2\nx,3\n",
                "A,B,label\na,b,good\nb,a,bad\na,a,bad\n")) {
            assertThat(csv(text).hasHeader()).as(text).isTrue();
            assertThat(csv(text).rows()).as(text).isEqualTo(3);
        }
    }

    @Test
    void headingsAreMadeDistinct() {
        assertThat(csv(",Price,price,\n0,1,2,\n1,3,4,\n").headings()).containsExactly("Column 1", "Price", "price (2)");
        assertThat(csv("\"a\",\"b\"\n\"1\",5,6\n\"2\",7,8\n").headings()).containsExactly("Column 1", "a", "b");
    }

    @Test
    void everyRowLeftOutIsNamed() {
        Sheet sheet = csv(
                "Cars\n\nName,Price,Power\n,$,kW\nA,1,2\nName,Price,Power\nB,3,4\nC,5,6\nD,7,8\nE,9,1\nTotal,4,6\n");
        assertThat(Reading.cells(sheet.column(0))).containsExactly("A", "B", "C", "D", "E");
        assertThat(sheet.notes().stream().filter(Note::warning).map(Note::text).collect(joining()))
                .contains("Row 1, \"Cars\"", "Row 4 gives units", "Row 11, \"Total\"", "repeated in 1 row");
    }

    @Test
    void rowsThatOnlyLookLikeRemarksStay() {
        assertThat(Reading.cells(csv("Brand,Price,Stars\nTotal,1,2\n#1,,\n\nShell,,\nEsso,3,4\nAral,5,6\n")
                        .column(0)))
                .containsExactly("Total", "#1", "Shell", "Esso", "Aral");
    }

    @Test
    void quotesKeepTheirText() {
        Sheet sheet = csv("a,b\n\"x, \"\"y\"\"\",\"two\nlines\"\n15\" wheels,=1+1\n");
        assertThat(Reading.cells(sheet.column(0))).containsExactly("x, \"y\"", "15\" wheels");
        assertThat(Reading.cells(sheet.column(1))).containsExactly("two\nlines", "=1+1");
    }

    @Test
    void brokenRowsAreRefusedByNumber() {
        String good = "a,b,c\n1,2,x\n3,4,y\n";
        assertThatThrownBy(() -> csv(good + "5,6\n7,8,x\n"))
                .hasMessageContainingAll("t.csv, row 4", "2 cells", "3 columns");
        assertThatThrownBy(() -> csv(good + "5,6,x,y\n")).hasMessageContainingAll("t.csv, row 4", "quotes");
        assertThatThrownBy(() -> csv(good + "5,6,\"x\n7,8,y\n9,1,x\n"))
                .hasMessageContainingAll("row 4, column 3", "not closed");
        assertThatThrownBy(() -> csv(good + "5,6,\"x\n7,8,y")).hasMessageContainingAll("row 4, column 3", "not closed");
        assertThatThrownBy(() -> csv("")).hasMessageContaining("empty");
        assertThatThrownBy(() -> csv("a,b\n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> csv("{\"a\": 1, \"b\": 2}")).hasMessageContaining("not a table");
    }

    @Test
    void limitsAreEnforced() {
        assertThatThrownBy(() -> csv("a,".repeat(Limits.COLUMNS + 5) + "\n")).hasMessageContaining("10,000 columns");
        assertThatThrownBy(() -> csv("a,b\n1," + "x".repeat(Limits.CELL_LENGTH + 1)))
                .hasMessageContainingAll("row 2", "100,000 characters");
    }

    @Test
    void aWorkbookThatUnpacksBeyondTheLimitIsRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var zip = new java.util.zip.ZipOutputStream(bytes)) {
            zip.putNextEntry(new java.util.zip.ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[100]);
        }
        ByteBuffer file = ByteBuffer.wrap(bytes.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
        int directory = file.getInt(file.capacity() - 6);
        assertThatThrownBy(() -> read(file.array(), Dialect.GUESS))
                .hasMessageContaining("cannot be read as an Excel workbook");
        file.putInt(directory + 24, Limits.FILE_BYTES + 1);
        assertThatThrownBy(() -> read(file.array(), Dialect.GUESS)).hasMessageContaining("bytes when unpacked");
    }

    @Test
    void aWorkbookGivesItsSheetsDatesAndPercentages() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var book = new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("First").value(0, 0, "Nothing");
            var sheet = book.newWorksheet("Second");
            List.of(0, 1, 2).forEach(column -> sheet.value(0, column, "H" + column));
            sheet.value(1, 0, LocalDate.of(2024, 2, 1));
            sheet.style(1, 0).format("dd/mm/yyyy").set();
            sheet.value(1, 1, 0.125);
            sheet.style(1, 1).format("0.0%").set();
            sheet.value(1, 2, 0.1 + 0.2);
            sheet.style(1, 2).format("0.0 \"days\"").set();
        }
        Sheet sheet = read(bytes.toByteArray(), Dialect.GUESS.withSheet("second"));
        assertThat(sheet.sheets()).containsExactly("First", "Second");
        assertThat(sheet.table().columns().stream().map(column -> column.text(0)))
                .containsExactly("2024-02-01", "12.5%", "0.3 days");
        assertThatThrownBy(() -> read(bytes.toByteArray(), Dialect.GUESS.withSheet("Third")))
                .hasMessageContaining("First and Second");
    }

    @Test
    void accentsSurviveAWindowsEncoding() {
        String text = "Marke;Preis\nCitroën;12 €\nMüller;15 €\nŠkoda;17 €\n";
        Sheet sheet = read(text.getBytes(Charset.forName("windows-1252")), Dialect.GUESS);
        assertThat(Reading.cells(sheet.column(0))).containsExactly("Citroën", "Müller", "Škoda");
        assertThat(sheet.column(1).number(2)).isEqualTo(17);
    }

    @Test
    void aDoubtfulNotationIsSettledByTheUserOrOtherColumnsOrElseReported() {
        String text = "Price;Day\n1,234;01/02/2024\n2,500;03/04/2024\n";
        assertThat(csv(text).notes().stream().map(Note::text).collect(joining()))
                .contains("\"1,234\" is read as 1234", "read as 2024-01-02");
        Sheet told = read(
                text.getBytes(UTF_8), Dialect.GUESS.withNotation(Notation.COMMA).withNotation(Notation.DAY_FIRST));
        assertThat(told.column(0).number(0)).isEqualTo(1.234);
        assertThat(told.column(1).number(0)).isEqualTo(LocalDate.of(2024, 2, 1).toEpochDay());
        assertThat(told.notes()).noneMatch(Note::warning);
        assertThat(csv("a;b\n1.234;1,5\n2.500;2,5\n").column(0).number(0)).isEqualTo(1234);
    }

    @Test
    void arffGivesItsDeclarationsAndNamesTheLineOfAMistake(@TempDir Path folder) throws IOException {
        String top =
                "@relation 'my data: -C 1'\n@attribute a {x,'y z'}\n@attribute b numeric\n@attribute c string\n@data\n";
        Arff arff = Arff.read(Files.writeString(folder.resolve("t.arff"), top + "'y z',?,'?' % why\n{2 w}\n"));
        assertThat(arff.relation()).isEqualTo("my data: -C 1");
        assertThat(arff.types()).containsExactly(Arff.Type.NOMINAL, Arff.Type.NUMERIC, Arff.Type.STRING);
        assertThat(arff.sheet().table().columns().stream().map(Reading::cells))
                .containsExactly(List.of("y z", "x"), List.of("", "0"), List.of("?", "w"));
        assertThatThrownBy(() -> Reading.sheet("t.arff", top + "q,1,w\n"))
                .hasMessageContainingAll("t.arff, line 6", "\"q\"", "\"a\"");
        assertThatThrownBy(() -> Reading.sheet("t.arff", top + "x,one,w\n"))
                .hasMessageContainingAll("line 6", "not a number");
    }
}
