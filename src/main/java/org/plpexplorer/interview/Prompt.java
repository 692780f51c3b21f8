package org.plpexplorer.interview;

import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/** Two different outcomes to choose between. */
public record Prompt(Outcome first, Outcome second) {
    public static Prompt betterFirst(Judgment judgment) {
        Prompt pair = new Prompt(judgment.first(), judgment.second());
        return judgment.verdict() == Verdict.WORSE ? pair.swapped() : pair;
    }

    /** Whether it has been asked, or holds an outcome that would not do. */
    boolean isAnsweredBy(Judgment answer) {
        return answer.isAbout(first, second)
                || (answer.kind() == Judgment.Kind.NEITHER
                        && Stream.of(answer.first(), answer.second()).anyMatch(List.of(first, second)::contains));
    }

    public boolean differsIn(int attribute) {
        return first.differsFrom(second, attribute);
    }

    public Prompt swapped() {
        return new Prompt(second, first);
    }
}
