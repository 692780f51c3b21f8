package org.plpexplorer.experiment;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Examiner;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.common.tree.LeafNode;
import org.tribuo.common.tree.Node;
import org.tribuo.common.tree.SplitNode;
import org.tribuo.common.tree.TreeModel;
import org.tribuo.impl.ArrayExample;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/**
 * The baseline: Tribuo's CART, as a classifier that says which of two outcomes is the better. It sees, for each value
 * of each attribute, whether the first outcome has it and whether the second has it. Every pair is shown and asked
 * both ways round. The surer answer counts, and a pair with two equal answers is undecided, as for any other learner.
 */
final class DecisionTree {
    /** The library needs a row for each pair, so from more pairs than this it gets a random sample. */
    static final int MOST_PAIRS = 10_000;

    /** It also keeps a number for each pair and feature, which lowers that limit for very wide tables. */
    private static final int MOST_CELLS = 4_000_000;

    private static final int MOST_PAIRS_ASKED = 2_000_000;
    private static final float LEAST_TO_SPLIT = 5;
    private static final Label FIRST = new Label("first");
    private static final Label SECOND = new Label("second");

    /** Held here, because a logger that nobody holds forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.tribuo");

    private final Test root;
    private final Discretisation coding;
    private int tests;

    /** A node in a form that is quick to walk. A leaf has no {@code yes}, and {@code chance} that the first is better. */
    private record Test(
            boolean ofFirst,
            int attribute,
            int value,
            double chance,
            @Nullable Test yes,
            @Nullable Test no) {}

    /** The one place in which the library's training calls back, and so can be cancelled. */
    private static final class WatchedGini extends GiniIndex {
        private final Progress progress;

        WatchedGini(Progress progress) {
            this.progress = progress;
        }

        @Override
        public double impurityNormed(double[] shares) {
            progress.check();
            return super.impurityNormed(shares);
        }
    }

    DecisionTree(Examples training, long seed, Progress progress) {
        coding = Discretisation.of(training, Pins.NONE);
        Examples examples = coding.apply(training);
        LIBRARY_LOG.setLevel(Level.SEVERE);
        int features = 2
                * examples.domain().attributes().stream()
                        .mapToInt(Attribute::size)
                        .sum();
        int most = Math.max(100, Math.min(MOST_PAIRS, MOST_CELLS / features));
        Examples shown = examples.strictPairs() <= most
                ? examples
                : new PairDraw(examples, most, new SplittableRandom(seed), progress).first(most);
        LabelFactory labels = new LabelFactory();
        MutableDataset<Label> rows = new MutableDataset<>(new SimpleDataSourceProvenance("pairs", labels), labels);
        shown.forEachStrict((better, worse, weight) -> {
            progress.check();
            rows.add(row(examples.outcomes(), better, worse, FIRST, weight));
            rows.add(row(examples.outcomes(), worse, better, SECOND, weight));
        });
        TreeModel<Label> model = new CARTClassificationTrainer(
                        Integer.MAX_VALUE, LEAST_TO_SPLIT, 0, 1, new WatchedGini(progress), seed)
                .train(rows);
        root = question(model.getRoot(), model.getFeatureIDMap());
    }

    private static ArrayExample<Label> row(Outcomes outcomes, int first, int second, Label label, double weight) {
        String[] names = new String[2 * outcomes.domain().size()];
        Arrays.setAll(names, i -> i % 2 + " " + i / 2 + " " + outcomes.value(i % 2 == 0 ? first : second, i / 2));
        double[] ones = new double[names.length];
        Arrays.fill(ones, 1);
        ArrayExample<Label> row = new ArrayExample<>(label, names, ones);
        row.setWeight((float) weight);
        return row;
    }

    private Test question(Node<Label> node, ImmutableFeatureMap features) {
        if (!(node instanceof SplitNode<Label> split)) {
            Label first = ((LeafNode<Label>) node).getDistribution().get(FIRST.getLabel());
            return new Test(false, 0, 0, first == null ? 0 : first.getScore(), null, null);
        }
        tests++;
        int[] name = Stream.of(features.get(split.getFeatureID()).getName().split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        return new Test(
                name[0] == 0,
                name[1],
                name[2],
                0,
                question(split.getGreaterThan(), features),
                question(split.getLessThanOrEqual(), features));
    }

    /** The number of its inner nodes. */
    int size() {
        return tests;
    }

    Examiner.Grade grade(Examiner examiner, Progress progress) {
        Examples examples = examiner.examples();
        Pairs asked = examples.strictPairs() <= MOST_PAIRS_ASKED
                ? examples.listStrict()
                : new PairSampler(examples)
                        .draw(MOST_PAIRS_ASKED / 4, new SplittableRandom(Settings.DEFAULT_SEED))
                        .strict();
        Outcomes outcomes = coding.apply(examples.outcomes());
        return examiner.ofPairs(asked, pair -> {
            progress.check();
            int better = asked.first(pair);
            int worse = asked.second(pair);
            return chance(outcomes, better, worse) - chance(outcomes, worse, better);
        });
    }

    private double chance(Outcomes outcomes, int first, int second) {
        Test at = root;
        while (at.yes() != null && at.no() != null) {
            at = outcomes.value(at.ofFirst() ? first : second, at.attribute()) == at.value() ? at.yes() : at.no();
        }
        return at.chance();
    }
}
