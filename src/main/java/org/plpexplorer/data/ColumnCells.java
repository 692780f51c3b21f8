package org.plpexplorer.data;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;

/**
 * One column of some outcomes as the user sees it: the table's own cells, or their values where there is no table.
 *
 * @param quantity how its numbers are written; empty if it holds words
 */
public record ColumnCells(
        String name, int rows, IntFunction<String> texts, IntToDoubleFunction numbers, Optional<Quantity> quantity) {
    public static Optional<ColumnCells> of(Dataset dataset, String heading) {
        Table table = dataset.source().table();
        int index = table.indexOf(heading);
        if (index < 0) {
            return of(dataset.outcomes(), heading);
        }
        Column column = table.columns().get(index);
        return Optional.of(new ColumnCells(
                column.name(),
                column.size(),
                row -> column.text(row).isBlank()
                        ? Attribute.EMPTY
                        : column.text(row).strip(),
                column::number,
                column.isNumeric()
                        ? Optional.of(Quantity.of(column, List.of(), List.of(), Quantity.Binding.NONE))
                        : Optional.empty()));
    }

    static Optional<ColumnCells> of(Outcomes outcomes, String heading) {
        int index = outcomes.domain().find(heading);
        if (index < 0) {
            return Optional.empty();
        }
        Attribute attribute = outcomes.domain().get(index);
        return Optional.of(new ColumnCells(
                attribute.name(),
                outcomes.size(),
                row -> outcomes.label(row, index),
                row -> outcomes.number(row, index),
                attribute.isNumeric() ? Optional.of(attribute.numbers()) : Optional.empty()));
    }

    /** The number that a person has typed; NaN if it is none, or the column holds words. */
    public double parse(String text) {
        return quantity.map(known -> known.parse(text)).orElse(Double.NaN);
    }

    /** The same for a limit, which must be a number. */
    public double limit(String text) {
        double number = parse(text);
        if (Double.isNaN(number)) {
            throw new BadInputException(
                    quantity.isEmpty()
                            ? name + " does not hold numbers, so it can have no limit."
                            : "\"%s\" is no limit for %s. Write it like %s."
                                    .formatted(
                                            text,
                                            name,
                                            quantity.get().show(quantity.get().lowest())));
        }
        return number;
    }

    /** The different cells, and some further values, each once whatever its letter case. */
    public List<String> valuesWith(List<String> more) {
        Set<String> seen = new HashSet<>();
        return Stream.concat(IntStream.range(0, rows).mapToObj(texts).distinct(), more.stream())
                .filter(text -> seen.add(Words.key(text)))
                .toList();
    }
}
