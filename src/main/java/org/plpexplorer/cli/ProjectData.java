package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.List;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Words;

/** A saved project that a command is given as its data. */
record ProjectData(Path file, Project project) {
    static boolean isOne(Path file) {
        return Input.extension(Input.nameOf(file)).equals(ProjectFile.ENDING);
    }

    /** Reads a project, which must have a dataset. */
    static ProjectData read(Path file) {
        ProjectData data = new ProjectData(file, ProjectFile.read(file));
        if (data.datasets().isEmpty()) {
            throw new BadInputException(file + " has no dataset.");
        }
        return data;
    }

    List<DatasetItem> datasets() {
        return project.all(DatasetItem.class);
    }

    /** The dataset of a project that has just one. */
    DatasetItem only() {
        if (datasets().size() > 1) {
            throw new BadInputException(
                    "%s has several datasets. Choose one with --dataset: %s.".formatted(file, names()));
        }
        return datasets().get(0);
    }

    /** By its name or, as "#3", by its id. */
    DatasetItem find(String name) {
        List<DatasetItem> named = datasets().stream()
                .filter(item -> item.name().equals(name) || name.equals("#" + item.id()))
                .toList();
        if (named.size() != 1) {
            throw new BadInputException("%s has %s dataset \"%s\". Its datasets are %s."
                    .formatted(file, named.isEmpty() ? "no" : "more than one", name, names()));
        }
        return named.get(0);
    }

    private String names() {
        return Words.list(datasets().stream()
                .map(item -> item.name() + " (#" + item.id() + ")")
                .toList());
    }
}
