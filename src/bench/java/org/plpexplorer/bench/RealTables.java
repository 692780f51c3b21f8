package org.plpexplorer.bench;

import java.nio.file.Path;
import java.util.List;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Tally;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Scores;
import org.plpexplorer.task.Progress;

/** The reference tables with numbers, read as the program reads them, and their four folds. */
final class RealTables {
    static final List<String> NAMES = List.of(
            "auto-mpg",
            "windsor-houses",
            "computers",
            "candy",
            "coffee",
            "sacramento-houses",
            "used-cars",
            "diamonds",
            "credit",
            "concrete",
            "hitters",
            "colleges");
    static final int FOLDS = 4;

    private RealTables() {}

    static Examples table(String name) {
        String best = Reference.row("real/index.csv", name).get("best");
        return read(
                Reference.path("real/" + name + ".csv"),
                best.equals("highest") ? LabelOrder.of(Direction.HIGHER) : LabelOrder.of(List.of(best, "bad")));
    }

    /** A table whose last column is the label. */
    static Examples read(Path file, LabelOrder order) {
        Draft draft = Draft.open(file, Dialect.GUESS, Progress.NONE);
        return draft.withRole(draft.roles().size() - 1, Role.LABEL)
                .withOrder(order)
                .build(Progress.NONE)
                .dataset()
                .examples();
    }

    /** Holds out the rows whose number from 0 leaves the fold's when divided by four. They are tested on their own. */
    static Split fold(Examples examples, int fold) {
        return new Split(
                examples.among(row -> row % FOLDS != fold),
                examples.among(row -> row % FOLDS == fold).withoutOtherRows(),
                0);
    }

    /** The per cent of the test pairs that the test rows' scores order rightly, a tie counting half. */
    static double accuracy(Split split, double[] scores) {
        Tally tally = split.test().tally(Scores.tiers(scores));
        return 100 * (tally.correct() + tally.undecided() / 2) / tally.total();
    }
}
