package org.plpexplorer.io.read.table;

import java.util.List;

/**
 * A sentence for the user about how a file was read.
 *
 * @param warning whether the user should check it, because something was left out or is in doubt
 */
public record Note(String text, boolean warning) {
    public static Note of(String text) {
        return new Note(text, false);
    }

    public static Note warning(String text) {
        return new Note(text, true);
    }

    /** A message of the readers for the window, which has a control for each option that they name in brackets. */
    public static String withoutOptions(String message) {
        return message.replaceAll(" \\(--[a-z-]+\\)", "");
    }

    /** The texts of those that are warnings. */
    public static List<String> warnings(List<Note> notes) {
        return notes.stream().filter(Note::warning).map(Note::text).toList();
    }
}
