package org.plpexplorer.data;

import java.util.List;
import java.util.Optional;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/**
 * The table from which a dataset was made. It has one row for each of the dataset's outcomes, or none at all.
 *
 * @param nameColumn the column that names the outcomes, or {@link #NO_COLUMN}
 * @param labelColumn the column that rates them, or {@link #NO_COLUMN}
 * @param labels the label of each level of the ratings, best first
 * @param notes how the file was read and what was noticed, in sentences for the user
 */
public record Source(Table table, int nameColumn, int labelColumn, List<String> labels, List<String> notes) {
    public static final int NO_COLUMN = -1;
    public static final Source NONE = new Source(Table.EMPTY, NO_COLUMN, NO_COLUMN, List.of(), List.of());

    public Source {
        labels = List.copyOf(labels);
        notes = List.copyOf(notes);
    }

    /** The column that rates the outcomes, if one does. */
    public Optional<Column> label() {
        return labelColumn == NO_COLUMN
                ? Optional.empty()
                : Optional.of(table.columns().get(labelColumn));
    }
}
