package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;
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
        return texts.stream().map(text -> find(text, model.domain(), dataset)).toList();
    }

    static NamedOutcome find(String text, Domain domain, @Nullable Dataset dataset) {
        if (dataset != null) {
            int size = dataset.outcomes().size();
            int[] named = IntStream.range(0, size)
                    .filter(row -> Words.key(dataset.nameOf(row)).equals(Words.key(text)))
                    .toArray();
            List<Outcome> namesakes = Arrays.stream(named)
                    .mapToObj(dataset.outcomes()::get)
                    .distinct()
                    .toList();
            // Of namesakes that are within the same usual ranges the first is taken, and its name says which it is.
            if (IntStream.range(0, domain.size())
                    .mapToObj(domain::question)
                    .anyMatch(question ->
                            namesakes.stream().map(question::groupOf).distinct().count() > 1)) {
                throw new BadInputException("%s has several outcomes called \"%s\". Give one of their row numbers: %s."
                        .formatted(
                                dataset.name(),
                                text,
                                Words.list(Arrays.stream(named)
                                        .mapToObj(row -> String.valueOf(row + 1))
                                        .toList())));
            }
            if (named.length > 0) {
                NamedOutcome first = NamedOutcome.of(dataset, named[0]);
                return namesakes.size() > 1 ? first.called(first.name() + " (row " + (named[0] + 1) + ")") : first;
            }
            if (text.strip().matches("\\d{1,9}")
                    && Integer.parseInt(text.strip()) >= 1
                    && Integer.parseInt(text.strip()) <= size) {
                return NamedOutcome.of(dataset, Integer.parseInt(text.strip()) - 1);
            }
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
