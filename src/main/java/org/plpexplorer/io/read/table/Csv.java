package org.plpexplorer.io.read.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldModifiers;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Reads text whose cells are set apart by a separator. */
final class Csv {
    private static final int START = 200_000;
    private static final int ROWS_TO_GUESS_FROM = 100;
    private static final int ROWS_BETWEEN_REPORTS = 1_024;
    private static final Pattern DECLARED_SEPARATOR = Pattern.compile("\"?sep=(.)\"?\\R");
    private static final Pattern SINGLY_QUOTED = Pattern.compile("(?m)(?:^|[,;\\t|]) ?'[^'\\r\\n]*'(?=$|[,;\\t|])");
    private static final Pattern ESCAPED_QUOTE = Pattern.compile("\\\\\"[^\",;\\t|\\r\\n]");
    private static final Pattern NOT_A_TABLE = Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*[{\\[]|<[?!]|<html|%PDF)");

    private final char separator;
    private final char quote;
    private final boolean padded;

    private Csv(String start, char separator, char quote) {
        this.separator = separator;
        this.quote = quote;
        this.padded = separator != ' '
                && Pattern.compile("(?m)(^|" + Pattern.quote("" + separator) + ") +" + quote)
                        .matcher(start)
                        .find();
    }

    static Sheet read(Input input, Charset charset, Dialect given, Progress progress) {
        String start = input.start(charset, START);
        if (isBinary(start) || NOT_A_TABLE.matcher(start).lookingAt()) {
            throw new BadInputException(input.name()
                    + " is not a table in a known format or encoding. Save it as CSV in UTF-8, or as Excel (.xlsx).");
        }
        char quote = isSinglyQuoted(start) ? '\'' : '"';
        char separator = given.separator() == null ? guessSeparator(start, quote) : given.separator();
        if (separator == quote || separator == '\n' || separator == '\r') {
            throw new BadInputException("A quote or a line end cannot separate cells. Choose another separator.");
        }
        Csv csv = new Csv(start, separator, quote);
        Dialect dialect = new Dialect(charset, separator, given.header(), given.skip(), null, null, given.notations());
        Grid grid = new Grid(input.name(), dialect, false);
        if (csv.fill(grid, input, charset, true, progress) > 0) {
            // Some quote is not where the standard has it. "Big" Bob is harmless as long as each row is one line.
            grid = new Grid(input.name(), dialect, false);
            int broken = csv.fill(grid, input, charset, false, progress);
            if (broken > 0) {
                throw new BadInputException(
                        "%s, row %d: a quote is misplaced, or the row is far too long. Put quotes around a whole cell, and double any inside it."
                                .formatted(input.name(), broken));
            }
        }
        if (given.charset() == null) {
            input.doubtEncoding(charset).ifPresent(grid::note);
        }
        return grid.finish(
                "Read as %s text, with a %s between cells.".formatted(charset.name(), Separator.nameOf(separator)),
                List.of());
    }

    /** Adds every row to a grid and returns 0, or returns the number of the row that cannot be split. */
    private int fill(Grid grid, Input input, Charset charset, boolean strict, Progress progress) {
        int number = 0;
        long read = 0;
        Reader text = input.reader(charset);
        if (ESCAPED_QUOTE.matcher(input.start(charset, START)).find()) {
            text = new StringReader(input.reader(charset)
                    .lines()
                    .map(line -> line.replaceAll("\\\\(\\\\)|\\\\(\")", "$1$2$2"))
                    .collect(Collectors.joining("\n")));
        }
        String[] cells = {};
        try {
            for (String[] next : rows(text, strict)) {
                // A row is added only once the next is read, because the last row needs a further check for an open
                // quote.
                grid.add(number++, withoutGaps(cells));
                cells = next;
                Limits.check(input.name(), cells.length, Limits.COLUMNS, "columns");
                for (int column = 0; column < cells.length; column++) {
                    read += cells[column].length() + 1;
                    check(input.name(), number, column, cells[column], !strict);
                }
                if (number % ROWS_BETWEEN_REPORTS == 0) {
                    progress.advance(Math.min(1, (double) read / input.bytes().length), "Reading rows");
                }
            }
        } catch (CsvParseException e) {
            return number + 1;
        }
        if (cells.length > 0) {
            check(input.name(), number, cells.length - 1, cells[cells.length - 1], !input.endsWith(quote));
        }
        grid.add(number, withoutGaps(cells));
        return 0;
    }

    /** A quote that is not closed swallows the rows below it, which would otherwise be lost in silence. */
    private static void check(String file, int row, int column, String cell, boolean oneLine) {
        boolean runsOn = oneLine && cell.lines().count() > 1;
        if (runsOn || cell.length() > Limits.CELL_LENGTH) {
            String trouble = runsOn
                    ? "a quote is opened and not closed, so the rows below run into this cell. Close or remove the quote."
                    : "the cell is longer than %s characters, which is the limit. Look for a quote that is not closed."
                            .formatted(Words.number(Limits.CELL_LENGTH));
            throw new BadInputException("%s, row %d, column %d: %s".formatted(file, row, column + 1, trouble));
        }
    }

    /** The separator that gives the most rows the same number of cells. Spaces count only where nothing else fits. */
    private static char guessSeparator(String start, char quote) {
        Matcher declared = DECLARED_SEPARATOR.matcher(start);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        Separator best = Separator.COMMA;
        double bestFit = 0;
        for (Separator separator : Separator.values()) {
            char character = separator.character();
            List<Row> rows =
                    start.indexOf(character) < 0 ? List.of() : new Csv(start, character, quote).firstRows(start);
            int usual = Row.usual(
                    rows.stream().filter(row -> row.cells().length > 1).toList(), row -> row.cells().length);
            double fit = (double) rows.stream()
                            .filter(row -> row.cells().length == usual)
                            .count()
                    / Math.max(1, rows.size());
            boolean wins = separator == Separator.SPACE ? bestFit < 0.5 && fit > 0.9 : fit > bestFit;
            if (wins) {
                best = separator;
                bestFit = fit;
            }
        }
        return best.character();
    }

    private List<Row> firstRows(String start) {
        List<Row> rows = new ArrayList<>();
        try {
            rows(new StringReader(start), false).stream()
                    .map(cells -> new Row(0, withoutGaps(cells)))
                    .filter(row -> row.reach() > 0)
                    .limit(ROWS_TO_GUESS_FROM)
                    .forEach(rows::add);
            return rows;
        } catch (CsvParseException e) {
            // If this is the separator, reading with it says what is wrong.
            return rows;
        }
    }

    static List<String> cellsOf(String line) {
        List<Row> rows = new Csv(line, ',', '"').firstRows(line);
        return rows.isEmpty() ? List.of(line.strip()) : List.of(rows.get(0).cells());
    }

    static List<List<String>> linesOf(String text, char separator) {
        try {
            return new Csv("", separator, '"')
                    .rows(new StringReader(text), false).stream().map(List::of).toList();
        } catch (CsvParseException e) {
            throw new BadInputException("The text cannot be split into cells. Look for a quote that is not closed.", e);
        }
    }

    /** Whether every apostrophe quotes a cell, apart from one that the end of the sample may have cut off. */
    private static boolean isSinglyQuoted(String start) {
        if (start.indexOf('"') >= 0 || start.indexOf('\'') < 0) {
            return false;
        }
        String lines = start.substring(0, start.lastIndexOf('\n') + 1);
        long quoted = SINGLY_QUOTED.matcher(lines).results().count();
        return quoted > 0 && 2 * quoted == lines.chars().filter(c -> c == '\'').count();
    }

    private static boolean isBinary(String start) {
        return start.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count() > 0.03 * start.length();
    }

    /** Several spaces in a row are one separator. */
    private String[] withoutGaps(String[] cells) {
        return separator == ' '
                ? Arrays.stream(cells).filter(cell -> !cell.isEmpty()).toArray(String[]::new)
                : cells;
    }

    private CsvReader<String[]> rows(Reader text, boolean strict) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .commentCharacter('\uFFFF')
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(padded)
                .allowExtraCharsAfterClosingQuote(!strict && !padded)
                .build(StringArrayHandler.of(cells -> cells.maxFields(START).fieldModifier(FieldModifiers.TRIM)), text);
    }
}
