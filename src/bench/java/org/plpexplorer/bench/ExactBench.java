package org.plpexplorer.bench;

import java.util.ArrayList;
import java.util.List;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/** Exact learning from all pairs of each reference table: the time for each class, and CIUP's gap after 10 s. */
public final class ExactBench {
    private ExactBench() {}

    public static void main(String[] args) {
        System.out.println("table  UIUP ms  UICP-1 ms  CICP ms   CIUP s  CIUP correct  CIUP gap");
        for (String table : Reference.TABLES) {
            Examples examples = Reference.table(table);
            System.out.printf("%-5s", table);
            for (Shape shape : List.of(Shape.UIUP, Shape.UICP, Shape.CICP)) {
                if (!learn(shape, examples).optimal()) {
                    throw new IllegalStateException(shape + " is not proved on " + table);
                }
                System.out.printf(" %9.2f", 1e3 * Stopwatch.median(9, () -> learn(shape, examples)));
            }
            List<Learned<Tree>> ciup = new ArrayList<>();
            double seconds = Stopwatch.once(() -> ciup.add(learn(Shape.CIUP_BFS, examples)));
            System.out.printf(
                    " %8.2f %13.0f %9.0f%n",
                    seconds,
                    examples.tally(ciup.get(0).model().tiers(examples.outcomes()))
                            .correct(),
                    ciup.get(0).gap().orElseThrow());
        }
    }

    private static Learned<Tree> learn(Shape shape, Examples examples) {
        return Fixtures.learner(Settings.of(shape, Settings.Method.EXACT).withTimeLimit(10))
                .learn(examples, 1, Progress.NONE);
    }
}
