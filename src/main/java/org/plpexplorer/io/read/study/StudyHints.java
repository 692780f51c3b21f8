package org.plpexplorer.io.read.study;

import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Role;

/**
 * What the user has said of a study. The columns are those of the table as it is written.
 *
 * @param shape null to find it
 * @param chosen the column of choices, or {@link #GUESS}
 * @param task the column that tells the tasks apart, or {@link #GUESS}
 * @param person the column that tells people apart, {@link #GUESS}, or {@link #ABSENT}
 */
public record StudyHints(@Nullable Layout shape, int chosen, int task, int person) {
    public static final int GUESS = -1;
    public static final int ABSENT = -2;
    public static final StudyHints NONE = new StudyHints(null, GUESS, GUESS, GUESS);

    /** What a row of the file stands for. */
    public enum Layout {
        ALTERNATIVES,
        TASKS
    }

    public StudyHints shaped(Layout layout) {
        return new StudyHints(layout, chosen, task, person);
    }

    public int of(Role role) {
        return role == Role.CHOSEN ? chosen : role == Role.GROUP ? task : person;
    }

    /** With the column of the choices, the tasks or the people. */
    public StudyHints with(Role role, int column) {
        return new StudyHints(
                shape,
                role == Role.CHOSEN ? column : chosen,
                role == Role.GROUP ? column : task,
                role == Role.PERSON ? column : person);
    }

    /** Whether the user has said that the table is a study. */
    boolean insists() {
        return shape != null || chosen != GUESS || task != GUESS;
    }
}
