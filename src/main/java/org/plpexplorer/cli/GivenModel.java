package org.plpexplorer.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;

/**
 * The model that a command is given.
 *
 * @param home the project that it is from, or null for a model file
 */
record GivenModel(String name, ModelFile saved, @Nullable Home home) {

    /** A project, and the dataset in it that a model belongs to. */
    record Home(ProjectData project, DatasetItem dataset) {}

    /** From a model file, or from a project, where the name chooses among several. */
    static GivenModel read(Path file, @Nullable String name) {
        return ProjectData.in(file, "--model", name != null)
                .map(project -> of(project, project.model(name)))
                .orElseGet(() -> of(ModelFile.read(file)));
    }

    private static GivenModel of(ProjectData project, ModelItem item) {
        DatasetItem own = project.project().datasetFor(item);
        return new GivenModel(
                item.name(),
                new ModelFile(item.model(), item.provenance()).labelledAs(own.dataset()),
                new Home(project, own));
    }

    private static GivenModel of(ModelFile saved) {
        return new GivenModel(
                saved.provenance() == null
                        ? "Preferences"
                        : saved.model().asCrowd().isPresent()
                                ? "Each person"
                                : saved.provenance().recipe().settings().title(),
                saved,
                null);
    }

    Model model() {
        return saved.model();
    }

    Domain domain() {
        return model().domain();
    }
}
