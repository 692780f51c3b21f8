package org.plpexplorer.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.Synthetic;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.task.Progress;
import weka.classifiers.trees.J48;
import weka.core.DenseInstance;
import weka.core.Instances;

/** The greedy learners: against Weka's J48 on pairs, on many small samples, and on a million rows. Run with -Xmx1g. */
public final class GreedyBench {
    private GreedyBench() {}

    public static void main(String[] args) {
        System.out.println("table    pairs  CICP ms  J48 ms  ratio");
        for (String table : List.of("CE", "NS", "TTT")) {
            Examples train = Split.ofPairs(Reference.table(table), new SplittableRandom(1))
                    .train();
            double ours = Stopwatch.median(9, () -> learn(Shape.CICP, train, 1));
            Instances instances = instances(train);
            double peer = Stopwatch.median(3, () -> learnJ48(instances));
            System.out.printf(
                    "%-5s %8d %8.1f %7.0f %6.0f%n", table, train.strictPairs(), 1e3 * ours, 1e3 * peer, peer / ours);
        }

        PairSampler sampler = new PairSampler(Reference.table("CE"));
        for (Settings settings : List.of(
                Settings.of(Shape.UIUP, Settings.Method.GREEDY),
                Settings.of(Shape.UICP, Settings.Method.GREEDY),
                Settings.of(Shape.CICP, Settings.Method.GREEDY),
                Settings.of(Shape.UIUP, Settings.Method.EXACT))) {
            TreeLearner learner = Fixtures.learner(settings);
            SplittableRandom random = new SplittableRandom(1);
            double seconds = Stopwatch.median(3, () -> {
                for (int seed = 0; seed < 5_000; seed++) {
                    learner.learn(sampler.draw(50, random), seed, Progress.NONE);
                }
            });
            System.out.printf("5,000 trees from 50 pairs of CE, one core, %s: %.3f s%n", settings.title(), seconds);
        }

        Examples million = Synthetic.scored(new SplittableRandom(1), Synthetic.uniform(12, 4), 1_000_000, 5);
        System.out.printf(
                "UIUP from a million rows of 12 attributes, in a heap of %d MB: %.2f s%n",
                Runtime.getRuntime().maxMemory() >> 20, Stopwatch.once(() -> learn(Shape.UIUP, million, 1)));
    }

    private static void learn(Shape shape, Examples examples, long seed) {
        new GreedyLearner(shape, Pins.NONE).learn(examples, seed, Progress.NONE);
    }

    private static void learnJ48(Instances instances) {
        try {
            new J48().buildClassifier(instances);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    /** One instance a pair: the values of both outcomes, and which is better. The better one comes first at random. */
    private static Instances instances(Examples examples) {
        ArrayList<weka.core.Attribute> columns = new ArrayList<>();
        for (String side : List.of("first ", "second ")) {
            examples.domain()
                    .attributes()
                    .forEach(a -> columns.add(new weka.core.Attribute(side + a.name(), a.values())));
        }
        columns.add(new weka.core.Attribute("better", List.of("first", "second")));
        Instances instances = new Instances("pairs", columns, examples.strict().size());
        int size = examples.domain().size();
        instances.setClassIndex(2 * size);
        SplittableRandom random = new SplittableRandom(1);
        examples.forEachStrict((better, worse, weight) -> {
            int side = random.nextInt(2);
            double[] values = new double[2 * size + 1];
            for (int a = 0; a < size; a++) {
                values[side * size + a] = examples.outcomes().value(better, a);
                values[(1 - side) * size + a] = examples.outcomes().value(worse, a);
            }
            values[2 * size] = side;
            instances.add(new DenseInstance(weight, values));
        });
        return instances;
    }
}
