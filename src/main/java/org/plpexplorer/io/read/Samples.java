package org.plpexplorer.io.read;

import java.util.List;
import org.plpexplorer.io.read.values.Direction;

/** The datasets that are built into the program. Their origin is in sample-data/README.md. */
public final class Samples {
    private Samples() {}

    public static List<Sample> all() {
        return List.of(
                new Sample(
                        "cars",
                        "The paper's cars",
                        "36 cars, ranked by the tree in the paper's Figure 1",
                        LabelOrder.of(Direction.LOWER),
                        List.of("Figure 1")),
                new Sample(
                        "cars",
                        "Four kinds of tree",
                        "For teaching: a small tree of each of the paper's classes",
                        LabelOrder.UNKNOWN,
                        List.of("UIUP", "UICP", "CIUP", "CICP")),
                new Sample(
                        "used-cars",
                        "Buying a used car",
                        "40 made-up listings, with no rating: the interview asks you",
                        LabelOrder.UNKNOWN),
                new Sample(
                        "auto-mpg",
                        "Auto MPG",
                        "406 real cars of 1970 to 1982; more miles per gallon is better",
                        LabelOrder.of(Direction.HIGHER)),
                new Sample(
                        "wine",
                        "Wine",
                        "178 Italian wines; as in the paper, cultivar 1 comes before 2 and 3",
                        LabelOrder.of(Direction.LOWER)),
                new Sample(
                        "german-credit",
                        "German credit",
                        "1,000 loan applicants, each a good or a bad risk",
                        LabelOrder.of(List.of("good", "bad"))),
                new Sample(
                        "tic-tac-toe",
                        "Tic-tac-toe",
                        "All 958 final boards; a win for x is better",
                        LabelOrder.of(List.of("yes", "no"))),
                new Sample(
                        "crackers",
                        "Crackers",
                        "3,292 real purchases by 136 households: who is loyal, and who goes by price?",
                        LabelOrder.UNKNOWN));
    }
}
