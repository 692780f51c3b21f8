package org.plpexplorer.experiment.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.experiment.Curves;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.figure.Figure;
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

    private SideBySide beside(Published table, SideBySide.Cells ours) {
        return new SideBySide(table, datasets, ours);
    }

    static SideBySide.Cells accuracy(Readings readings) {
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
                Figure curve = Curves.of(samples, dataset, Measure.ACCURACY, false);
                four.add(new Figure(
                        "Figure 4, " + data + ". Learning UIUP trees",
                        curve.subtitle(),
                        curve.x(),
                        curve.y(),
                        curve.series(),
                        List.of(
                                new Figure.Level("Paper, exact at 250", Published.SMALL_SAMPLES.value(data, 0), 0),
                                new Figure.Level("Paper, greedy at 250", Published.SMALL_SAMPLES.value(data, 1), 1))));
                Figure grown = Curves.of(forests, dataset, Measure.ACCURACY, true);
                five.add(new Figure(
                        "Figure 5, " + data + ". Learning forests",
                        grown.subtitle(),
                        grown.x(),
                        grown.y(),
                        List.of(grown.series().get(UIUP), grown.series().get(CICP)),
                        List.of(
                                new Figure.Level(
                                        "Greedy UIUP, one tree", accuracy(trees).at(dataset, UIUP), 0),
                                new Figure.Level(
                                        "Greedy CICP, one tree", accuracy(trees).at(dataset, CICP), 1),
                                new Figure.Level("Paper, UIUP forest of 5,000", Published.FORESTS.value(data, UIUP), 0),
                                new Figure.Level(
                                        "Paper, CICP forest of 5,000", Published.FORESTS.value(data, CICP), 1))));
            }
        }
        four.addAll(five);
        return four;
    }
}
