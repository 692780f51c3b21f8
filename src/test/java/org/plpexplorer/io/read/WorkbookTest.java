package org.plpexplorer.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellUtil;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Values;
import org.plpexplorer.task.Progress;

class WorkbookTest {
    private static Sheet xlsx(Consumer<Worksheet> fill) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            fill.accept(book.newWorksheet("Data"));
        }
        return Sheet.read(new Input("t.xlsx", bytes.toByteArray()), Dialect.GUESS, Progress.NONE);
    }

    private static Sheet xls(Consumer<HSSFSheet> fill) throws IOException {
        try (HSSFWorkbook book = new HSSFWorkbook()) {
            fill.accept(book.createSheet("Data"));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            book.write(bytes);
            return Sheet.read(new Input("t.xls", bytes.toByteArray()), Dialect.GUESS, Progress.NONE);
        }
    }

    private static Cell cell(HSSFSheet sheet, int row, int column) {
        return CellUtil.getCell(CellUtil.getRow(row, sheet), column);
    }

    private static void type(String rows, Typist cells) {
        String[] lines = rows.split("\n");
        for (int row = 0; row < lines.length; row++) {
            String[] texts = lines[row].split(",");
            for (int column = 0; column < texts.length; column++) {
                cells.accept(row, column, texts[column]);
            }
        }
    }

    private interface Typist {
        void accept(int row, int column, String text);
    }

    private static Column column(String file, String heading) {
        Sheet sheet = Reading.awkward(file);
        return sheet.column(sheet.indexOf(heading));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0" GB"                                     | 512.25    | 512.25 GB
            General" kg"                               | 1.5       | 1.5 kg
            0.0\\ \\k\\m                               | -1.25     | -1.25 km
            0%                                         | 0.1234    | 12.34%
            0"%"                                       | 15        | 15%
            "$"#,##0_);[Red]\\("$"#,##0\\)             | -1234.567 | -$1234.567
            #,##0.00\\ [$€-407]                        | 1234.5    | 1234.5 €
            [$CHF]\\ 0                                 | 7         | CHF7
            _("$"* #,##0_);_("$"* \\(0\\);_("$"* "-"_) | 0         | $0
            0.0,,"M"                                   | 1234567   | 1.234567M
            [>=1000]0.0," TB";0" GB"                   | 1536      | 1.536 TB
            [>=1000]0.0," TB";0" GB"                   | 512       | 512 GB
            0.0"★"                                     | 4.5       | 4.5
            00000                                      | 2134      | 02134
            0.00E+00                                   | 12345.678 | 12345.678
            ?/?                                        | 0.75      | 0.75
            "Yes";;"No"                                | 0         | No
            "Yes";;"No"                                | 1         | Yes
            h:mm                                       | 0.0625    | 1:30:00
            h:mm AM/PM                                 | 45000.75  | 18:00:00
            [h]:mm                                     | 1.25      | 30:00:00
            [m]                                        | 0.125     | 3:00:00
            mm:ss.0                                    | 0.0005    | 0:00:43.2
            mmm-yy                                     | 45352     | 2024-03-01
            m/d/yy h:mm                                | 45352.5   | 2024-03-01 12:00
            dd/mm hh:mm                                | 45352.5   | 2024-03-01 12:00
            [$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy      | 45352     | 2024-03-01
            yyyy"年"m"月"d"日"                          | 45352     | 2024-03-01
            """)
    void aNumberIsWhatItsFormatShowsWithAllItsDigits(String format, double number, String typed) throws IOException {
        Sheet newer = xlsx(sheet -> {
            sheet.value(0, 0, "Name");
            sheet.value(1, 0, number);
            sheet.style(1, 0).format(format).set();
        });
        Sheet older = xls(sheet -> {
            cell(sheet, 0, 0).setCellValue("Name");
            CellStyle style = sheet.getWorkbook().createCellStyle();
            style.setDataFormat(sheet.getWorkbook().createDataFormat().getFormat(format));
            cell(sheet, 1, 0).setCellValue(number);
            cell(sheet, 1, 0).setCellStyle(style);
        });
        assertThat(List.of(newer, older))
                .allSatisfy(sheet -> assertThat(sheet.column(0).text(0)).isEqualTo(typed));
    }

    @Test
    void mergedCellsFillDataAndMayHeadGroupsButATitleStaysOne() throws IOException {
        String rows = "Cars\nMake,Price,,Stars\n,new,used\nHonda,9,5,1\n,8,,2\nFord,7,3,3";
        List<CellRangeAddress> merged = List.of("A1:D1", "A2:A3", "B2:C2", "D2:D3", "A4:A5", "B5:C5").stream()
                .map(CellRangeAddress::valueOf)
                .toList();
        Sheet newer = xlsx(sheet -> {
            type(rows, sheet::value);
            merged.forEach(range -> sheet.range(
                            range.getFirstRow(), range.getFirstColumn(), range.getLastRow(), range.getLastColumn())
                    .merge());
            sheet.hideColumn(2);
        });
        Sheet older = xls(sheet -> {
            type(rows, (row, column, text) -> cell(sheet, row, column).setCellValue(text));
            merged.forEach(sheet::addMergedRegion);
            sheet.setColumnHidden(2, true);
        });
        for (Sheet sheet : List.of(newer, older)) {
            assertThat(sheet.headings()).containsExactly("Make", "new", "used", "Stars");
            assertThat(Reading.cells(sheet.column(0))).containsExactly("Honda", "Honda", "Ford");
            assertThat(Reading.cells(sheet.column(2))).containsExactly("5", "8", "3");
            assertThat(sheet.hidden()).containsExactly(2);
        }
        assertThat(Reading.cells(column("merged.xlsx", "Make")))
                .containsExactly("Honda", "Honda", "Honda", "Ford", "Ford", "Ford");
    }

    @ParameterizedTest
    @CsvSource({
        "units.xlsx, Disk, 3, 1000 GB",
        "date1904.xlsx, Ready, 3, 2024-03-31",
        "times.xlsx, Journey, 1, 1:22",
        "cjk-date.xlsx, Ready, 1, 2024-03-11",
        "iso-dates.xlsx, Ready, 1, 2024-03-02",
        "no-styles.xlsx, Price, 0, 1875.5",
        "strict-nodates.xlsx, Stars, 5, 5",
        "errors.xlsx, Ratio, 1, 2.5"
    })
    void aCellMeansWhatExcelShows(String file, String heading, int row, String meant) {
        Column column = column(file, heading);
        assertThat(column.isNumeric()).isTrue();
        assertThat(column.spelling().plain(column.number(row))).isEqualTo(meant);
    }

    @Test
    void anEscapedLineEndIsNoPartOfAValue() {
        assertThat(Values.of(column("cr.xlsx", "Fuel type"), List.of()).names()).containsExactly("gas", "diesel");
    }

    @Test
    void formulasWithNoSavedResultAreNamed() {
        assertThat(Reading.warnings(Reading.awkward("uncached.xlsx").notes())).contains("C3, C5 and C7");
    }

    @Test
    void hiddenRowsAreAnnouncedAndCanBeLeftOut() {
        assertThat(Reading.warnings(Reading.awkward("filtered.xlsx").notes())).contains("hides 3 rows (5, 6 and 7)");
        Sheet visible = Sheet.read(
                Input.of(Reading.awkwardFile("filtered.xlsx")), Dialect.GUESS.withHiddenRows(false), Progress.NONE);
        assertThat(Reading.cells(visible.column(0))).containsExactly("Alder", "Birch", "Cedar");
    }

    @ParameterizedTest
    @CsvSource({"content.xml, OpenDocument", "letter.txt, another kind of file"})
    void anotherKindOfArchiveIsNamed(String part, String cause) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(part));
        }
        assertThatThrownBy(() -> Sheet.read(new Input("t.ods", bytes.toByteArray()), Dialect.GUESS, Progress.NONE))
                .hasMessageContaining(cause);
    }

    @Test
    void aZeroThatOnlyHoldsTheFormulasPlaceIsNoResult(@TempDir Path folder) throws IOException {
        Path file = Files.copy(Reading.awkwardFile("uncached.xlsx"), folder.resolve("t.xlsx"));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path sheet = zip.getPath("xl/worksheets/sheet1.xml");
            Path book = zip.getPath("xl/workbook.xml");
            Files.writeString(
                    sheet, Files.readString(sheet).replaceAll("</f>(<v ?/>|<v></v>)?</c>", "</f><v>0</v></c>"));
            Files.writeString(
                    book, Files.readString(book).replace("</workbook>", "<calcPr fullCalcOnLoad='1'/></workbook>"));
            assertThat(Files.readString(sheet)).contains("</f><v>0</v>");
        }
        assertThat(Reading.warnings(
                        Sheet.read(Input.of(file), Dialect.GUESS, Progress.NONE).notes()))
                .contains("C3, C5 and C7");
    }
}
