package org.plpexplorer.data;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;

/**
 * An outcome as it is shown.
 *
 * @param label its label in the data, such as "Stars 4", or else the empty string
 * @param cells by attribute, what it has there: a row's own cell, whatever a model makes of it
 * @param row its id in the dataset, or {@link #NO_ROW}
 */
public record NamedOutcome(String name, Outcome outcome, String label, List<String> cells, int row) {
    public static final int NO_ROW = -1;

    private static final String CHANGED = " (changed)";
    private static final String FORMER = " (as it was)";

    public NamedOutcome {
        cells = List.copyOf(cells);
    }

    public static NamedOutcome of(Dataset dataset, int row) {
        return new NamedOutcome(
                Namesakes.nameOf(dataset, row),
                dataset.outcomes().get(row),
                dataset.source()
                        .label()
                        .filter(labels -> !labels.text(row).isBlank())
                        .map(labels -> labels.name() + " " + labels.text(row))
                        .orElse(""),
                IntStream.range(0, dataset.domain().size())
                        .mapToObj(attribute -> dataset.cell(row, attribute))
                        .toList(),
                row);
    }

    /** The row with a name, or with a number from 1. A name that fits several unlike rows is refused. */
    public static Optional<NamedOutcome> find(Dataset dataset, String text) {
        Domain domain = dataset.domain();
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
            NamedOutcome first = of(dataset, named[0]);
            return Optional.of(
                    namesakes.size() > 1 ? first.called(first.name() + " (row " + (named[0] + 1) + ")") : first);
        }
        if (text.strip().matches("\\d{1,9}")
                && Integer.parseInt(text.strip()) >= 1
                && Integer.parseInt(text.strip()) <= size) {
            return Optional.of(of(dataset, Integer.parseInt(text.strip()) - 1));
        }
        return Optional.empty();
    }

    /** An outcome that is called by its values. */
    public static NamedOutcome of(Domain domain, Outcome outcome) {
        return new NamedOutcome(
                outcome.describe(domain),
                outcome,
                "",
                IntStream.range(0, domain.size())
                        .mapToObj(attribute -> outcome.label(domain, attribute))
                        .toList(),
                NO_ROW);
    }

    /** A row of the dataset's {@link Dataset#examples examples}, which may be one that a judgment added. */
    public static NamedOutcome of(Dataset dataset, Outcomes ofExamples, int row) {
        int added = row - dataset.outcomes().size();
        if (added < 0 || added / 2 >= dataset.judgments().size()) {
            return added < 0 ? of(dataset, row) : of(dataset.domain(), ofExamples.get(row));
        }
        Judgment said = dataset.judgments().get(added / 2);
        return of(dataset, said, (added % 2 == 0) != (said.verdict() == Verdict.WORSE));
    }

    /** The first or the second outcome of one of a dataset's judgments. */
    public static NamedOutcome of(Dataset dataset, Judgment judgment, boolean first) {
        int row = first ? judgment.firstRow() : judgment.secondRow();
        if (row != NO_ROW) {
            return of(dataset, row);
        }
        NamedOutcome unnamed = of(dataset.domain(), first ? judgment.first() : judgment.second());
        String former = judgment.formerNames().get(first ? 0 : 1);
        return former.isEmpty() ? unnamed : unnamed.called(former + FORMER);
    }

    /** This outcome with something else in some attributes. It is no longer a row, but keeps its name and other cells. */
    public NamedOutcome changedTo(Domain domain, Outcome changed) {
        List<String> now = IntStream.range(0, domain.size())
                .mapToObj(a -> changed.differsFrom(outcome, a) ? changed.label(domain, a) : cells.get(a))
                .toList();
        return changed.equals(outcome)
                ? this
                : new NamedOutcome(
                        !isNamed() ? String.join(", ", now) : nameWith(now) + (name.endsWith(CHANGED) ? "" : CHANGED),
                        changed,
                        "",
                        now,
                        NO_ROW);
    }

    /** A name like "2015 Yaris" follows the cells that it quotes, or it would contradict them. */
    private String nameWith(List<String> now) {
        String renamed = name;
        for (int a = 0; a < cells.size(); a++) {
            String[] around = renamed.split("(?<![\\p{L}\\d])" + Pattern.quote(cells.get(a)) + "(?![\\p{L}\\d])", -1);
            boolean quotedOnce = around.length == 2 && Collections.frequency(cells, cells.get(a)) == 1;
            renamed = quotedOnce && cells.get(a).length() > 1 ? around[0] + now.get(a) + around[1] : renamed;
        }
        return renamed;
    }

    public NamedOutcome called(String newName) {
        return new NamedOutcome(newName, outcome, label, cells, row);
    }

    /** Whether it has a name of its own, and is not called by its values. */
    public boolean isNamed() {
        return row != NO_ROW || name.endsWith(CHANGED) || name.endsWith(FORMER);
    }

    /** The name, with the label if there is one. */
    public String labelled() {
        return label.isEmpty() ? name : name + " (" + label + ")";
    }
}
