package org.plpexplorer.interview;

import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/** Two different outcomes to choose between. */
public record Prompt(Outcome first, Outcome second) {
    public static Prompt of(Judgment judgment) {
        return new Prompt(judgment.first(), judgment.second());
    }

    public Judgment answered(Verdict verdict) {
        return new Judgment(first, second, verdict);
    }

    public boolean differsIn(int attribute) {
        return first.differsFrom(second, attribute);
    }

    public Prompt swapped() {
        return new Prompt(second, first);
    }
}
