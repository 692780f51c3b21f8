package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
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

    /** The one dataset of something that has no more. */
    Dataset dataset(List<Path> data) {
        if (data.size() > 1 || datasets.size() > 1) {
            throw new BadInputException("This curve takes one dataset.");
        }
        return project(data.get(0))
                .map(saved -> saved.dataset(datasets.isEmpty() ? null : datasets.get(0))
                        .dataset())
                .orElseGet(() -> load(data.get(0), false));
    }

    private Optional<ProjectData> project(Path file) {
        Optional<ProjectData> saved = ProjectData.in(file, "--dataset", !datasets.isEmpty());
        if (saved.isPresent()) {
            ProjectData.refuseReading(Subcommand.optionsGiven(spec, reading));
        }
        return saved;
    }

    private Dataset load(Path table, boolean named) {
        return reading.load(
                table,
                spec.commandLine().getErr(),
                remark -> spec.commandLine().getOut().println((named ? table.getFileName() + ": " : "") + remark));
    }

    /** A file that is named twice counts once, or the tests would take it for two datasets. */
    List<Subject> subjects(List<Path> data, UnaryOperator<Dataset> pinning) {
        if (data.size() > 1 && !datasets.isEmpty()) {
            throw new BadInputException("--dataset chooses from one saved project. Give no other DATA beside it.");
        }
        List<Subject> subjects = new ArrayList<>();
        for (int i = 0; i < data.size(); i++) {
            Path file = data.get(i);
            if (data.subList(0, i).stream().noneMatch(earlier -> AtomicFile.isSame(earlier, file))) {
                subjects.addAll(subjectsIn(file, data.size() > 1, pinning));
            }
        }
        return subjects;
    }

    private List<Subject> subjectsIn(Path file, boolean named, UnaryOperator<Dataset> pinning) {
        try {
            return project(file)
                    .map(saved -> ofProject(saved, pinning))
                    .orElseGet(() -> List.of(ofTable(pinning.apply(load(file, named)))));
        } catch (BadInputException refused) {
            if (named) {
                spec.commandLine().getErr().println("While reading " + file + ":");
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
        if (modelName != null) {
            lines.add(modelName);
        }
        List<Subject> subjects = (datasets.isEmpty()
                        ? saved.datasets().stream()
                        : datasets.stream().distinct().map(saved::dataset))
                .map(item -> Subjects.of(saved.project(), item.with(pinning.apply(item.dataset())), lines::contains))
                .toList();
        for (String line : lines) {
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
