package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Screening;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Finds the outcomes that a command is given: composed from values, or with {@code --data} by name or row number. */
final class OutcomeOptions {
    @Option(
            names = "--data",
            paramLabel = "DATA",
            description =
                    "A table or project, for outcomes by name or row number from 1 (default: the model's project).")
    private @Nullable Path data;

    @Mixin
    private DataInput input;

    Optional<Dataset> dataset(GivenModel model, PrintWriter warnings) {
        Path file =
                data == null && model.home() != null ? model.home().project().file() : data;
        return Optional.ofNullable(file).map(given -> input.outcomes(given, model, warnings));
    }

    List<NamedOutcome> find(List<String> texts, GivenModel model, PrintWriter warnings) {
        Dataset dataset = dataset(model, warnings).orElse(null);
        List<NamedOutcome> found =
                texts.stream().map(text -> find(text, model.domain(), dataset)).toList();
        if (dataset != null) {
            found.forEach(outcome ->
                    Screening.objection(dataset, outcome).ifPresent(why -> warnings.println("Note: " + why)));
        }
        return found;
    }

    static NamedOutcome find(String text, Domain domain, @Nullable Dataset dataset) {
        Optional<NamedOutcome> row = Optional.ofNullable(dataset).flatMap(rows -> NamedOutcome.find(rows, text));
        if (row.isPresent()) {
            return row.get();
        }
        if (text.contains("=")) {
            return NamedOutcome.of(domain, new Typed(domain).outcome(text));
        }
        throw new BadInputException(
                dataset == null
                        ? "\"" + text
                                + "\" is not an outcome. Write Attribute=value,Attribute=value, or give --data to use names and row numbers."
                        : "%s has no outcome \"%s\". Give a name, or a row number from 1 to %d."
                                .formatted(
                                        dataset.name(), text, dataset.outcomes().size()));
    }
}
