package org.plpexplorer.explain.forest;

import java.util.Locale;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Rule;
import org.plpexplorer.table.Words;

/** A forest's vote in sentences, with A for the first outcome and B for the second. */
public final class VoteWords {
    private VoteWords() {}

    public static String verdict(Vote vote, Forest forest) {
        String result = switch (vote.verdict()) {
            case BETTER -> "A beats B";
            case WORSE -> "B beats A";
            case EQUIVALENT -> "A and B are equally good";
        };
        int first = vote.groups().stream()
                .mapToInt(group -> group.forFirst().size())
                .sum();
        int second = vote.groups().stream()
                .mapToInt(group -> group.forSecond().size())
                .sum();
        String trees = "%s for A and %s for B".formatted(Words.count(first, "tree"), Words.number(second));
        if (forest.rule().sumsPoints()) {
            return String.format(
                    Locale.US,
                    "%s: %s, worth %,.2f and %,.2f points.",
                    result,
                    trees,
                    vote.firstTotal(),
                    vote.secondTotal());
        }
        return forest.rule().equals(Rule.MAJORITY)
                ? result + ": " + trees + "."
                : result + " by " + forest.rule().title()
                        + ", which counts their votes against all outcomes. Between just these two there are " + trees
                        + ".";
    }

    /** A sentence and a space, or nothing. */
    public static String abstentions(Vote vote) {
        int count = vote.abstaining().size();
        return count == 0 ? "" : Words.count(count, "tree") + (count == 1 ? " takes" : " take") + " no side. ";
    }
}
