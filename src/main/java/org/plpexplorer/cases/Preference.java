package org.plpexplorer.cases;

import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.model.BadInputException;

/** For some problem, one solution is better than another. */
public record Preference(Solution better, Solution worse) {
    public Preference {
        if (better.equals(worse)) {
            throw new BadInputException("A solution cannot be better than itself. Choose two different ones.");
        }
    }

    /** How much nearer the better solution is to an ideal than the worse one; negative if that ideal contradicts it. */
    public double margin(SolutionSpace space, Solution ideal) {
        return space.distance(worse, ideal) - space.distance(better, ideal);
    }
}
