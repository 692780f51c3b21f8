package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Setting;
import org.plpexplorer.io.cases.CaseReader;
import org.plpexplorer.io.cases.ImportedCases;
import org.plpexplorer.io.cases.SolutionKind;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that say where cases come from and which method reasons with them. */
final class CaseOptions {
    @Parameters(
            index = "0",
            paramLabel = "DATA",
            description = "A table with one problem in each row, a multi-label ARFF file, or a project.")
    private Path data;

    @Option(names = "--dataset", paramLabel = "NAME", description = "Which case base of a project, if it has several.")
    private @Nullable String baseName;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--pairs",
            paramLabel = "FILE",
            description = "A table of problem, better solution and worse solution.")
    private @Nullable Path pairs;

    @Option(names = "--known", paramLabel = "COLUMN", description = "The column of known solutions.")
    private @Nullable String known;

    @Option(
            names = "--solutions",
            paramLabel = "FILE",
            description = "A table that lists the solutions with their attributes.")
    private @Nullable Path solutions;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "Mulan's XML file of labels, if it is not beside the ARFF file.")
    private @Nullable Path labels;

    @Option(names = "--name", paramLabel = "COLUMN", description = "The column that names the problems.")
    private @Nullable String name;

    @Option(
            names = "--ignore",
            paramLabel = "COLUMN",
            description = "A column not to compare problems by. May be repeated.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--nominal",
            paramLabel = "COLUMN",
            description = "A column whose numbers are codes. May be repeated.")
    private List<String> nominal = new ArrayList<>();

    @Option(
            names = "--kind",
            paramLabel = "sets|rankings|outcomes",
            description = "What the solutions are, if the guess is wrong.")
    private @Nullable SolutionKind kind;

    @Option(
            names = "--distance",
            paramLabel = "NAME",
            description = "For sets hamming (default), f or jaccard; for rankings kendall (default) or footrule.")
    private @Nullable Distance distance;

    @Option(
            names = "--method",
            paramLabel = "tuned|slides",
            description = "Tuned (default) chooses its own neighbours and weights.")
    private MethodChoice.@Nullable Kind method;

    @Option(
            names = "--k",
            paramLabel = "K",
            description = "The number of neighbours. Default: 3 for slides; tuned chooses.")
    private @Nullable Integer neighbours;

    @Option(
            names = "--weight",
            paramLabel = "FEATURE=W,...",
            description =
                    "How much features count in the distance between problems: 0 to 100, or auto (default), which is at most 1.")
    private List<String> weights = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "For simulated preferences and folds. Default: 1.")
    private long seed = Settings.DEFAULT_SEED;

    @Mixin
    private FormatOptions format;

    /** The options that replace known solutions by simulated preferences. */
    static final class Simulating {
        @Option(
                names = "--preferences",
                paramLabel = "N",
                description = "Replace each known solution by N simulated preferences. Default for ARFF: 15.")
        private @Nullable Integer preferences;

        @Option(
                names = "--beta",
                paramLabel = "B",
                description = "How reliable simulated preferences are; 0 is a coin toss. Default: 10.")
        private @Nullable Double beta;

        private boolean isAsked() {
            return preferences != null || beta != null;
        }

        private Simulation simulation(long seed) {
            return new Simulation(
                    Objects.requireNonNullElse(preferences, Simulation.DEFAULT.preferences()),
                    Objects.requireNonNullElse(beta, Simulation.DEFAULT.beta()),
                    seed);
        }
    }

    long seed() {
        return seed;
    }

    MethodChoice method(MethodChoice usual) {
        if (neighbours != null && neighbours < 1) {
            throw new BadInputException("--k must be 1 or more.");
        }
        return new MethodChoice(
                Objects.requireNonNullElse(method, usual.kind()), Objects.requireNonNullElse(neighbours, 0));
    }

    /** Reads the cases, and prints any warnings. */
    ImportedCases read(Simulating simulating, PrintWriter err, Progress progress) {
        ImportedCases read = ProjectData.in(data, "--dataset", baseName != null)
                .map(project -> new ImportedCases(saved(project, simulating), List.of()))
                .orElseGet(() -> readTable(simulating, err, progress));
        return new ImportedCases(weighted(read.base()), read.notes());
    }

    private CaseBase weighted(CaseBase base) {
        List<Feature> features = new ArrayList<>(base.features());
        for (Setting setting : Setting.parseAll(String.join(",", weights))) {
            int index = Feature.indexOf(setting.name(), features);
            OptionalDouble weight = Words.key(setting.value()).equals("auto")
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(
                            Feature.numeric("The weight of " + setting.name()).parse(setting.value()));
            features.set(index, features.get(index).withWeight(weight));
        }
        return base.withFeatures(features);
    }

    private CaseBase saved(ProjectData project, Simulating simulating) {
        ProjectData.refuseReading(Subcommand.optionsGiven(spec, this)
                .filter(option -> !option.matches("(?s)--(dataset|method|k|seed|weight)=.*")));
        CaseBase base = project.cases(baseName).base();
        return simulating.isAsked() ? simulating.simulation(seed).applyTo(base) : base;
    }

    private ImportedCases readTable(Simulating simulating, PrintWriter err, Progress progress) {
        CaseReader reader = new CaseReader(data)
                .dialect(format.dialect())
                .pairs(pairs)
                .known(known)
                .solutions(solutions)
                .labels(labels)
                .name(name)
                .ignored(ignored)
                .nominal(nominal)
                .kind(kind)
                .distance(distance);
        if (pairs == null && known == null && solutions == null && !reader.isMultiLabel() && Files.exists(data)) {
            throw new BadInputException("Say what solves the problems: give --pairs FILE, or --known COLUMN.");
        }
        if (reader.isMultiLabel() || simulating.isAsked()) {
            reader.simulation(simulating.simulation(seed));
        }
        ImportedCases imported = reader.read(progress);
        Hints.warn(imported.notes(), err);
        err.flush();
        return imported;
    }
}
