package org.plpexplorer.app;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.io.csv.CsvText;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;

/**
 * How a ranking is written as CSV, so that a spreadsheet reads it as it read the table.
 *
 * @param semicolons whether the table had semicolons between its cells
 * @param marked whether letters outside ASCII get the byte order mark that Excel needs for them
 */
public record RankingFile(boolean semicolons, boolean marked) {

    /** For a table whose file is no longer at hand. */
    public static final RankingFile USUAL = new RankingFile(false, true);

    /**
     * In the manner of the file that a sheet came from. The byte order mark is left out only if that was UTF-8 without
     * one.
     */
    public static RankingFile like(Sheet sheet, Path source) {
        Charset charset = sheet.dialect().charset();
        return new RankingFile(
                Objects.equals(sheet.dialect().separator(), ';'),
                !sheet.sheets().isEmpty()
                        || (charset != null && !charset.equals(StandardCharsets.UTF_8))
                        || (Files.isRegularFile(source) && Input.of(source).isMarked()));
    }

    public void write(Ranking ranking, Table table, Path file) {
        boolean tabs = Input.extension(Input.nameOf(file)).equals("tsv");
        CsvText.write(file, ranking.cells(table), tabs ? '\t' : separator(table), marked && !isAscii(table));
    }

    /**
     * Cells are written as they were read, and readers guess the decimal mark from the separator. So decimal commas
     * need semicolons, and decimal points that could be misread need commas.
     */
    private char separator(Table table) {
        List<Spelling> spellings =
                table.columns().stream().map(Column::spelling).toList();
        boolean commas = spellings.stream().anyMatch(spelling -> spelling.notation() == Notation.COMMA);
        boolean points = spellings.stream()
                .anyMatch(spelling -> spelling.notation() == Notation.POINT
                        && !spelling.doubtful().isEmpty());
        return commas || (semicolons && !points) ? ';' : ',';
    }

    /** A table without columns means that the outcomes' own values are written, and those are not checked. */
    private static boolean isAscii(Table table) {
        return !table.columns().isEmpty()
                && table.columns().stream()
                        .flatMap(column -> Stream.concat(
                                Stream.of(column.name()),
                                IntStream.range(0, column.entries()).mapToObj(column::entry)))
                        .allMatch(text -> text.chars().allMatch(c -> c < 128));
    }
}
