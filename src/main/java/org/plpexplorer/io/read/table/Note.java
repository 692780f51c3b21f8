package org.plpexplorer.io.read.table;

import java.util.List;
import org.plpexplorer.model.Remedy;

/**
 * A sentence for the user about how a file was read.
 *
 * @param warning whether the user should check it, because something was left out or is in doubt
 */
public record Note(String text, boolean warning, Remedy remedy) {
    public Note(String text, boolean warning) {
        this(text, warning, Remedy.NONE);
    }

    public static Note of(String text) {
        return new Note(text, false);
    }

    public static Note warning(String text) {
        return new Note(text, true);
    }

    public static Note warning(String text, Remedy remedy) {
        return new Note(text, true, remedy);
    }

    /** The texts of those that are warnings. */
    public static List<String> warnings(List<Note> notes) {
        return notes.stream().filter(Note::warning).map(Note::text).toList();
    }
}
