package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.project.Subjects;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which datasets an experiment has, and which trees are its lines. */
final class SubjectOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--list",
            paramLabel = "FILE",
            description =
                    "In place of DATA, a table with a row for each: the file, then its reading options under their names, such as label and order.")
    private @Nullable Path list;

    @Option(
            names = "--dataset",
            paramLabel = "NAME",
            description = "Once for each dataset of a project (default: all).")
    private List<String> datasets = new ArrayList<>();

    @Option(
            names = "--line",
            paramLabel = "MODEL",
            description = "A hand-built tree to draw as a line: its name in the project, or else its file.")
    private List<String> lines = new ArrayList<>();

    @Option(names = "--model", paramLabel = "NAME", description = "Which model of a project is a line.")
    private @Nullable String modelName;

    @Mixin
    private DataOptions reading = new DataOptions();

    /** The files that are read and are no argument of the command. */
    Stream<Path> listed() {
        return list == null ? Stream.empty() : DataList.read(list).files().stream();
    }

    /** A file that is named twice in the same way counts once, or the tests would take it for two datasets. */
    private List<DataList.Entry> entries(List<Path> data) {
        List<String> given = Subcommand.optionsGiven(spec, reading).toList();
        if (list != null && !(data.isEmpty() && given.isEmpty())) {
            throw new BadInputException("With --list, the files and their reading options all go in the list.");
        }
        List<DataList.Entry> named = list == null
                ? data.stream()
                        .map(file -> new DataList.Entry(file, reading, given))
                        .toList()
                : DataList.read(list).entries();
        if (named.isEmpty()) {
            throw new BadInputException("Give DATA, or --list with a row for each dataset.");
        }
        if (named.size() > 1 && !datasets.isEmpty()) {
            throw new BadInputException("--dataset chooses from one saved project. Give no other DATA beside it.");
        }
        List<DataList.Entry> distinct = new ArrayList<>();
        for (DataList.Entry entry : named) {
            if (distinct.stream()
                    .noneMatch(earlier -> AtomicFile.isSame(earlier.file(), entry.file())
                            && earlier.given().equals(entry.given()))) {
                distinct.add(entry);
            }
        }
        return distinct;
    }

    /** The dataset of a curve that takes only one. */
    Dataset dataset(List<Path> data) {
        List<DataList.Entry> entries = entries(data);
        if (entries.size() > 1 || datasets.size() > 1) {
            throw new BadInputException("This curve takes one dataset.");
        }
        return project(entries.get(0))
                .map(saved -> saved.dataset(datasets.isEmpty() ? null : datasets.get(0))
                        .dataset())
                .orElseGet(() -> load(entries.get(0), false));
    }

    private Optional<ProjectData> project(DataList.Entry entry) {
        Optional<ProjectData> saved = ProjectData.in(entry.file(), "--dataset", !datasets.isEmpty());
        if (saved.isPresent()) {
            ProjectData.refuseReading(entry.given().stream());
        }
        return saved;
    }

    /** Among several files, each line that is printed says which it is about. */
    private Dataset load(DataList.Entry entry, boolean named) {
        String prefix = named ? entry.file().getFileName() + ": " : "";
        StringWriter warnings = new StringWriter();
        try {
            return entry.reading()
                    .load(
                            entry.file(),
                            new PrintWriter(warnings),
                            remark -> spec.commandLine().getOut().println(prefix + remark));
        } finally {
            warnings.toString()
                    .lines()
                    .forEach(line -> spec.commandLine().getErr().println(prefix + line));
            spec.commandLine().getErr().flush();
        }
    }

    List<Subject> subjects(List<Path> data, UnaryOperator<Dataset> pinning) {
        List<DataList.Entry> entries = entries(data);
        return entries.stream()
                .flatMap(entry -> subjectsIn(entry, entries.size() > 1, pinning).stream())
                .toList();
    }

    private List<Subject> subjectsIn(DataList.Entry entry, boolean named, UnaryOperator<Dataset> pinning) {
        try {
            return project(entry)
                    .map(saved -> ofProject(saved, pinning))
                    .orElseGet(() -> List.of(ofTable(pinning.apply(load(entry, named)))));
        } catch (BadInputException refused) {
            if (named) {
                spec.commandLine().getErr().println("While reading " + entry.file() + ":");
            }
            throw refused;
        }
    }

    private Subject ofTable(Dataset dataset) {
        return Subject.of(0, dataset, Map.of())
                .withLines(
                        lines.stream().map(file -> line(Path.of(file), dataset)).toList());
    }

    /** A model has ranges and values of its own, by which it reads the table. */
    private Subject.Line line(Path file, Dataset dataset) {
        GivenModel given = GivenModel.read(file, modelName);
        Model model = given.model();
        Outcomes outcomes = dataset.readAs(model.domain()).outcomes();
        if (model.asTree().isEmpty()) {
            throw new BadInputException("--line needs a single tree, and " + file + " is not one.");
        }
        String name = given.home() != null
                ? given.name()
                : String.valueOf(file.getFileName()).replaceFirst("\\.json$", "");
        return new Subject.Line(name, model.tiers(outcomes));
    }

    private List<Subject> ofProject(ProjectData saved, UnaryOperator<Dataset> pinning) {
        List<String> wanted =
                Stream.concat(lines.stream(), Stream.ofNullable(modelName)).toList();
        List<Subject> subjects = (datasets.isEmpty()
                        ? saved.datasets().stream()
                        : datasets.stream().distinct().map(saved::dataset))
                .map(item -> Subjects.of(saved.project(), item.with(pinning.apply(item.dataset())), wanted::contains))
                .toList();
        for (String line : wanted) {
            if (subjects.stream()
                    .flatMap(subject -> subject.lines().stream())
                    .noneMatch(found -> found.name().equals(line))) {
                throw new BadInputException("The chosen datasets have no hand-built tree \"" + line
                        + "\". A learned tree cannot be a line, as it has seen the test examples.");
            }
        }
        return subjects;
    }
}
