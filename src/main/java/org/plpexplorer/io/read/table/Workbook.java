package org.plpexplorer.io.read.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.ss.util.CellAddress;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Reads one sheet of an Excel workbook. A formula gives the result that was saved with it. */
final class Workbook {
    private static final int ROWS_OF_A_COVER = 100;

    private final Book.Layout layout;
    private final Grid grid;
    private final boolean withHidden;
    private final List<String> unsaved = new ArrayList<>();
    private final List<String> hiddenRows = new ArrayList<>();

    private Workbook(Book.Layout layout, Grid grid, boolean withHidden) {
        this.layout = layout;
        this.grid = grid;
        this.withHidden = withHidden;
    }

    static Sheet read(Input input, Dialect dialect, Progress progress) {
        try {
            return read(input.name(), input.isZip() ? new Xlsx(input, progress) : new Xls(input), dialect, progress);
        } catch (BadInputException | CancellationException e) {
            throw e;
        } catch (EncryptedDocumentException e) {
            throw new BadInputException(input.name() + " is protected by a password. Save a copy without one.", e);
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(
                    input.name() + " cannot be read as an Excel workbook: it is damaged, or another kind of file."
                            + " Save the table as .xlsx or CSV.",
                    e);
        }
    }

    private static Sheet read(String file, Book book, Dialect dialect, Progress progress) throws IOException {
        List<String> names = book.tabs().stream().map(Book.Tab::name).toList();
        if (names.isEmpty()) {
            throw new IOException("no sheets");
        }
        int chosen = dialect.sheet() == null ? firstWithTable(book) : indexOf(dialect.sheet(), names, file);
        Book.Layout layout = book.layout(chosen);
        boolean withHidden = !Boolean.FALSE.equals(dialect.hiddenRows());
        Dialect used = new Dialect(
                null,
                null,
                dialect.header(),
                dialect.skip(),
                names.get(chosen),
                layout.hiddenRows().isEmpty() ? null : withHidden,
                dialect.notations());
        // A stored number always has a decimal point, whatever the language of the spreadsheet.
        Grid grid = new Grid(
                file, used.notations().contains(Notation.COMMA) ? used : used.withNotation(Notation.POINT), true);
        grid.hide(layout.hiddenColumns());
        Workbook reading = new Workbook(layout, grid, withHidden);
        Merges merges = new Merges(layout.merged(), dialect.skip() == null, reading::add, grid::note);
        book.read(chosen, row -> {
            progress.check();
            merges.add(row);
            return true;
        });
        merges.finish();
        reading.tell();
        String others = names.size() > 1 ? " The sheets are " + Words.list(names) + "." : "";
        return grid.finish("Read from the sheet " + Sheet.quoted(names.get(chosen)) + "." + others, names);
    }

    private void add(Row row) {
        if (layout.hiddenRows().get(row.number() - 1) && row.reach() > 0) {
            hiddenRows.add(Integer.toString(row.number()));
            if (!withHidden) {
                return;
            }
        }
        for (int column = 0; column < row.cells().length; column++) {
            if (row.cell(column).equals(Book.UNSAVED)) {
                unsaved.add(new CellAddress(row.number() - 1, column).formatAsString());
                row.cells()[column] = "";
            }
        }
        grid.add(row.number(), row.cells());
    }

    private void tell() {
        if (!unsaved.isEmpty()) {
            grid.note(Note.warning(
                    "No result is saved with the formula in %s, so each is blank. Open the workbook in a spreadsheet program and save it."
                            .formatted(Words.list(unsaved))));
        }
        if (!hiddenRows.isEmpty()) {
            String rows =
                    "The sheet hides %s (%s)".formatted(Words.count(hiddenRows.size(), "row"), Words.list(hiddenRows));
            grid.note(
                    withHidden
                            ? Note.warning(
                                    rows + ". Hidden rows are used unless you leave them out.", Remedy.VISIBLE_ROWS)
                            : Note.of(rows + ". Hidden rows are left out."));
        }
    }

    /** Passes over hidden sheets, and cover sheets that have no two rows of several cells. */
    private static int firstWithTable(Book book) throws IOException {
        List<Integer> visible = IntStream.range(0, book.tabs().size())
                .filter(tab -> book.tabs().get(tab).visible())
                .boxed()
                .toList();
        for (int tab : visible) {
            List<Row> rows = new ArrayList<>();
            book.read(tab, row -> rows.add(row) && rows.size() < ROWS_OF_A_COVER);
            if (rows.stream().filter(row -> row.filled() > 1).count() > 1) {
                return tab;
            }
        }
        return visible.isEmpty() ? 0 : visible.get(0);
    }

    private static int indexOf(String sheet, List<String> names, String file) {
        int named = names.stream().map(Words::key).toList().indexOf(Words.key(sheet));
        int index = named < 0 && sheet.matches("\\d{1,4}") ? Integer.parseInt(sheet) - 1 : named;
        if (index < 0 || index >= names.size()) {
            throw new BadInputException(
                    "%s has no sheet %s. Its sheets are %s.".formatted(file, Sheet.quoted(sheet), Words.list(names)));
        }
        return index;
    }
}
