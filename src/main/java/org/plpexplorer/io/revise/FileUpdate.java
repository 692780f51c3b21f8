package org.plpexplorer.io.revise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Original;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Limits;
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
 * A newer version of a dataset's table, and how it differs. The file's rows take the place of the old ones, but a {@link Merge}
 * keeps what was done by hand. A column that the file lacks stays, since it may hold the user's own notes or ratings, and
 * models may need it.
 *
 * @param before the table as it is
 * @param draft the new table, read as the old one was
 * @param changed the rows of the new table in which a cell is not what it was
 * @param remarks what the user should know before it is applied, in sentences
 * @param own what becomes of the changes that were made by hand, in sentences; empty if there are none
 * @param overruled by row of the new table, the headings under which the file replaces what was typed
 * @param original the file, with a column for each of the new table's
 */
public record FileUpdate(
        String file,
        Table before,
        Draft draft,
        RowMap rows,
        int[] changed,
        List<String> remarks,
        String own,
        IntFunction<List<String>> overruled,
        Original original) {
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
        Original original = Original.of(dataset);
        ColumnMatch match = new ColumnMatch(dataset, old, original, file, progress);
        Merge merge = new Merge(old, original, match);
        RowMap rows = merge.rows();
        int chosen = dataset.source().roles().indexOf(Role.CHOSEN);
        if (chosen != Source.NO_COLUMN && !match.shared().containsKey(chosen)) {
            throw new BadInputException(
                    "%s does not say what was chosen in the way that %s does. Open it as a dataset of its own."
                            .formatted(file.file(), dataset.name()));
        }
        List<String> kept = IntStream.range(0, old.columns().size())
                .filter(column -> !match.shared().containsKey(column))
                .mapToObj(column -> old.columns().get(column).name())
                .toList();
        if (rows.size() == 0) {
            throw new BadInputException(
                    file.file() + " has only rows that you have deleted. Open it as a table of its own.");
        }
        Limits.check("The table", rows.size(), Limits.ROWS, "rows");
        if (!merge.overlaps()
                && dataset.source()
                        .label()
                        .filter(label -> kept.contains(label.name()))
                        .isPresent()) {
            throw new BadInputException("%s has neither the ratings nor any row of %s. Open it as a table of its own."
                    .formatted(file.file(), dataset.name()));
        }
        List<Column> added = match.added().stream()
                .filter(column -> !original.isDeleted(column.name()))
                .toList();
        List<String> deleted =
                file.headings().stream().filter(original::isDeleted).toList();
        List<String> by = merge.by();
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
        if (!deleted.isEmpty()) {
            remarks.add("Left out, since you deleted it: " + Words.list(deleted) + ".");
        }
        Rereading.pairsLost(dataset, rows).ifPresent(remarks::add);
        // The file's doubts about notations are dropped: rereading raises again those that the old table does not
        // settle.
        List<Note> notes = file.notes().stream()
                .filter(note -> note.remedy() != Remedy.DECIMAL_MARK && note.remedy() != Remedy.DATE_ORDER)
                .toList();
        Draft draft = Rereading.of(dataset, new TableEdit("", merge.table(added), rows), notes);
        return new FileUpdate(
                file.file(),
                old,
                draft,
                rows,
                merge.changed(),
                remarks,
                Stream.concat(merge.kept().stream(), merge.lost().stream()).collect(Collectors.joining(" ")),
                merge::overruled,
                merge.next(added));
    }

    /** Such as "8 new, 1 changed, 1 gone, 38 the same." */
    public String summary() {
        int added = rows.added().length;
        return "%s new, %s changed, %s gone, %s the same."
                .formatted(
                        Words.number(added),
                        Words.number(changed.length),
                        Words.number(rows.gone().length),
                        Words.number(rows.size() - added - changed.length));
    }

    /** The new table's source, with what it is to remember of this update. Its columns may have been renamed meanwhile. */
    public Source rememberedIn(Source source) {
        List<Column> named = IntStream.range(0, original.table().columns().size())
                .mapToObj(at -> original.table()
                        .columns()
                        .get(at)
                        .named(source.table().columns().get(at).name()))
                .toList();
        return source.withUpdate(marks())
                .withOriginal(new Original(new Table(named), original.rows(), original.deletedColumns()));
    }

    private LastUpdate marks() {
        int[] gone = rows.gone();
        return new LastUpdate(
                file,
                before.select(IntStream.concat(Arrays.stream(changed).map(rows::was), Arrays.stream(gone))
                        .toArray()),
                IntStream.concat(Arrays.stream(changed), Arrays.stream(gone).map(any -> RowMap.NONE))
                        .boxed()
                        .toList(),
                Arrays.stream(rows.added()).boxed().toList());
    }
}
