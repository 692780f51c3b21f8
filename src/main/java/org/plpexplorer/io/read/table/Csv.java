package org.plpexplorer.io.read.table;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private Csv() {}

    static Sheet read(Input input, Charset charset, Dialect given, Progress progress) {
        String start = input.start(charset, START);
        if (isBinary(start) || NOT_A_TABLE.matcher(start).lookingAt()) {
            throw new BadInputException(input.name()
                    + " is not a table in a known format or encoding. Save it as CSV in UTF-8, or as Excel (.xlsx).");
        }
        char separator = given.separator() == null ? guessSeparator(start) : given.separator();
        Grid grid = new Grid(input.name(), given.withCharset(charset).withSeparator(separator), false);
        if (given.charset() == null) {
            doubtEncoding(start, charset).ifPresent(grid::note);
        }
        boolean spaced = start.lines().limit(1).anyMatch(first -> first.contains(separator + " "));
        CsvParser parser = parser(start, separator);
        int number = 0;
        try {
            parser.beginParsing(input.reader(charset));
            long line = 0;
            for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
                if (++number % ROWS_BETWEEN_REPORTS == 0) {
                    progress.advance(
                            Math.min(1, (double) parser.getContext().currentChar() / input.bytes().length),
                            "Reading rows");
                }
                long before = line;
                line = parser.getContext().currentLine();
                if (line > before + 1) {
                    checkQuotes(input.name(), number, cells, separator, spaced);
                }
                grid.add(number, separator == ' ' ? withoutGaps(cells) : cells);
            }
        } catch (TextParsingException e) {
            Limits.check(input.name(), e.getColumnIndex(), Limits.COLUMNS, "columns");
            throw new BadInputException(
                    "%s, row %d: a cell is longer than %s characters, which is the limit. Look for a quote that is not closed."
                            .formatted(input.name(), number + 1, Words.number(Limits.CELL_LENGTH)),
                    e);
        } finally {
            parser.stopParsing();
        }
        return grid.finish(
                "Read as %s text, with a %s between cells.".formatted(charset.name(), Separator.nameOf(separator)),
                List.of());
    }

    /** A quote that is not closed swallows the rows below it, which would otherwise be lost in silence. */
    private static void checkQuotes(String file, int number, String[] cells, char separator, boolean spaced) {
        for (int column = 0; column < cells.length; column++) {
            List<String> lines = cells[column].lines().skip(1).toList();
            long rowLike = lines.stream()
                    // Unless the whole file is written so, a separator with a space after it is prose.
                    .map(line -> spaced ? line : line.replace(separator + " ", ""))
                    .filter(line -> count(line, separator) >= Math.max(1, cells.length - 1))
                    .count();
            if (separator != ' ' && 2 * rowLike > lines.size()) {
                throw new BadInputException(
                        "%s, row %d, column %d: a quote is opened and not closed, so the rows below run into this cell. Close or remove the quote."
                                .formatted(file, number, column + 1));
            }
        }
    }

    /** The separator that gives the most rows the same number of cells. Spaces count only where nothing else fits. */
    private static char guessSeparator(String start) {
        Matcher declared = DECLARED_SEPARATOR.matcher(start);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        Separator best = Separator.COMMA;
        double bestFit = 0;
        for (Separator separator : Separator.values()) {
            List<Row> rows = start.indexOf(separator.character()) < 0 ? List.of() : firstRows(start, separator);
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

    private static List<Row> firstRows(String start, Separator separator) {
        List<Row> rows = new ArrayList<>();
        CsvParser parser = parser(start, separator.character());
        try {
            for (String[] cells : parser.iterate(new StringReader(start))) {
                Row row = new Row(rows.size() + 1, separator == Separator.SPACE ? withoutGaps(cells) : cells);
                if (row.reach() > 0 && rows.add(row) && rows.size() == ROWS_TO_GUESS_FROM) {
                    break;
                }
            }
        } catch (TextParsingException beyondTheLimits) {
            // If this is the separator, reading with it says which limit.
            rows.add(new Row(rows.size() + 1, new String[] {"", ""}));
        } finally {
            parser.stopParsing();
        }
        return rows;
    }

    static List<String> cellsOf(String line) {
        String[] cells = parser("", ',').parseLine(line);
        return cells == null ? List.of("") : List.of(cells);
    }

    private static long count(String text, char character) {
        return text.chars().filter(c -> c == character).count();
    }

    /** Whether every apostrophe quotes a cell, apart from one that the end of the sample may have cut off. */
    private static boolean isSinglyQuoted(String start) {
        if (start.indexOf('"') >= 0 || start.indexOf('\'') < 0) {
            return false;
        }
        String lines = start.substring(0, start.lastIndexOf('\n') + 1);
        long quoted = SINGLY_QUOTED.matcher(lines).results().count();
        return quoted > 0 && 2 * quoted == count(lines, '\'');
    }

    /** An encoding is only ever a guess, and a wrong one spoils accents without any error. */
    private static Optional<Note> doubtEncoding(String start, Charset charset) {
        if (start.lastIndexOf('\uFFFD', start.length() - 2) >= 0) {
            return Optional.of(Note.warning(
                    "Some characters are not valid " + charset.name() + ". Choose the encoding (--encoding)."));
        }
        return charset.name().matches("UTF.*|windows-1252")
                ? Optional.empty()
                : Optional.of(Note.warning("The encoding seems to be " + charset.name()
                        + ". If letters look wrong, choose another (--encoding), such as windows-1252."));
    }

    private static boolean isBinary(String start) {
        return start.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count() > 0.03 * start.length();
    }

    private static String[] withoutGaps(String[] cells) {
        return Arrays.stream(cells).filter(cell -> !cell.isEmpty()).toArray(String[]::new);
    }

    private static CsvParser parser(String start, char separator) {
        CsvParserSettings settings = new CsvParserSettings();
        char quote = isSinglyQuoted(start) ? '\'' : '"';
        settings.getFormat().setDelimiter(separator);
        settings.getFormat().setQuote(quote);
        settings.getFormat().setQuoteEscape(ESCAPED_QUOTE.matcher(start).find() ? '\\' : quote);
        // A carriage return before a line feed is trimmed like a space, so files with both kinds of line end work.
        settings.getFormat().setLineSeparator(count(start, '\r') > 2 * count(start, '\n') ? "\r" : "\n");
        settings.setCommentProcessingEnabled(false);
        settings.setSkipEmptyLines(false);
        settings.setNullValue("");
        settings.setEmptyValue("");
        settings.trimQuotedValues(true);
        settings.setMaxColumns(Limits.COLUMNS + 1);
        settings.setMaxCharsPerColumn(Limits.CELL_LENGTH);
        settings.setReadInputOnSeparateThread(false);
        settings.setInputBufferSize(1 << 16);
        return new CsvParser(settings);
    }
}
