package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;

/**
 * A table with one comparison in each row.
 *
 * @param parts by column, what it is for
 */
public record PairFile(Sheet sheet, List<PairPart> parts) implements Preferences {

    private static final Set<String> YES = Set.of("1", "yes", "y", "true", "t", "x", "tie", "=");
    private static final Set<String> NO = Set.of("", "0", "no", "n", "false", "f");

    public PairFile {
        parts = List.copyOf(parts);
    }

    /** Gives a column a part. The column that had it takes this column's old part. */
    public PairFile withPart(int column, PairPart part) {
        List<PairPart> changed = new ArrayList<>(parts);
        if (part != PairPart.IGNORED && parts.contains(part)) {
            changed.set(parts.indexOf(part), parts.get(column));
        }
        changed.set(column, part);
        return new PairFile(sheet, changed);
    }

    @Override
    public String file() {
        return sheet.file();
    }

    @Override
    public List<String> references() {
        return PairGuesses.cells(
                sheet,
                IntStream.of(parts.indexOf(PairPart.BETTER), parts.indexOf(PairPart.WORSE))
                        .filter(column -> column >= 0));
    }

    @Override
    public Answers join(Draft table, Outcomes outcomes, Consumer<Note> notes) {
        AnswerCollector answers = new AnswerCollector();
        collect(table, false, answers, notes);
        notes.accept(describe(RowFinder.fitting(table, references())));
        return answers.finish(outcomes);
    }

    /** @param allTied whether the whole file is of equally good outcomes */
    void collect(Draft table, boolean allTied, AnswerCollector answers, Consumer<Note> notes) {
        if (!parts.contains(PairPart.BETTER) || !parts.contains(PairPart.WORSE)) {
            throw new BadInputException(
                    "%s: which two columns hold the better and the worse outcome is not clear. Its columns are %s. Head them \"better\" and \"worse\", or say what each column is."
                            .formatted(file(), Words.list(sheet.headings())),
                    Remedy.PAIR_COLUMNS);
        }
        RowFinder finder = RowFinder.fitting(table, references());
        int[] firsts = rows(PairPart.BETTER, finder);
        int[] seconds = rows(PairPart.WORSE, finder);
        IntUnaryOperator leads = PairResults.of(this, notes);
        int skipped = 0;
        int selves = 0;
        for (int row = 0; row < sheet.rows(); row++) {
            double weight = weight(row);
            if (isYes(PairPart.SKIP, row) || weight == 0) {
                skipped++;
            } else if (firsts[row] == seconds[row]) {
                selves++;
            } else {
                int lead = allTied || isYes(PairPart.TIE, row) ? 0 : leads.applyAsInt(row);
                String person = parts.contains(PairPart.PERSON) ? cell(PairPart.PERSON, row) : null;
                answers.add(
                        person,
                        (lead < 0 ? seconds : firsts)[row],
                        (lead < 0 ? firsts : seconds)[row],
                        weight,
                        lead == 0);
            }
        }
        sheet.namedWarnings().forEach(notes);

        if (skipped > 0) {
            notes.accept(Note.warning("%s: left out %s marked as controls, to skip, or with no weight."
                    .formatted(file(), Words.count(skipped, "row"))));
        }
        if (selves > 0) {
            notes.accept(Note.warning(
                    "%s: left out %s with the same outcome twice.".formatted(file(), Words.count(selves, "row"))));
        }
    }

    private Note describe(RowFinder finder) {
        List<String> columns = IntStream.range(0, parts.size())
                .mapToObj(column -> Sheet.quoted(sheet.column(column).name()) + " as "
                        + Words.ofHeading(parts.get(column).name()))
                .toList();
        boolean headed = parts.contains(PairPart.RESULT)
                || parts.contains(PairPart.FIRST_SCORE)
                || PairPart.headed(sheet.column(parts.indexOf(PairPart.BETTER)).name())
                        .isPresent();
        boolean guessed = !headed && parts.size() > 2;
        return new Note(
                "%s is read with %s, and refers to %s.".formatted(file(), Words.list(columns), finder.where()),
                guessed || parts.contains(PairPart.IGNORED));
    }

    private int[] rows(PairPart part, RowFinder finder) {
        Column column = sheet.column(parts.indexOf(part));
        int[] ofEntry = IntStream.range(0, column.entries())
                .map(entry -> finder.find(column.entry(entry)))
                .toArray();
        int[] rows = new int[column.size()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = ofEntry[column.entryOf(row)];
            if (rows[row] < 0) {
                throw error(part, row, finder.complaint(column.text(row)));
            }
        }
        return rows;
    }

    private double weight(int row) {
        if (cell(PairPart.WEIGHT, row).isEmpty()) {
            return 1;
        }
        double weight = sheet.column(parts.indexOf(PairPart.WEIGHT)).number(row);
        if (!(weight >= 0 && weight <= Integer.MAX_VALUE)) {
            throw error(
                    PairPart.WEIGHT,
                    row,
                    "%s is no weight. Give a number from 0 to %s."
                            .formatted(Sheet.quoted(cell(PairPart.WEIGHT, row)), Words.number(Integer.MAX_VALUE)));
        }
        return weight;
    }

    private boolean isYes(PairPart part, int row) {
        String key = RowFinder.key(cell(part, row));
        if (!YES.contains(key) && !NO.contains(key)) {
            throw error(part, row, Sheet.quoted(cell(part, row)) + " is neither yes nor no. Write yes, no, 1 or 0.");
        }
        return YES.contains(key);
    }

    String cell(PairPart part, int row) {
        return parts.contains(part) ? sheet.column(parts.indexOf(part)).text(row) : "";
    }

    BadInputException error(PairPart part, int row, String message) {
        return sheet.errorAt(row, parts.indexOf(part), message);
    }
}
