package org.plpexplorer.app;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelLikelihood;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;

/**
 * The column that is the label when the user names none.
 *
 * @param reason why it is this one
 * @param rival another column that is headed like a rating when this one is not, or {@link Source#NO_COLUMN}
 */
public record DefaultLabel(int column, String reason, int rival) {
    public static Optional<DefaultLabel> of(Draft draft) {
        return among(draft, column -> true, List.of());
    }

    /**
     * The last visible column that is no name or id. If the table ends with notes, links or timestamps, it was not laid
     * out with its label last. Then only a column with a heading such as "Rating" is taken.
     *
     * @param free whether a column has no other use
     * @param known the headings that come first, because a model's label had them
     */
    public static Optional<DefaultLabel> among(Draft draft, IntPredicate free, List<String> known) {
        Sheet sheet = draft.sheet();
        for (String heading : sheet.hasHeader() ? known : List.<String>of()) {
            int column = sheet.table().indexOf(heading);
            if (column >= 0 && free.test(column)) {
                return Optional.of(new DefaultLabel(column, "as when the model was learned", Source.NO_COLUMN));
            }
        }
        int last = sheet.width() - 1;
        List<Integer> fromTheEnd = IntStream.iterate(last, column -> column >= 0, column -> column - 1)
                .filter(column -> free.test(column) && !sheet.hidden().contains(column))
                .boxed()
                .toList();
        Optional<Integer> rating = fromTheEnd.stream()
                .filter(column -> draft.lookOf(column) == LabelLikelihood.RATING)
                .findFirst();
        for (int column : fromTheEnd) {
            LabelLikelihood look = draft.lookOf(column);
            if (look == LabelLikelihood.REMARK) {
                return rating.map(at -> new DefaultLabel(at, "the last column headed like a rating", Source.NO_COLUMN));
            }
            if (look == LabelLikelihood.RATING
                    || (column == last
                            ? look == LabelLikelihood.OTHER
                            : draft.roles().get(column) == Role.ATTRIBUTE)) {
                return Optional.of(new DefaultLabel(
                        column,
                        column == last ? "the last column" : "the last column that could be one",
                        rating.filter(at -> at != column).orElse(Source.NO_COLUMN)));
            }
        }
        return Optional.empty();
    }

    /** A draft with this guess, if there is one. */
    public static Draft applied(Draft draft) {
        return of(draft)
                .map(label -> draft.withRole(label.column(), Role.LABEL))
                .orElse(draft);
    }
}
