package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.util.List;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.model.Remedy;

/** Adds to a message, which the window may show too, the option that answers it. */
final class Hints {
    private Hints() {}

    static String added(String message, Remedy remedy) {
        String options = switch (remedy) {
            case NONE -> "";
            case ENCODING -> "--encoding NAME";
            case DECIMAL_MARK -> "--decimal point or --decimal comma";
            case DATE_ORDER -> "--dates dmy or --dates mdy";
            case VISIBLE_ROWS -> "--visible-rows";
            case IGNORE_COLUMN -> "--ignore COLUMN";
            case USE_COLUMN -> "--use COLUMN to learn from one, or --ignore COLUMN to confirm";
            case STUDY -> "--task COLUMN and --chosen COLUMN, or for ratings --label COLUMN";
            case LABEL -> "--label COLUMN";
            case LABEL_LIST -> "--order BEST,...,WORST, or choose another column with --label";
            case LABEL_LIST_OR_END ->
                "--order BEST,...,WORST or --best highest|lowest, or choose another column with --label";
            case PAIR_COLUMNS -> "--pair-columns PART,...";
        };
        return options.isEmpty() ? message : message + " Give " + options + ".";
    }

    /** Prints those notes that are warnings. */
    static void warn(List<Note> notes, PrintWriter err) {
        notes.stream()
                .filter(Note::warning)
                .forEach(note -> err.println("Warning: " + added(note.text(), note.remedy())));
        err.flush();
    }
}
