package org.plpexplorer.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes CSV that a spreadsheet opens as it is meant: text that looks like a formula stays text. */
public final class CsvText {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].+|[\\t\\r].*", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("\\s*[+-][$€£]?[\\d.,]+([eE][+-]?\\d+)?\\s*%?\\s*");

    private CsvText() {}

    public static void write(Path file, Stream<List<String>> rows) {
        write(file, rows, ',', false);
    }

    /**
     * Writes with any separator.
     *
     * @param marked whether to start with a byte order mark, without which Excel misreads letters outside ASCII
     */
    public static void write(Path file, Stream<List<String>> rows, char separator, boolean marked) {
        AtomicFile.write(file, out -> {
            if (marked) {
                out.write("\uFEFF".getBytes(UTF_8));
            }
            CsvWriterSettings settings = new CsvWriterSettings();
            settings.trimValues(false);
            settings.setSkipEmptyLines(false);
            settings.setMaxColumns(1 << 16);
            settings.setQuoteEscapingEnabled(true);
            settings.setQuotationTriggers(';', '\t', '\r', '\n');
            settings.setNormalizeLineEndingsWithinQuotes(false);
            settings.getFormat().setLineSeparator("\n");
            settings.getFormat().setDelimiter(separator);
            settings.getFormat().setComment('\0');
            CsvWriter writer = new CsvWriter(out, UTF_8, settings);
            rows.forEachOrdered(
                    row -> writer.writeRow(row.stream().map(CsvText::harmless).toArray(String[]::new)));
            writer.close();
        });
    }

    /** An apostrophe is how spreadsheets themselves mark text that starts like a formula. */
    private static String harmless(String cell) {
        boolean suspect = !cell.isEmpty() && !Character.isLetterOrDigit(cell.charAt(0));
        return suspect
                        && FORMULA.matcher(cell).matches()
                        && !NUMBER.matcher(cell).matches()
                ? "'" + cell
                : cell;
    }
}
