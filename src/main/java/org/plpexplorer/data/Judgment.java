package org.plpexplorer.data;

import java.util.List;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/**
 * What the user said about two outcomes. They need not be rows of the table.
 *
 * @param verdict says nothing unless the two were {@linkplain #compares compared}
 * @param firstRow the id of the row that the first outcome is, or {@link NamedOutcome#NO_ROW}
 * @param reason the name of the attribute that decided, or the empty string
 * @param formerNames for each of the two, the name of the row that it was until that changed or went, or the empty string
 */
public record Judgment(
        Outcome first,
        Outcome second,
        Verdict verdict,
        int firstRow,
        int secondRow,
        Kind kind,
        String reason,
        List<String> formerNames) {

    /** What came of asking. */
    public enum Kind {
        COMPARED,
        /** Compared on the user's own initiative, against a model, and so hardly a slip. */
        CORRECTED,
        /** Neither of the two would do. */
        NEITHER,
        SKIPPED
    }

    public Judgment {
        formerNames = List.copyOf(formerNames);
    }

    public Judgment(Outcome first, Outcome second, Verdict verdict) {
        this(first, second, verdict, NamedOutcome.NO_ROW, NamedOutcome.NO_ROW, Kind.COMPARED, "", List.of("", ""));
    }

    public static Judgment of(NamedOutcome first, NamedOutcome second, Verdict verdict) {
        return new Judgment(first.outcome(), second.outcome(), verdict).onRows(first.row(), second.row());
    }

    /** The same answer with the outcomes described otherwise. */
    public Judgment about(Outcome newFirst, Outcome newSecond) {
        return new Judgment(newFirst, newSecond, verdict, firstRow, secondRow, kind, reason, formerNames);
    }

    public Judgment onRows(int newFirstRow, int newSecondRow) {
        return new Judgment(first, second, verdict, newFirstRow, newSecondRow, kind, reason, formerNames);
    }

    public Judgment as(Kind newKind) {
        return new Judgment(first, second, verdict, firstRow, secondRow, newKind, reason, formerNames);
    }

    public Judgment because(String attribute) {
        return new Judgment(first, second, verdict, firstRow, secondRow, kind, attribute, formerNames);
    }

    Judgment formerly(String firstName, String secondName) {
        return new Judgment(first, second, verdict, firstRow, secondRow, kind, reason, List.of(firstName, secondName));
    }

    public boolean compares() {
        return kind == Kind.COMPARED || kind == Kind.CORRECTED;
    }

    /** Whether it is about two outcomes, in either order. */
    public boolean isAbout(Outcome one, Outcome other) {
        return (first.equals(one) && second.equals(other)) || (first.equals(other) && second.equals(one));
    }
}
