package org.plpexplorer.experiment.paper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Curves;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/**
 * The paper's tables and figures, from the readings of its three experiments.
 *
 * @param inputs one for each of the datasets
 * @param trees of the five greedy learners, in the order of the paper's columns
 * @param forests of the same five, and then of the exact UIUP learner
 */
record PaperExhibits(
        List<PaperData> datasets,
        List<PaperInput> inputs,
        ReproductionSize scale,
        Readings samples,
        Readings trees,
        Readings forests) {
    private static final int EXACT_FOREST = 5;
    private static final int CICP = 4;
    private static final int UIUP = 0;
    private static final int BREADTH_FIRST = 2;
    private static final int DEPTH_FIRST = 3;
    private static final double SIZE_TOLERANCE = 0.2;
    private static final double RARE_LEAD = 3;

    List<TextTable> tables() {
        String repeats = " Means of " + Words.count(scale.repeats(), "repeat") + ".";
        String ofForests = "Forests of " + Words.count(scale.trees(), "tree")
                + ". Each tree learns from 50 examples, and the majority decides." + repeats;
        Map<SideBySide, String> noted = new LinkedHashMap<>();
        noted.put(beside(Published.DATASETS, this::count), "Counted from the files.");
        noted.put(
                beside(Published.SMALL_SAMPLES, accuracy(samples)),
                "Tested on all other pairs. The paper calls exact learning best-agreement." + repeats);
        noted.put(beside(Published.TREES, accuracy(trees)), "Tested on the other 30% of the pairs." + repeats);
        noted.put(
                beside(Published.LARGEST_TREES, this::largest),
                "In preferences. The paper rounds 70% of the pairs down, and we round to the nearest.");
        noted.put(
                beside(
                        Published.TREE_SIZES,
                        (dataset, column) ->
                                Measure.SIZE.of(trees.last(dataset, column)).mean()),
                "In preferences. Grown as the paper describes it, a breadth-first CIUP tree is about as large as a depth-first one."
                        + repeats);
        noted.put(
                beside(
                        Published.UIUP_FORESTS,
                        (dataset, column) ->
                                accuracy(column == 0 ? trees : forests).at(dataset, column == 2 ? EXACT_FOREST : UIUP)),
                ofForests);
        noted.put(beside(Published.FORESTS, accuracy(forests)), ofForests);
        List<TextTable> tables = new ArrayList<>();
        tables.add(new TextTable(
                "Summary. Our numbers less the paper's",
                "In percentage points for Tables 3, 4, 7 and 8, and in counts for the others.",
                SideBySide.SUMMARY_HEADINGS,
                noted.keySet().stream().map(SideBySide::summary).toList()));
        noted.forEach((table, note) -> tables.add(table.text(note)));
        return tables;
    }

    /** The paper finds breadth-first CIUP trees much smaller than depth-first ones. This says how it came out here. */
    String onSizes() {
        double ours = ratio((dataset, column) ->
                Measure.SIZE.of(trees.last(dataset, column)).mean());
        double published = ratio((dataset, column) -> Published.TREE_SIZES.value(datasets.get(dataset), column));
        return "%s: a breadth-first CIUP tree has on average %s of the size of a depth-first one here, and %s in its Table 6."
                .formatted(
                        verdict(Math.abs(ours - published) < SIZE_TOLERANCE),
                        Words.roughPercent(ours),
                        Words.roughPercent(published));
    }

    private double ratio(SideBySide.Cells sizes) {
        return IntStream.range(0, datasets.size())
                .mapToDouble(dataset -> sizes.at(dataset, BREADTH_FIRST) / sizes.at(dataset, DEPTH_FIRST))
                .average()
                .orElseThrow();
    }

    /**
     * The paper finds decision trees rarely more than 3 points ahead of its trees. This says how it came out here.
     *
     * @param further on the paper's pairs, with the decision tree last
     */
    static String onDecisionTrees(Readings further) {
        List<Contender> contenders = further.experiment().contenders();
        SideBySide.Cells cells = accuracy(further);
        int tree = contenders.indexOf(Contender.of("greedy-cicp"));
        double[] leads = IntStream.range(0, further.datasets().size())
                .mapToDouble(dataset -> cells.at(dataset, contenders.size() - 1) - cells.at(dataset, tree))
                .toArray();
        long far = Arrays.stream(leads).filter(lead -> lead > RARE_LEAD).count();
        return "%s, which finds decision trees rarely over 3 points ahead. On its pairs, ours differs from greedy CICP by %s points on average, and is over 3 ahead on %d of %s. It can memorise outcomes there; Table B tests on unseen ones."
                .formatted(
                        verdict(4 * far <= leads.length),
                        TextTable.signed(Mean.of(leads).mean(), 1),
                        far,
                        Words.count(leads.length, "dataset"));
    }

    private static String verdict(boolean agrees) {
        return agrees ? "This agrees with the paper" : "This contradicts the paper";
    }

    private SideBySide beside(Published table, SideBySide.Cells ours) {
        return new SideBySide(table, datasets, ours);
    }

    private static SideBySide.Cells accuracy(Readings readings) {
        Map<List<Integer>, Double> means = new HashMap<>();
        return (dataset, entry) -> means.computeIfAbsent(
                List.of(dataset, entry),
                cell -> Measure.ACCURACY.of(readings.last(dataset, entry)).mean());
    }

    private double count(int dataset, int column) {
        Examples examples = inputs.get(dataset).examples();
        return new double[] {
                    examples.domain().size(),
                    examples.outcomes().size(),
                    examples.strictCount(),
                    examples.equivalentCount()
                }
                [column];
    }

    /** A tree is largest when the attributes with the most values come first. */
    private double largest(int dataset, int column) {
        Examples examples = inputs.get(dataset).examples();
        List<Integer> values = inputs.get(dataset).values().stream()
                .sorted(Comparator.reverseOrder())
                .toList();
        double nodes = 0;
        double level = 1;
        for (int count : values) {
            nodes += level;
            level *= count;
        }
        return new double[] {
                    values.size(),
                    1 + (values.size() - 1.0) * values.get(0),
                    nodes,
                    (double) Math.round(examples.strictCount() * Split.TRAIN_SHARE)
                }
                [column];
    }

    List<Figure> figures() {
        List<Figure> four = new ArrayList<>();
        List<Figure> five = new ArrayList<>();
        for (int dataset = 0; dataset < datasets.size(); dataset++) {
            PaperData data = datasets.get(dataset);
            if (data.inFigures()) {
                Figure curve = Curves.of(samples, dataset, Measure.ACCURACY);
                four.add(new Figure(
                        "Figure 4, " + data + ". Learning UIUP trees",
                        curve.subtitle() + " Horizontal lines are the paper's figures for 250 examples.",
                        curve.x(),
                        curve.y(),
                        curve.series(),
                        List.of(
                                new Figure.Level(
                                        "Paper, exact at 250", Published.SMALL_SAMPLES.value(data, 0), curve.lookOf(0)),
                                new Figure.Level(
                                        "Paper, greedy at 250",
                                        Published.SMALL_SAMPLES.value(data, 1),
                                        curve.lookOf(1)))));
                Figure grown = Curves.of(forests, dataset, Measure.ACCURACY);
                five.add(new Figure(
                        "Figure 5, " + data + ". Learning forests",
                        grown.subtitle()
                                + " Horizontal lines are our single trees and the paper's figures for its forests.",
                        grown.x(),
                        grown.y(),
                        List.of(grown.series().get(UIUP), grown.series().get(CICP)),
                        List.of(
                                new Figure.Level(
                                        "Greedy UIUP, one tree", accuracy(trees).at(dataset, UIUP), grown.lookOf(UIUP)),
                                new Figure.Level(
                                        "Greedy CICP, one tree", accuracy(trees).at(dataset, CICP), grown.lookOf(CICP)),
                                new Figure.Level(
                                        "Paper, UIUP forest of 5,000",
                                        Published.FORESTS.value(data, UIUP),
                                        grown.lookOf(UIUP)),
                                new Figure.Level(
                                        "Paper, CICP forest of 5,000",
                                        Published.FORESTS.value(data, CICP),
                                        grown.lookOf(CICP)))));
            }
        }
        four.addAll(five);
        return four;
    }
}
