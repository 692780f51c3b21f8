package org.plpexplorer.cases.infer;

import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The method that a user asks for, before it has seen any cases.
 *
 * @param neighbours how many to use; 0 means 3 for the slides' method and its own choice for the tuned one
 */
public record MethodChoice(Kind kind, int neighbours) {
    public static final MethodChoice TUNED = new MethodChoice(Kind.TUNED, 0);
    public static final MethodChoice SLIDES = new MethodChoice(Kind.SLIDES, 0);

    private static final int MAX_NEIGHBOURS = 10_000;

    public enum Kind {
        TUNED,
        SLIDES
    }

    public MethodChoice {
        if (neighbours < 0 || neighbours > MAX_NEIGHBOURS) {
            throw new BadInputException(
                    "The number of neighbours must be between 1 and " + Words.number(MAX_NEIGHBOURS) + ".");
        }
    }

    /** The slow step. Keep its result while answers are added, and fit again when there are many new ones. */
    public Method fit(CaseBase base, Progress progress) {
        return kind == Kind.SLIDES
                ? new SlidesMethod(neighbours == 0 ? 3 : neighbours)
                : Tuner.fit(
                        base.withCases(
                                base.cases().stream().filter(Case::informative).toList()),
                        neighbours,
                        progress);
    }

    public String words() {
        return kind == Kind.SLIDES ? "The slides' method" : "Tuned method";
    }
}
