package org.plpexplorer.analysis.interview;

import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/** Two different outcomes to choose between. */
public record Question(Outcome first, Outcome second) {
    public static Question of(Judgment judgment) {
        return new Question(judgment.first(), judgment.second());
    }

    public Judgment answered(Verdict verdict) {
        return new Judgment(first, second, verdict);
    }

    public boolean differsIn(int attribute) {
        return first.get(attribute) != second.get(attribute);
    }

    public Question swapped() {
        return new Question(second, first);
    }
}
