package org.plpexplorer.io.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plpexplorer.io.AtomicFile;

/** Writes CSV that a spreadsheet opens as it is meant: text that looks like a formula stays text. */
public final class CsvText {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].+|[\\t\\r].*", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("\\s*[+-][$€£]?[\\d.,]+([eE][+-]?\\d+)?\\s*%?\\s*");

    /** A spreadsheet that splits at one of these would otherwise find the start of a formula inside a cell. */
    private static final QuoteStrategy AROUND_OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String cell) {
            return cell.indexOf(';') >= 0 || cell.indexOf('\t') >= 0;
        }
    };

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
            CsvWriter writer = CsvWriter.builder()
                    .fieldSeparator(separator)
                    .commentCharacter('\uFFFF')
                    .lineDelimiter(LineDelimiter.LF)
                    .quoteStrategy(AROUND_OTHER_SEPARATORS)
                    .build(out, UTF_8);
            rows.forEachOrdered(row ->
                    writer.writeRecord(row.stream().map(CsvText::harmless).toArray(String[]::new)));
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
