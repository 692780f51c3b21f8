package org.plpexplorer.io.read.table;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * A table as it was read, with what is needed to point at a cell of the file.
 *
 * @param dialect how it was read; null there means that the format has no such choice
 * @param sheets the sheets of the workbook, or none
 * @param fileRows for each row of the table, its number in the file, from 1
 * @param declared by column, the values that the file lists for it, in their order
 * @param hidden the columns that the workbook hides
 */
public record Sheet(
        String file,
        Table table,
        Dialect dialect,
        List<String> sheets,
        int[] fileRows,
        Map<Integer, List<String>> declared,
        Set<Integer> hidden,
        List<Note> notes) {
    /** The headings of free text, in lower case. */
    public static final String REMARKS_HEADING = "(.* )?(notes?|comments?|remarks?|description)";

    private static final int LONGEST_QUOTED = 60;

    /** Reads a table in whichever format it has. */
    public static Sheet read(Input input, Dialect dialect, Progress progress) {
        progress.check();
        if (input.isWorkbook()) {
            return Workbook.read(input, dialect, progress);
        }
        Charset charset = dialect.charset() == null ? input.charset() : dialect.charset();
        progress.check();
        return Arff.isOne(input, charset)
                ? Arff.read(input, charset, progress).sheet()
                : Csv.read(input, charset, dialect, progress);
    }

    /** The heading of a column that has none. */
    static String unnamed(int column) {
        return "Column " + (column + 1);
    }

    /** A user's text in quotes, cut short if it is long. */
    public static String quoted(String text) {
        String line = text.replaceAll("\\p{Cntrl}+", " ");
        return '"' + (line.length() > LONGEST_QUOTED ? line.substring(0, LONGEST_QUOTED) + "…" : line) + '"';
    }

    /** The items of a list with commas between them, and quotes around any that has a comma. */
    public static List<String> cellsOf(String list) {
        return Csv.cellsOf(list);
    }

    /** The cells of each line of some text, as they are: nothing is taken for a heading or a remark. */
    public static List<List<String>> linesOf(String text, char separator) {
        return Csv.linesOf(text, separator);
    }

    public int width() {
        return table.columns().size();
    }

    public int rows() {
        return table.rows();
    }

    public Column column(int column) {
        return table.columns().get(column);
    }

    public List<String> headings() {
        return table.columns().stream().map(Column::name).toList();
    }

    public boolean hasHeader() {
        return !Boolean.FALSE.equals(dialect.header());
    }

    /** Its warnings with the file's name in front, for when it is one of several files. */
    public Stream<Note> namedWarnings() {
        return notes.stream().filter(Note::warning).map(note -> Note.warning(file + ": " + note.text()));
    }

    /** The column with this heading in any letter case, or else with this number from 1. */
    public int indexOf(String heading) {
        int named = table.indexOf(heading);
        int column = named < 0 && heading.matches("\\d{1,5}") ? Integer.parseInt(heading) - 1 : named;
        if (column < 0 || column >= width()) {
            throw new BadInputException("%s has no column %s. Its columns are %s."
                    .formatted(file, quoted(heading), Words.list(headings())));
        }
        return column;
    }

    /** The columns of texts that each give one heading, or several with commas between. */
    public int[] indexesOf(List<String> headings) {
        return headings.stream()
                .flatMap(text -> table.indexOf(text) >= 0 ? Stream.of(text) : cellsOf(text).stream())
                .mapToInt(this::indexOf)
                .toArray();
    }

    /** This sheet with other headings. */
    public Sheet headed(List<String> headings) {
        Table renamed = new Table(IntStream.range(0, width())
                .mapToObj(column -> column(column).named(headings.get(column)))
                .toList());
        return new Sheet(file, renamed, dialect, sheets, fileRows, declared, hidden, notes);
    }

    /** This sheet as part of a folder, which settles how it is read and which values its columns have. */
    public Sheet declaring(String folder, Map<Integer, List<String>> values) {
        List<Note> told = Stream.concat(
                        Stream.of(Note.of("Read as a folder in the format of the paper's authors.")),
                        notes.stream().filter(Note::warning))
                .toList();
        return new Sheet(folder, table, Dialect.GUESS, sheets, fileRows, values, hidden, told);
    }

    /** Names a cell: "cars.csv, row 7, column Price". */
    public String place(int row, int column) {
        return "%s, row %d, column %s"
                .formatted(file, fileRows[row], quoted(column(column).name()));
    }

    /** The warning that some rows of a column of numbers have other text, which counts as blank. */
    public Optional<Note> blanksIn(int index, IntPredicate noNumber) {
        Column cells = column(index);
        int[] rows = IntStream.range(0, rows())
                .filter(row -> noNumber.test(row) && !cells.text(row).isEmpty())
                .toArray();
        if (rows.length == 0) {
            return Optional.empty();
        }
        List<String> texts = Arrays.stream(rows)
                .mapToObj(cells::text)
                .distinct()
                .map(Sheet::quoted)
                .toList();
        return Optional.of(Note.warning(place(rows[0], index) + ": "
                + (rows.length == 1
                        ? texts.get(0) + " is not a number like the others, and counts as blank."
                        : "this cell and %s more are not numbers like the others, and count as blank: %s."
                                .formatted(Words.number(rows.length - 1), Words.list(texts)))));
    }

    public BadInputException errorAt(int row, int column, String message, Remedy remedy) {
        return new BadInputException(place(row, column) + ": " + message, remedy);
    }

    public BadInputException errorAt(int row, int column, String message) {
        return errorAt(row, column, message, Remedy.NONE);
    }
}
