package org.plpexplorer.io.read;

import java.util.List;
import org.plpexplorer.io.read.values.Direction;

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

    public boolean isKnown() {
        return !equals(UNKNOWN);
    }
}
