package org.plpexplorer.experiment.paper;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.ReadingTables;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Remarks;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Standings;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Runs the paper's experiments as its sections 2.2 and 3.2 describe them, and then our other models on both protocols. */
public final class Reproducer {
    private static final int SMALL_SAMPLE = 250;
    private static final int FOREST_STEPS = 20;

    /** How many of the experiments are the paper's. They come first. */
    private static final int PAPERS_OWN = 3;

    private static final List<String> GREEDY =
            List.of("greedy-uiup", "greedy-uicp", "greedy-ciup", "greedy-ciup-dfs", "greedy-cicp");

    private final Map<PaperData, PaperInput> inputs;
    private final List<PaperData> datasets;
    private final List<Subject> subjects;
    private final ReproductionSize scale;
    private final long seed;
    private final List<Readings> everything = new ArrayList<>();

    public Reproducer(Map<PaperData, PaperInput> data, ReproductionSize scale, long seed) {
        this.inputs = new EnumMap<>(data);
        this.datasets = List.copyOf(inputs.keySet());
        this.subjects = inputs.entrySet().stream()
                .map(one -> Subject.of(one.getKey().name(), one.getValue().examples()))
                .toList();
        this.scale = scale;
        this.seed = seed;
    }

    public Reproduction run(Progress progress) {
        long start = System.nanoTime();
        double share = scale.ourRepeats() == 0 ? 1 : 0.6;
        Readings samples = measure(
                Experiment.Kind.TRAINING_SIZE,
                Contender.all("exact-uiup", "greedy-uiup"),
                new Sizes(
                        IntStream.concat(
                                        IntStream.of(1, 5),
                                        IntStream.rangeClosed(1, SMALL_SAMPLE / 10)
                                                .map(i -> 10 * i))
                                .boxed()
                                .toList(),
                        0,
                        0,
                        true),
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

        PaperExhibits paper = new PaperExhibits(datasets, List.copyOf(inputs.values()), scale, samples, trees, forests);
        List<TextTable> tables = new ArrayList<>(paper.tables());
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
                notes(paper, paperSeconds, (System.nanoTime() - start) / 1e9), tables, paper.figures(), raw());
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

    private TextTable ours(Protocol protocol, String title, Progress progress) {
        List<Contender> contenders =
                new ArrayList<>(Contender.all("greedy-uiup", "greedy-cicp", "exact-uiup", "exact-cicp", "compact"));
        contenders.add(((Contender.Learner) Contender.of("bagged-greedy-cicp")).withTrees(scale.trees()));
        contenders.add(((Contender.Learner) Contender.of("boosted")).withTrees(scale.boostedTrees()));
        contenders.add(new Contender.Baseline());
        Experiment experiment =
                new Experiment(Experiment.Kind.TABLE, contenders, protocol, Sizes.DEFAULT, scale.ourRepeats(), seed);
        Readings readings = measure(experiment, named(progress, "Further models"));
        TextTable table = new Standings(readings, Measure.ACCURACY).table(0).noting(Remarks.on(readings));
        return new TextTable(title, table.note(), table.headings(), table.rows());
    }

    private List<String> notes(PaperExhibits paper, double paperSeconds, double seconds) {
        List<String> notes = new ArrayList<>();
        notes.add("The published numbers are those of " + Reproduction.SOURCE
                + ". Differences are ours less the paper's, as they came out.");
        if (scale.ourRepeats() > 0) {
            notes.add(PaperExhibits.onDecisionTrees(everything.get(PAPERS_OWN)));
        }
        notes.add(paper.onSizes());
        if (scale.repeats() < ReproductionSize.FULL.repeats() || scale.trees() < ReproductionSize.FULL.trees()) {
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
        everything.stream().limit(PAPERS_OWN).map(Remarks::on).forEach(notes::addAll);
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
