package org.plpexplorer.analysis.paper;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.analysis.experiment.Contender;
import org.plpexplorer.analysis.experiment.Curves;
import org.plpexplorer.analysis.experiment.Experiment;
import org.plpexplorer.analysis.experiment.Measure;
import org.plpexplorer.analysis.experiment.ReadingTables;
import org.plpexplorer.analysis.experiment.Readings;
import org.plpexplorer.analysis.experiment.Remarks;
import org.plpexplorer.analysis.experiment.Runner;
import org.plpexplorer.analysis.experiment.Sizes;
import org.plpexplorer.analysis.experiment.Subject;
import org.plpexplorer.analysis.figure.Estimate;
import org.plpexplorer.analysis.figure.Figure;
import org.plpexplorer.analysis.figure.TextTable;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.model.Words;
import org.plpexplorer.task.Progress;

/** Runs the paper's experiments as its sections 2.2 and 3.2 describe them, and then our other models on both protocols. */
public final class Reproducer {
    private static final int SMALL_SAMPLE = 250;
    private static final int FOREST_STEPS = 20;
    private static final List<String> GREEDY =
            List.of("greedy-uiup", "greedy-uicp", "greedy-ciup", "greedy-ciup-dfs", "greedy-cicp");
    private static final int UIUP = 0;
    private static final int CICP = 4;
    private static final int EXACT_FOREST = 5;

    private final Map<PaperData, Input> inputs;
    private final List<PaperData> datasets;
    private final List<Subject> subjects;
    private final Scale scale;
    private final long seed;
    private final List<Readings> everything = new ArrayList<>();

    /**
     * One of the paper's datasets.
     *
     * @param values how many values the authors declare for each attribute, of which some occur in no outcome
     */
    public record Input(Examples examples, List<Integer> values) {}

    public Reproducer(Map<PaperData, Input> data, Scale scale, long seed) {
        this.inputs = new EnumMap<>(data);
        this.datasets = List.copyOf(inputs.keySet());
        this.subjects = datasets.stream()
                .map(one -> Subject.of(one.name(), input(one).examples()))
                .toList();
        this.scale = scale;
        this.seed = seed;
    }

    private Input input(PaperData data) {
        return Objects.requireNonNull(inputs.get(data));
    }

    public Reproduction run(Progress progress) {
        long start = System.nanoTime();
        double share = scale.ourRepeats() == 0 ? 1 : 0.6;
        Readings samples = measure(
                Experiment.Kind.TRAINING_SIZE,
                Contender.all("exact-uiup", "greedy-uiup"),
                Sizes.of(IntStream.concat(
                                IntStream.of(1, 5),
                                IntStream.rangeClosed(1, SMALL_SAMPLE / 10).map(i -> 10 * i))
                        .toArray()),
                named(progress.part(0, 0.07 * share), "Small samples"));
        Readings trees = measure(
                Experiment.Kind.TABLE,
                GREEDY.stream().map(Contender::of).toList(),
                Sizes.DEFAULT,
                named(progress.part(0.07 * share, 0.15 * share), "Trees"));
        Readings forests = measure(
                Experiment.Kind.FOREST_SIZE,
                Stream.concat(GREEDY.stream(), Stream.of("exact-uiup"))
                        .map(key -> Contender.of("bagged-" + key))
                        .toList(),
                new Sizes(List.of(), FOREST_STEPS, scale.trees(), false),
                named(progress.part(0.15 * share, share), "Forests"));
        double paperSeconds = (System.nanoTime() - start) / 1e9;

        List<TextTable> tables = paperTables(samples, trees, forests);
        if (scale.ourRepeats() > 0) {
            tables.add(ours(
                    Protocol.PAIRS,
                    "Table A. Accuracy (%) of further models on the paper's pairs",
                    progress.part(share, 0.9)));
            tables.add(ours(
                    Protocol.OUTCOMES,
                    "Table B. Accuracy (%) of further models on unseen outcomes",
                    progress.part(0.9, 1)));
        }
        return new Reproduction(
                notes(paperSeconds, (System.nanoTime() - start) / 1e9),
                tables,
                figures(samples, trees, forests),
                raw());
    }

    private Readings measure(Experiment.Kind kind, List<Contender> contenders, Sizes sizes, Progress progress) {
        return measure(new Experiment(kind, contenders, Protocol.PAIRS, sizes, scale.repeats(), seed), progress);
    }

    private Readings measure(Experiment experiment, Progress progress) {
        Readings readings = Runner.testingOnly(experiment, subjects).run(progress);
        everything.add(readings);
        return readings;
    }

    private static Progress named(Progress progress, String stage) {
        return progress.reportingTo((fraction, doing) -> progress.report(fraction, stage + ", " + Words.key(doing)));
    }

    private List<TextTable> paperTables(Readings samples, Readings trees, Readings forests) {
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

    private static SideBySide.Cells accuracy(Readings readings) {
        Map<List<Integer>, Double> means = new HashMap<>();
        return (dataset, entry) -> means.computeIfAbsent(
                List.of(dataset, entry),
                cell -> Measure.ACCURACY.of(readings.last(dataset, entry)).mean());
    }

    private double count(int dataset, int column) {
        Examples examples = subjects.get(dataset).examples();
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
        Examples examples = subjects.get(dataset).examples();
        List<Integer> values = input(datasets.get(dataset)).values().stream()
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

    private TextTable ours(Protocol protocol, String title, Progress progress) {
        List<Contender> contenders =
                new ArrayList<>(Contender.all("greedy-uiup", "greedy-cicp", "exact-uiup", "exact-cicp", "compact"));
        contenders.add(((Contender.Learner) Contender.of("bagged-greedy-cicp")).withTrees(scale.trees()));
        contenders.add(((Contender.Learner) Contender.of("boosted")).withTrees(scale.boostedTrees()));
        contenders.add(new Contender.Baseline());
        Experiment experiment =
                new Experiment(Experiment.Kind.TABLE, contenders, protocol, Sizes.DEFAULT, scale.ourRepeats(), seed);
        Readings readings = measure(experiment, named(progress, "Further models"));
        SideBySide.Cells cells = accuracy(readings);
        List<List<String>> rows = new ArrayList<>();
        for (int entry = 0; entry < contenders.size(); entry++) {
            int learner = entry;
            double[] means = IntStream.range(0, datasets.size())
                    .mapToDouble(dataset -> cells.at(dataset, learner))
                    .toArray();
            List<String> row = new ArrayList<>(List.of(contenders.get(entry).title()));
            DoubleStream.concat(
                            Arrays.stream(means),
                            DoubleStream.of(Estimate.of(means).mean()))
                    .forEach(mean -> row.add(TextTable.decimal(mean, 1)));
            rows.add(row);
        }
        List<String> headings = new ArrayList<>(List.of("Learner"));
        datasets.forEach(data -> headings.add(data.name()));
        headings.add("Mean");
        String note = experiment.protocolWords() + " Means of " + Words.count(scale.ourRepeats(), "repeat")
                + ", on the same splits for all. " + String.join(" ", Remarks.on(readings));
        return new TextTable(title, note.strip(), headings, rows);
    }

    private List<Figure> figures(Readings samples, Readings trees, Readings forests) {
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

    private List<String> notes(double paperSeconds, double seconds) {
        List<String> notes = new ArrayList<>();
        notes.add("The published numbers are those of " + Reproduction.SOURCE
                + ". Differences are ours less the paper's, as they came out.");
        if (scale.repeats() < Scale.FULL.repeats() || scale.trees() < Scale.FULL.trees()) {
            notes.add("This is a quick run, with " + Words.count(scale.repeats(), "repeat") + " and "
                    + Words.count(scale.trees(), "tree")
                    + " where the paper has 20 and 5,000. Expect larger differences than from a full run.");
        }
        List<String> missing = Stream.of(PaperData.values())
                .filter(data -> !datasets.contains(data))
                .map(PaperData::folder)
                .toList();
        if (!missing.isEmpty()) {
            notes.add("Left out, because the folder lacks them: " + Words.list(missing) + ".");
        }
        everything.stream().limit(3).map(Remarks::on).forEach(notes::addAll);
        notes.add("PLP Explorer %s, seed %d. The paper's tables took %s s%s, on %s."
                .formatted(
                        Version.NUMBER,
                        seed,
                        TextTable.decimal(paperSeconds, 0),
                        scale.ourRepeats() == 0 ? "" : " and everything " + TextTable.decimal(seconds, 0) + " s",
                        Words.count(Runtime.getRuntime().availableProcessors(), "core")));
        return notes;
    }

    private TextTable raw() {
        List<String> parts = List.of("Table 3", "Tables 4 and 6", "Tables 7 and 8", "Table A", "Table B");
        List<String> headings = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < everything.size(); i++) {
            TextTable table = ReadingTables.raw(everything.get(i));
            String part = parts.get(i);
            if (headings.isEmpty()) {
                headings.add("part");
                table.headings().forEach(heading -> headings.add(heading.replace("examples", "examples_or_trees")));
            }
            table.rows()
                    .forEach(row -> rows.add(
                            Stream.concat(Stream.of(part), row.stream()).toList()));
        }
        return new TextTable("Raw runs", "", headings, rows);
    }
}
