package org.plpexplorer.ui.importing;

import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.study.Study;
import org.plpexplorer.io.read.study.StudyHints;
import org.plpexplorer.task.Progress;

/**
 * How a table was searched for a choice study, so that it can be searched again with what the user says.
 *
 * @param written the table as its file has it
 * @param study null if there is none, or the user has said so
 */
record StudyLook(Draft written, StudyHints hints, @Nullable Study study) {
    static StudyLook none(Draft written) {
        return new StudyLook(written, StudyHints.NONE, null);
    }

    static StudyLook at(Draft written, StudyHints hints, Progress progress) {
        return new StudyLook(written, hints, written.study(hints, progress).orElse(null));
    }

    /** The plan for the study if it is clear, and otherwise the table as it is written. */
    Draft draft() {
        return study instanceof Study.Found found ? written.as(found) : written;
    }

    /** What the user must answer first, or the empty string. */
    String question() {
        return study instanceof Study.Unclear unclear ? unclear.question() : "";
    }

    StudyHints.@Nullable Layout layout() {
        return study instanceof Study.Found found ? found.layout() : hints.shape();
    }
}
