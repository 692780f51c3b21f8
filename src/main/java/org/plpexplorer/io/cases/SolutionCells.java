package org.plpexplorer.io.cases;

import java.util.HashMap;
import java.util.Map;
import org.plpexplorer.cases.space.ItemLists;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Values;

/** Reads cells as solutions, each different text once. */
final class SolutionCells {
    private final SolutionSpace space;
    private final Map<String, Solution> parsed = new HashMap<>();

    SolutionCells(SolutionSpace space) {
        this.space = space;
    }

    Solution at(Sheet sheet, int row, int column) {
        String text = Values.clean(sheet.column(column).text(row));
        if (text.isEmpty()) {
            throw sheet.errorAt(
                    row,
                    column,
                    "the solution is missing."
                            + (space instanceof Subsets ? " Write " + ItemLists.NOTHING + " for the empty set." : ""));
        }
        try {
            return parsed.computeIfAbsent(text, space::parse);
        } catch (BadInputException problem) {
            throw new BadInputException(sheet.place(row, column) + ": " + problem.getMessage(), problem);
        }
    }
}
