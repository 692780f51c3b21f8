package org.plpexplorer.data;

import java.util.List;
import java.util.Optional;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/**
 * The table from which a dataset was made. It has one row for each of the dataset's outcomes, or none at all.
 *
 * @param roles by column, what it is for. Whether it is an attribute or ignored is for the dataset's domain to say.
 * @param labels the label of each level of the ratings, best first
 * @param notes how the file was read and what was noticed, in sentences for the user
 * @param original what the table was before it was changed by hand
 */
public record Source(
        Table table, List<Role> roles, List<String> labels, List<String> notes, LastUpdate update, Original original) {
    public static final int NO_COLUMN = -1;
    public static final Source NONE = new Source(Table.EMPTY, List.of(), List.of(), List.of(), LastUpdate.NONE);

    public Source {
        roles = List.copyOf(roles);
        labels = List.copyOf(labels);
        notes = List.copyOf(notes);
        update = update.isEmpty() ? LastUpdate.NONE : update;
    }

    /** A table as its file has it. */
    public Source(Table table, List<Role> roles, List<String> labels, List<String> notes, LastUpdate update) {
        this(table, roles, labels, notes, update, Original.NONE);
    }

    /** The column that names the outcomes, or {@link #NO_COLUMN}. */
    public int nameColumn() {
        return roles.indexOf(Role.NAME);
    }

    /** The column that rates them, or {@link #NO_COLUMN}. */
    public int labelColumn() {
        return roles.indexOf(Role.LABEL);
    }

    /** The column that rates the outcomes, if one does. */
    public Optional<Column> label() {
        return labelColumn() == NO_COLUMN
                ? Optional.empty()
                : Optional.of(table.columns().get(labelColumn()));
    }

    public Source withUpdate(LastUpdate newUpdate) {
        return new Source(table, roles, labels, notes, newUpdate, original);
    }

    public Source withOriginal(Original newOriginal) {
        return new Source(
                table,
                roles,
                labels,
                notes,
                update,
                newOriginal.differsFrom(table) ? newOriginal.beside(table) : Original.NONE);
    }

    /** With another heading for a column, if there is such a column. The heading of a different column is refused. */
    public Source renamed(String heading, String newHeading) {
        int holder = table.indexOf(newHeading);
        if (holder >= 0 && holder != table.indexOf(heading)) {
            throw new BadInputException(
                    "The table has a column called \"" + newHeading + "\" already. Choose another name.");
        }
        return new Source(
                table.renamed(heading, newHeading),
                roles,
                labels,
                notes,
                new LastUpdate(
                        update.file(), update.before().renamed(heading, newHeading), update.rows(), update.added()),
                original.renamed(heading, newHeading));
    }
}
