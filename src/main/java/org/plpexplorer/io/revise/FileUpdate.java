package org.plpexplorer.io.revise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * A newer version of a dataset's table, and how it differs. The file's rows take the place of the old ones. A column that the
 * file lacks stays, since it may hold the user's own notes or ratings, and models may need it.
 *
 * @param before the table as it is
 * @param draft the new table, read as the old one was
 * @param changed the rows of the new table in which a cell is not what it was
 * @param remarks what the user should know before it is applied, in sentences
 */
public record FileUpdate(String file, Table before, Draft draft, RowMap rows, int[] changed, List<String> remarks) {
    public static FileUpdate of(Dataset dataset, Path path, Progress progress) {
        Table old = dataset.table();
        boolean study = dataset.source().roles().contains(Role.CHOSEN);
        Function<Dialect, Sheet> reader = dialect -> {
            Draft written = Draft.open(path, dialect, progress);
            return (study ? written.recognised(progress) : written).sheet();
        };
        Sheet sheet = reader.apply(Dialect.GUESS);
        for (String other : sheet.sheets()) {
            if (known(old, sheet) * 2 <= old.columns().size()
                    && !other.equals(sheet.dialect().sheet())) {
                sheet = better(old, sheet, () -> reader.apply(Dialect.GUESS.withSheet(other)));
            }
        }
        return of(dataset, sheet, progress);
    }

    /** Of a workbook's sheets, the one with more of the table's columns. */
    private static Sheet better(Table old, Sheet first, Supplier<Sheet> second) {
        try {
            Sheet other = second.get();
            return known(old, other) > known(old, first) ? other : first;
        } catch (BadInputException noTable) {
            return first;
        }
    }

    private static long known(Table old, Sheet sheet) {
        return sheet.headings().stream()
                .filter(heading -> old.indexOf(heading) >= 0)
                .count();
    }

    static FileUpdate of(Dataset dataset, Sheet file, Progress progress) {
        Table old = dataset.table();
        ColumnMatch match = new ColumnMatch(dataset, old, file, progress);
        RowMap rows = match.rows().rows();
        int chosen = dataset.source().roles().indexOf(Role.CHOSEN);
        if (chosen != Source.NO_COLUMN && !match.shared().containsKey(chosen)) {
            throw new BadInputException(
                    "%s does not say what was chosen in the way that %s does. Open it as a dataset of its own."
                            .formatted(file.file(), dataset.name()));
        }
        List<Column> columns = new ArrayList<>();
        List<String> kept = new ArrayList<>();
        for (Column column : old.columns()) {
            SharedColumn shared = match.shared().get(columns.size());
            if (shared == null) {
                kept.add(column.name());
            }
            columns.add(
                    shared != null
                            ? shared.after()
                            : column.holding(
                                    rows.size(),
                                    row -> rows.was(row) == RowMap.NONE ? "" : column.text(rows.was(row))));
        }
        if (rows.added().length == rows.size()
                && dataset.source()
                        .label()
                        .filter(label -> kept.contains(label.name()))
                        .isPresent()) {
            throw new BadInputException("%s has neither the ratings nor any row of %s. Open it as a table of its own."
                    .formatted(file.file(), dataset.name()));
        }
        List<Column> added = match.added();
        columns.addAll(added);
        int[] changed = IntStream.range(0, rows.size())
                .filter(row -> rows.was(row) != RowMap.NONE
                        && !match.shared().values().stream().allMatch(column -> column.agrees(rows.was(row), row)))
                .toArray();
        List<String> by = match.rows().by();
        List<String> remarks = new ArrayList<>();
        remarks.add("Rows are matched by " + (by.isEmpty() ? "their cells" : Words.list(by)) + ".");
        remarks.addAll(match.renamed());
        if (!added.isEmpty()) {
            remarks.add("New in the file: "
                    + Words.list(added.stream().map(Column::name).toList()) + ".");
        }
        if (!kept.isEmpty()) {
            remarks.add("Not in the file, so kept as it is, and blank in new rows: " + Words.list(kept) + ".");
        }
        Rereading.pairsLost(dataset, rows).ifPresent(remarks::add);
        // The doubts that the old table has settled are left out, and the others are added again.
        List<Note> notes = file.notes().stream()
                .filter(note -> note.remedy() != Remedy.DECIMAL_MARK && note.remedy() != Remedy.DATE_ORDER)
                .toList();
        Draft draft = Rereading.of(dataset, new TableEdit("", new Table(columns), rows), notes);
        return new FileUpdate(file.file(), old, draft, rows, changed, remarks);
    }

    /** Such as "8 new, 1 changed, 1 gone, and 38 as they were." */
    public String summary() {
        int added = rows.added().length;
        return "%s new, %s changed, %s gone, %s the same."
                .formatted(
                        Words.number(added),
                        Words.number(changed.length),
                        Words.number(rows.gone().length),
                        Words.number(rows.size() - added - changed.length));
    }

    /** What the dataset is to remember of it. */
    public LastUpdate marks() {
        int[] gone = rows.gone();
        return new LastUpdate(
                file,
                before.select(IntStream.concat(Arrays.stream(changed).map(rows::was), Arrays.stream(gone))
                        .toArray()),
                IntStream.concat(Arrays.stream(changed), Arrays.stream(gone).map(any -> RowMap.NONE))
                        .toArray(),
                rows.added());
    }
}
