package org.plpexplorer.interview;

import java.util.List;
import org.plpexplorer.data.Judgment;

/** Answers that cannot all hold, though they could without any one of them. Those of a cycle are in its order. */
public record Contradiction(Kind kind, List<Judgment> answers) {
    /** Why they cannot all hold. */
    public enum Kind {
        /** They lead from an outcome back to itself, so no ranking at all fits them. */
        CYCLE,
        /** A tree fits them, but none that keeps to the pins. */
        PINS,
        NO_TREE
    }

    public Contradiction {
        answers = List.copyOf(answers);
    }
}
