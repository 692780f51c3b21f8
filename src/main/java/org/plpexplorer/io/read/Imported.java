package org.plpexplorer.io.read;

import java.util.List;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.table.Note;

/** A dataset, and what the user should know of how it was made. */
public record Imported(Dataset dataset, List<Note> notes) {
    public List<String> warnings() {
        return Note.warnings(notes);
    }
}
