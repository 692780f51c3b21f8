package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.table.Values;

/**
 * Which labels are better: a list, or an end of their scale. It is never guessed.
 *
 * @param listed the labels best first, or none
 */
public record LabelOrder(List<String> listed, Direction best) {
    public static final LabelOrder UNKNOWN = new LabelOrder(List.of(), Direction.UNKNOWN);

    public LabelOrder {
        listed = List.copyOf(listed);
    }

    public static LabelOrder of(List<String> bestFirst) {
        return new LabelOrder(bestFirst, Direction.UNKNOWN);
    }

    public static LabelOrder of(Direction best) {
        return new LabelOrder(List.of(), best);
    }

    /** The order by which a dataset was rated: an end of the scale if it follows one, so that new labels find their place. */
    public static LabelOrder of(Source source) {
        List<String> bestFirst = source.labels();
        List<String> scale = source.label()
                .map(column -> Values.of(column, List.of()))
                .map(values -> values.names().subList(0, values.ordered()))
                .orElse(List.of());
        List<String> falling = new ArrayList<>(scale);
        Collections.reverse(falling);
        if (bestFirst.size() > 1 && (bestFirst.equals(scale) || bestFirst.equals(falling))) {
            return of(bestFirst.equals(scale) ? Direction.LOWER : Direction.HIGHER);
        }
        return of(bestFirst);
    }

    public boolean isKnown() {
        return !equals(UNKNOWN);
    }
}
