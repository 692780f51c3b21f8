package org.plpexplorer.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Scores;
import weka.classifiers.trees.RandomForest;
import weka.core.DenseInstance;
import weka.core.Instances;

/**
 * General-purpose learners as rankers of rated rows. They see the same values as a forest does; ranges cut from
 * numbers are given to them as ordered numbers.
 */
final class Peers {
    private Peers() {}

    /** Learns from rated rows. What it returns gives the tier of every outcome, and is not part of learning. */
    interface Ranker {
        Supplier<int[]> learn(Examples train, int seed);
    }

    /** Weka's random forest with its defaults (100 trees), regressing the rank of the rating, on all cores. */
    static Supplier<int[]> randomForest(Examples train, int seed) {
        Outcomes outcomes = train.outcomes();
        ArrayList<weka.core.Attribute> columns = new ArrayList<>();
        for (Attribute attribute : train.domain().attributes()) {
            String name = "a" + columns.size();
            columns.add(
                    !attribute.isNumeric()
                            ? new weka.core.Attribute(name, attribute.values())
                            : new weka.core.Attribute(name));
        }
        columns.add(new weka.core.Attribute("rank"));
        Instances rows = new Instances("train", columns, 0);
        rows.setClassIndex(columns.size() - 1);
        for (int row : train.ratings().rows().toArray()) {
            rows.add(instance(rows, outcomes, row, train.ratings().level(row)));
        }
        RandomForest forest = new RandomForest();
        forest.setSeed(seed);
        forest.setNumExecutionSlots(0);
        call(() -> {
            forest.buildClassifier(rows);
            return forest;
        });
        return () -> Scores.tiers(IntStream.range(0, outcomes.size())
                .mapToDouble(row -> -call(() -> forest.classifyInstance(instance(rows, outcomes, row, 0))))
                .toArray());
    }

    private static DenseInstance instance(Instances header, Outcomes outcomes, int row, int level) {
        double[] values = new double[header.numAttributes()];
        Arrays.setAll(
                values,
                a -> a == header.classIndex()
                        ? level
                        : outcomes.domain().get(a).isNumeric() ? outcomes.number(row, a) : outcomes.value(row, a));
        DenseInstance instance = new DenseInstance(1, values);
        instance.setDataset(header);
        return instance;
    }

    /** XGBoost's {@code rank:pairwise}, 200 trees of depth 4, with some further parameters. */
    static Ranker xgboost(Map<String, Object> more) {
        return (train, seed) -> call(() -> {
            int[] rows = train.ratings().rows().toArray();
            int[] levels = train.ratings().levels().toArray();
            int worst = Arrays.stream(levels).max().orElse(0);
            float[] labels = new float[rows.length];
            for (int i = 0; i < rows.length; i++) {
                labels[i] = worst - levels[rows[i]];
            }
            DMatrix matrix = matrix(train.outcomes(), rows);
            matrix.setLabel(labels);
            matrix.setGroup(new int[] {rows.length});
            Map<String, Object> parameters = new HashMap<>(more);
            parameters.putAll(Map.of("objective", "rank:pairwise", "max_depth", 4, "seed", seed));
            Booster booster = XGBoost.train(matrix, parameters, 200, Map.of(), null, null);
            matrix.dispose();
            return () -> call(() -> {
                int[] all = IntStream.range(0, train.outcomes().size()).toArray();
                float[][] scores = booster.predict(matrix(train.outcomes(), all));
                return Scores.tiers(
                        Arrays.stream(scores).mapToDouble(score -> score[0]).toArray());
            });
        });
    }

    /** One column for a number, and one for each value of any other. */
    private static DMatrix matrix(Outcomes outcomes, int[] rows) throws XGBoostError {
        List<Attribute> attributes = outcomes.domain().attributes();
        int width = attributes.stream()
                .mapToInt(attribute -> !attribute.isNumeric() ? attribute.size() : 1)
                .sum();
        float[] cells = new float[rows.length * width];
        int at = 0;
        for (int row : rows) {
            for (int a = 0; a < attributes.size(); a++) {
                if (!attributes.get(a).isNumeric()) {
                    cells[at + outcomes.value(row, a)] = 1;
                    at += attributes.get(a).size();
                } else {
                    cells[at++] = (float) outcomes.number(row, a);
                }
            }
        }
        return new DMatrix(cells, rows.length, width, Float.NaN);
    }

    private static <T> T call(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException("A peer failed", e);
        }
    }
}
