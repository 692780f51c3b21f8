package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.CrowdCurve;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.RanksDiagram;
import org.plpexplorer.drawing.chart.FigurePicture;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Curves;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.ReadingTables;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Remarks;
import org.plpexplorer.experiment.Runner;
import org.plpexplorer.experiment.Standings;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "curve",
        description =
                "Compare learners by training size, by forest size, or in a table; or models of people by tasks or by people.")
final class CurveCommand extends Subcommand {
    private static final List<String> EXPERIMENTS_ONLY = List.of(
            "--learner",
            "--class",
            "--method",
            "--forest",
            "--line",
            "--model",
            "--measure",
            "--against",
            "--table",
            "--raw",
            "--repeats",
            "--steps",
            "--up-to",
            "--spacing",
            "--sizes");

    @Parameters(
            index = "0",
            paramLabel = "training-size|forest-size|table|tasks|people",
            description = "What varies; in a table, only the learner.")
    private String varies;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "DATA",
            description = "Tables or saved projects (.plp). Over several datasets, the learners are ranked and tested.")
    private List<Path> data = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "The figure (png, svg, pdf) or its points (csv, md, tex). Of a table over several datasets, the figure is the critical-difference diagram.")
    private @Nullable Path output;

    @Option(names = "--table", paramLabel = "OUT", description = "The table that is printed (csv, md, tex).")
    private @Nullable Path table;

    @Option(names = "--raw", paramLabel = "OUT.csv", description = "Every single run.")
    private @Nullable Path raw;

    @Option(
            names = "--learner",
            paramLabel = "LEARNER",
            description =
                    "Once for each: compact, greedy-CLASS, exact-CLASS, bagged-greedy-CLASS, bagged-exact-CLASS, additive, boosted or decision-tree. Options follow a colon: boosted:trees=200.")
    private List<String> learners = new ArrayList<>();

    @Option(
            names = "--measure",
            paramLabel = "accuracy|training|size|time",
            description = "What is shown (default: accuracy on the test examples).")
    private Measure measure = Measure.ACCURACY;

    @Option(
            names = "--against",
            paramLabel = "LEARNER",
            description = "What the table's differences are from (default: the first learner).")
    private @Nullable String against;

    @Mixin
    private CurveOptions sampling;

    @Mixin
    private LearnOptions learning;

    @Mixin
    private SubjectOptions reading;

    @Mixin
    private FigureOptions printing;

    @Override
    public void run() {
        Optional<CrowdCurve.By> ofPeople = Stream.of(CrowdCurve.By.values())
                .filter(by -> Field.word(by).equals(Words.key(varies)))
                .findFirst();
        if (ofPeople.isPresent()) {
            drawCrowd(ofPeople.get());
            return;
        }
        Experiment.Kind kind = Stream.of(Experiment.Kind.values())
                .filter(known -> known.key().equals(Words.key(varies)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no curve \"" + varies
                        + "\". Choose training-size, forest-size, table, tasks or people."));
        Optional<PictureFormat> picture = printing.pictureOrTable(output);

        List<Path> tables = Stream.of(picture.isPresent() ? null : output, table, raw)
                .filter(Objects::nonNull)
                .toList();
        tables.forEach(file -> {
            tableFormat(file);
            checkOutput(file);
        });
        if (tables.stream()
                        .map(file -> file.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < tables.size()) {
            throw new BadInputException("-o, --table and --raw each need a file of their own.");
        }

        List<Subject> subjects = reading.subjects(
                data,
                dataset -> dataset.withPins(
                        learning.settings(dataset.domain()).on(dataset).pins()));
        Experiment experiment = sampling.experiment(
                kind, contenders(kind, subjects.get(0).examples().domain()));
        int reference = against == null ? 0 : experiment.contenders().indexOf(Contender.of(against));
        if (reference < 0) {
            throw new BadInputException("--against must name one of the learners: "
                    + Words.list(
                            experiment.contenders().stream().map(Contender::key).toList()) + ".");
        }

        Map<Path, Function<Readings, Optional<Plate>>> figures =
                output == null || picture.isEmpty() ? Map.of() : figures(output, experiment, subjects.size());
        figures.keySet().forEach(this::checkOutput);

        Readings readings = watching(new Runner(experiment, subjects)::run);

        TextTable summary = ReadingTables.summary(readings, measure, reference);
        List<String> remarks = Remarks.on(readings);
        figures.forEach((file, figure) ->
                figure.apply(readings).ifPresent(plate -> printing.write(plate, picture.orElseThrow(), file, err())));
        write(
                picture.isPresent() ? null : output,
                () -> kind == Experiment.Kind.TABLE
                        ? summary.noting(remarks)
                        : ReadingTables.points(readings, measure));
        write(table, () -> summary.noting(remarks));
        write(raw, () -> ReadingTables.raw(readings));
        out().print(TableFormat.plain(summary));
        remarks.forEach(out()::println);
    }

    @Override
    Stream<Path> inputs() {
        return Stream.concat(super.inputs(), reading.listed());
    }

    private void drawCrowd(CrowdCurve.By by) {
        if (EXPERIMENTS_ONLY.stream().anyMatch(this::given)) {
            throw new BadInputException(
                    "A curve by tasks or people takes none of " + Words.list(EXPERIMENTS_ONLY) + ".");
        }
        printing.pictureOrTable(output);
        Optional.ofNullable(output).ifPresent(this::checkOutput);
        Dataset dataset = reading.dataset(data);
        Recipe recipe = sampling.recipe(learning.settings(dataset.domain()));
        Figure figure = watching(progress -> CrowdCurve.of(dataset, recipe, by, progress))
                .figure();
        Optional.ofNullable(output).ifPresent(file -> printing.write(figure, figure.table(), file, err()));
        out().print(TableFormat.plain(figure.table()));
    }

    /** By its file, each figure. With several datasets, curves go to curve-1.png, curve-2.png and curve-ranks.png. */
    private Map<Path, Function<Readings, Optional<Plate>>> figures(Path file, Experiment experiment, int datasets) {
        boolean curves = experiment.kind() != Experiment.Kind.TABLE;
        Function<Object, Path> named = part -> curves && datasets > 1
                ? file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "-" + part + "$0"))
                : file;
        Map<Path, Function<Readings, Optional<Plate>>> figures = new LinkedHashMap<>();
        IntStream.range(0, curves ? datasets : 0)
                .forEach(dataset -> figures.put(
                        named.apply(dataset + 1),
                        readings -> Optional.of(FigurePicture.plate(Curves.of(readings, dataset, measure)))));
        if (datasets > 1 && experiment.contenders().size() > 1) {
            figures.put(
                    named.apply("ranks"),
                    readings -> new Standings(readings, measure).figure().map(RanksDiagram::plate));
        }
        if (figures.isEmpty()) {
            throw new BadInputException(
                    "A table has a figure only with several datasets and learners to rank. For the table itself, give a name that ends in .csv, .md or .tex.");
        }
        return figures;
    }

    private static void write(@Nullable Path file, Supplier<TextTable> content) {
        if (file != null) {
            tableFormat(file).write(content.get(), file);
        }
    }

    /** Those named by --learner, and the one that --class, --method and --forest describe. */
    private List<Contender> contenders(Experiment.Kind kind, Domain domain) {
        List<Contender> chosen =
                new ArrayList<>(learners.stream().map(Contender::of).toList());
        Settings described = learning.settings(domain);
        if (Stream.of("--class", "--method", "--forest").anyMatch(this::given)) {
            boolean bag = kind == Experiment.Kind.FOREST_SIZE && described.ensemble() == Settings.Ensemble.SINGLE;
            chosen.add(new Contender.Learner(bag ? described.asForest(Settings.Ensemble.BAGGED, 0) : described)
                    .withUsualTimeLimit());
        }
        return (chosen.isEmpty() ? kind.usual() : chosen)
                .stream()
                        .map(one -> given("--time-limit") && one instanceof Contender.Learner learner
                                ? new Contender.Learner(learner.settings().withTimeLimit(described.timeLimit()))
                                : one)
                        .toList();
    }
}
