package org.plpexplorer.bench;

import java.util.List;
import java.util.Locale;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.table.Words;

/** How often the 95% margin holds a learned model's true accuracy. {@code src/bench/run MarginBench [TABLES]} */
public final class MarginBench {
    private MarginBench() {}

    public static void main(String[] arguments) {
        int tables = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 200;
        List<Settings> learners = List.of(
                Settings.of(Shape.UIUP, Settings.Method.GREEDY),
                Settings.DEFAULT.asForest(Settings.Ensemble.ADDITIVE, 0),
                Settings.DEFAULT);
        for (Settings settings :
                learners.subList(0, arguments.length > 1 ? Integer.parseInt(arguments[1]) : learners.size())) {
            for (int items : new int[] {60, 300}) {
                StringBuilder line = new StringBuilder(settings.title() + ", " + items + " items:");
                for (Coverage.Design design : Coverage.Design.values()) {
                    Coverage coverage = Coverage.of(design, items, settings, Protocol.CV, tables);
                    line.append(String.format(
                            Locale.US,
                            " %s %.0f%% (± %.1f)",
                            Words.key(design.name()),
                            100 * coverage.share(),
                            100 * coverage.meanMargin()));
                }
                System.out.println(line);
            }
        }
    }
}
