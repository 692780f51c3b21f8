package org.plpexplorer.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/** The boosted forest and the additive model on the reference tables with numbers, beside the peers' figures that come with them. */
public final class NumbersBench {
    private static final List<Settings.Ensemble> OURS = List.of(Settings.Ensemble.BOOSTED, Settings.Ensemble.ADDITIVE);
    private static final List<String> PEERS =
            List.of("linear", "random_forest", "extra_trees", "lightgbm", "xgboost_tuned");

    private NumbersBench() {}

    public static void main(String[] arguments) {
        System.out.println(
                "| Table | Boosted forest | Additive model | Ridge | Random forest | Extra trees | LightGBM | XGBoost | Best peer |");
        double[] means = new double[OURS.size() + PEERS.size() + 1];
        double[] seconds = new double[OURS.size()];
        for (String name : RealTables.NAMES) {
            Examples examples = RealTables.table(name);
            Map<String, String> peers = Reference.row("expected/real.csv", name);
            double[] row = new double[means.length];
            for (int fold = 0; fold < RealTables.FOLDS; fold++) {
                Split split = RealTables.fold(examples, fold);
                for (int i = 0; i < OURS.size(); i++) {
                    long start = System.nanoTime();
                    Forest forest = BoostBench.learn(OURS.get(i), split.train(), 1);
                    seconds[i] += (System.nanoTime() - start) / 1e9 / RealTables.FOLDS / RealTables.NAMES.size();
                    row[i] += RealTables.accuracy(
                                    split, forest.scores(split.test().outcomes(), Progress.NONE))
                            / RealTables.FOLDS;
                }
            }
            for (int i = 0; i < PEERS.size(); i++) {
                row[OURS.size() + i] = Double.parseDouble(peers.get(PEERS.get(i)));
            }
            row[row.length - 1] = Arrays.stream(row).skip(OURS.size()).max().orElseThrow();
            print(name, row);
            Arrays.setAll(means, i -> means[i] + row[i] / RealTables.NAMES.size());
        }
        print("Mean", means);
        System.out.printf(
                "Mean time to learn: boosted %.1f ms, additive %.1f ms%n", 1000 * seconds[0], 1000 * seconds[1]);
    }

    private static void print(String name, double[] row) {
        System.out.println(Arrays.stream(row)
                .mapToObj("%.2f"::formatted)
                .collect(Collectors.joining(" | ", "| " + name + " | ", " |")));
    }
}
