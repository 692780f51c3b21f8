package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Words;

/** A saved project that a command is given for its model or its data. */
record ProjectData(Path file, Project project) {

    /**
     * The project in a file, or nothing if the file is of another kind.
     *
     * @param option the option that chooses from a project, which is refused for other files if it is given
     */
    static Optional<ProjectData> in(Path file, String option, boolean given) {
        if (Input.extension(Input.nameOf(file)).equals(ProjectFile.ENDING)) {
            return Optional.of(new ProjectData(file, ProjectFile.read(file)));
        }
        if (given) {
            throw new BadInputException(option + " chooses from a saved project, and " + file + " is not one.");
        }
        return Optional.empty();
    }

    static void refuseReading(Stream<String> options) {
        options.findFirst().ifPresent(option -> {
            throw new BadInputException(option + " is for tables. A project has its data as it was saved.");
        });
    }

    List<DatasetItem> datasets() {
        return some(DatasetItem.class, "dataset");
    }

    DatasetItem dataset(@Nullable String name) {
        return choose(DatasetItem.class, "dataset", "--dataset", name);
    }

    ModelItem model(@Nullable String name) {
        return choose(ModelItem.class, "model", "--model", name);
    }

    CasesItem cases(@Nullable String name) {
        return choose(CasesItem.class, "case base", "--dataset", name);
    }

    /** By its name or, as "#3", by its id. The only one of its kind needs neither. */
    private <T extends Item> T choose(Class<T> kind, String noun, String option, @Nullable String name) {
        List<T> all = some(kind, noun);
        List<T> named = all.stream()
                .filter(item -> name == null || item.name().equals(name) || name.equals("#" + item.id()))
                .toList();
        if (named.size() == 1) {
            return named.get(0);
        }
        String problem = name == null
                ? "several " + noun + "s"
                : (named.isEmpty() ? "no " : "more than one ") + noun + " \"" + name + '"';
        throw new BadInputException("%s has %s. Choose one with %s: %s."
                .formatted(
                        file,
                        problem,
                        option,
                        Words.list(all.stream()
                                .map(item -> item.name() + " (#" + item.id() + ")")
                                .toList())));
    }

    private <T extends Item> List<T> some(Class<T> kind, String noun) {
        List<T> all = project.all(kind);
        if (all.isEmpty()) {
            throw new BadInputException(file + " has no " + noun + ".");
        }
        return all;
    }
}
