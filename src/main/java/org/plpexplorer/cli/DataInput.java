package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.shortlist.Together;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How a command comes by its DATA: a dataset of a project as it was saved, or else a table as the options read it. */
final class DataInput {

    @Option(
            names = "--dataset",
            paramLabel = "NAME",
            description = "Which dataset of a project (default: the model's own, or the only one).")
    private @Nullable String name;

    @Mixin
    private DataOptions reading;

    @Spec
    private CommandSpec spec;

    /** The options for when the data is not {@link #saved}. */
    DataOptions table() {
        return reading;
    }

    /** The dataset with its pins and judgments, if the file is a project. */
    Optional<Dataset> saved(Path data) {
        return chosen(data, null).map(DatasetItem::dataset);
    }

    /** The same as a model reads it. */
    Optional<Dataset> saved(Path data, GivenModel model) {
        return chosen(data, model.home()).map(item -> item.dataset().readAs(model.domain()));
    }

    /** The rankings of all who choose from the model's own dataset, if that is the data and there are several. */
    Optional<Together> together(Path data, GivenModel model) {
        return Optional.ofNullable(model.home())
                .flatMap(home -> chosen(data, home)
                        .filter(item -> item.id() == home.dataset().id())
                        .flatMap(item -> home.project().project().together(item, Progress.NONE)));
    }

    /** The products that were composed for the data, if it is a project that has any. */
    Optional<Market> market(Path data, GivenModel model) {
        return chosen(data, model.home()).flatMap(item -> item.products().in(model.domain()));
    }

    /** The outcomes of either kind of file, as a model reads them. They need no label. */
    Dataset outcomes(Path data, GivenModel model, PrintWriter warnings) {
        return saved(data, model).orElseGet(() -> reading.loadOutcomes(data, model.domain(), warnings));
    }

    /** What another command must be told to come by the same data, if it has no model. */
    Stream<String> words(Path data, GivenModel model) {
        return Stream.concat(
                Stream.of(String.valueOf(data.getFileName())),
                chosen(data, model.home())
                        .map(item -> Stream.of("--dataset=" + item.name()))
                        .orElseGet(() -> Subcommand.optionsGiven(spec, reading)));
    }

    private Optional<DatasetItem> chosen(Path data, GivenModel.@Nullable Home home) {
        Optional<DatasetItem> item = home != null
                        && AtomicFile.isSame(home.project().file(), data)
                ? Optional.of(name == null ? home.dataset() : home.project().dataset(name))
                : ProjectData.in(data, "--dataset", name != null).map(project -> project.dataset(name));
        if (item.isPresent()) {
            ProjectData.refuseReading(Subcommand.optionsGiven(spec, reading));
        }
        return item;
    }
}
