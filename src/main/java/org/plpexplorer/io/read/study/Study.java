package org.plpexplorer.io.read.study;

import java.util.Map;
import java.util.Optional;
import org.plpexplorer.io.read.study.StudyHints.Layout;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.task.Progress;

/** What a table turns out to be, if it is or may be a choice study. */
public sealed interface Study {
    /**
     * A study that was understood.
     *
     * @param layout that of the file
     * @param sheet the study with a row for each alternative
     * @param roles by column of that sheet, the roles that the study settles
     */
    record Found(Layout layout, Sheet sheet, Map<Integer, Role> roles) implements Study {
        @Override
        public Map<Integer, Role> rolesAsWritten() {
            return layout == Layout.ALTERNATIVES ? roles : Map.of();
        }
    }

    /** A table that may be a study, with what the user must say before it is read in any way. */
    record Unclear(String question, Map<Integer, Role> roles) implements Study {
        Unclear(String question) {
            this(question, Map.of());
        }

        @Override
        public Map<Integer, Role> rolesAsWritten() {
            return roles;
        }
    }

    /** By column of the table as it is written, the roles that are known or likely. */
    Map<Integer, Role> rolesAsWritten();

    /** Looks for a study with a row for each task, and then for one with a row for each alternative. */
    static Optional<Study> in(Sheet sheet, StudyHints hints, Progress progress) {
        if (hints.shape() == Layout.TASKS || (hints.shape() == null && hints.task() == StudyHints.GUESS)) {
            Optional<Study> wide = new TaskRows(sheet, hints).find(progress);
            if (wide.isPresent()) {
                return wide;
            }
        }
        return hints.shape() == Layout.TASKS
                ? Optional.of(
                        new Unclear(
                                sheet.file()
                                        + " has no headings such as price1 and price2, or price.bus and price.car, together with a column that says which was chosen."))
                : new AlternativeRows(sheet, hints).find(progress);
    }
}
