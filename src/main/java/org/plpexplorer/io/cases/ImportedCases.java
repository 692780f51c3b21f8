package org.plpexplorer.io.cases;

import java.util.List;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.io.read.table.Note;

/** A case base, and what the user should know of how it was read. */
public record ImportedCases(CaseBase base, List<Note> notes) {
    public ImportedCases {
        notes = List.copyOf(notes);
    }
}
