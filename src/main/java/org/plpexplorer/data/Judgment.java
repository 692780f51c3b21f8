package org.plpexplorer.data;

import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/**
 * The user's own answer about two outcomes. They need not be rows of the table.
 *
 * @param firstRow the id of the row that the first outcome is, or {@link NamedOutcome#NO_ROW}
 */
public record Judgment(Outcome first, Outcome second, Verdict verdict, int firstRow, int secondRow) {
    public Judgment(Outcome first, Outcome second, Verdict verdict) {
        this(first, second, verdict, NamedOutcome.NO_ROW, NamedOutcome.NO_ROW);
    }

    public static Judgment of(NamedOutcome first, NamedOutcome second, Verdict verdict) {
        return new Judgment(first.outcome(), second.outcome(), verdict, first.row(), second.row());
    }

    /** The same answer with the outcomes described otherwise. */
    public Judgment about(Outcome newFirst, Outcome newSecond) {
        return new Judgment(newFirst, newSecond, verdict, firstRow, secondRow);
    }
}
