package org.plpexplorer.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/** The boosted forest and the additive model beside four peers, on the reference tables with numbers. */
public final class NumbersBench {
    private static final List<Settings.Ensemble> OURS = List.of(Settings.Ensemble.BOOSTED, Settings.Ensemble.ADDITIVE);
    private static final List<String> PEERS = List.of("ridge", "forest", "lightgbm", "slow");

    private NumbersBench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println(
                "| Table | Boosted forest | Additive model | Ridge | Random forest | LightGBM | LightGBM, slow | Best peer |");
        double[] means = new double[OURS.size() + PEERS.size() + 1];
        double[] seconds = new double[OURS.size()];
        for (String name : RealTables.NAMES) {
            Examples examples = RealTables.table(name);
            List<PythonPeers.Result> peers = PythonPeers.run(examples, RealTables.FOLDS, 1, PEERS);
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
                for (int i = 0; i < PEERS.size(); i++) {
                    row[OURS.size() + i] += RealTables.accuracy(
                                    split,
                                    peers.get(i * RealTables.FOLDS + fold).scores())
                            / RealTables.FOLDS;
                }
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
