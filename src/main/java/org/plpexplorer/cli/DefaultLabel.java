package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import org.plpexplorer.analysis.CommandWords;
import org.plpexplorer.data.Source;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelLikelihood;
import org.plpexplorer.io.read.Role;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * The column that is the label when the user names none.
 *
 * @param reason why it is this one
 * @param rival another column that is headed like a rating when this one is not, or {@link Source#NO_COLUMN}
 */
record DefaultLabel(Draft draft, int column, String reason, int rival) {
    /**
     * The label of the model if the table has it, and otherwise the last column that is no name or id.
     *
     * @param free the columns that have no other use, from the left
     * @param known the heading of the model's label, or the empty string
     * @param forModel whether the table is for a model that exists, and so may have been written by {@code plp rank}
     */
    static DefaultLabel among(Draft draft, List<Integer> free, String known, boolean forModel) {
        Sheet sheet = draft.sheet();
        if (!known.isEmpty() && sheet.hasHeader()) {
            for (String heading : List.of(known + Ranking.INPUT, known)) {
                if (free.contains(sheet.table().indexOf(heading))) {
                    return new DefaultLabel(
                            draft, sheet.table().indexOf(heading), "as when the model was learned", Source.NO_COLUMN);
                }
            }
        }
        int last = sheet.width() - 1;
        List<Integer> ratings = free.stream()
                .filter(column -> draft.lookOf(column) == LabelLikelihood.RATING)
                .toList();
        boolean ranked =
                forModel && ratings.size() > 1 && sheet.column(last).name().equals("rank");
        int column = free.stream()
                .filter(at -> at == last
                        ? !ranked && draft.lookOf(at) != LabelLikelihood.NAME
                        : draft.roles().get(at) == Role.ATTRIBUTE || ratings.contains(at))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new BadInputException(
                        "%s has no column left for the label. Add one, name one with --label, or give --pairs. Its columns are %s."
                                .formatted(sheet.file(), Words.list(sheet.headings()))));
        return new DefaultLabel(
                draft,
                column,
                column == last ? "the last column" : "the last column that could be one",
                ratings.isEmpty() || ratings.contains(column) ? Source.NO_COLUMN : ratings.get(ratings.size() - 1));
    }

    /** Says which column it is, and warns of a likelier one. */
    void tell(Consumer<String> told, PrintWriter warnings) {
        told.accept("The label is %s, %s.".formatted(heading(column), reason));
        if (rival != Source.NO_COLUMN) {
            warnings.println("Warning: %s looks more like a rating than %s. If it is the label, give %s."
                    .formatted(heading(rival), heading(column), option(rival)));
        }
    }

    /** As {@link #tell}, but stops where the column is plainly no rating and another plainly is. */
    void insist(Consumer<String> told, PrintWriter warnings) {
        if (rival != Source.NO_COLUMN && draft.lookOf(column) == LabelLikelihood.REMARK) {
            throw new BadInputException(
                    "%s: the label would be %s, %s, but that does not look like a rating. Give %s, or %s if it is one."
                            .formatted(draft.sheet().file(), heading(column), reason, option(rival), option(column)));
        }
        tell(told, warnings);
    }

    private String heading(int at) {
        return Sheet.quoted(draft.sheet().column(at).name());
    }

    private String option(int at) {
        return CommandWords.line(List.of("--label", draft.sheet().column(at).name()));
    }
}
