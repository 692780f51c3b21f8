package org.plpexplorer.io.revise;

import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Original;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/**
 * Remembers which of its file's columns the user has deleted from a table, so that an update does not bring them back.
 * Each is one of the notes on how the table was read, which are saved with it. So the wording must stay as it is.
 */
final class DeletedColumns {
    private static final String START = "Deleted here, and left out of updates: ";

    private DeletedColumns() {}

    static boolean has(Dataset dataset, String heading) {
        return dataset.source().notes().stream().anyMatch(note -> isAbout(note, heading));
    }

    /** The notes for a dataset's next table. A column that is added again under its heading is no longer deleted. */
    static Stream<Note> notes(Dataset dataset, Table next) {
        Stream<String> earlier = dataset.source().notes().stream()
                .filter(note -> note.startsWith(START)
                        && next.columns().stream().noneMatch(column -> isAbout(note, column.name())));
        Stream<String> now = dataset.source().table().columns().stream()
                .filter(column -> next.indexOf(column.name()) < 0 && wasInFile(dataset, column))
                .map(column -> START + column.name());
        return Stream.concat(earlier, now).map(Note::of);
    }

    /** A column that was added by hand is blank in the original. */
    private static boolean wasInFile(Dataset dataset, Column column) {
        return dataset.source().original().equals(Original.NONE)
                || !dataset.source().original().column(column).isBlank();
    }

    private static boolean isAbout(String note, String heading) {
        return Words.key(note).equals(Words.key(START + heading));
    }
}
