package org.plpexplorer.ui.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** A dataset as the columns of a table, and the searching and sorting of its rows. */
public record DataColumns(Dataset dataset, List<Shown> columns) {
    /**
     * One column.
     *
     * @param key what its rows are sorted by, or null to sort by the text
     * @param unused whether nothing is learned from it
     */
    public record Shown(
            String heading,
            IntFunction<String> text,
            @Nullable IntToDoubleFunction key,
            boolean unused) {}

    /** The name, the label, the attributes, and then whatever else the file had. */
    public static DataColumns of(Dataset dataset) {
        Source source = dataset.source();
        List<Column> cells = source.table().columns();
        List<Shown> columns = new ArrayList<>();
        columns.add(
                dataset.hasNames()
                        ? plain(cells.get(source.nameColumn()), false)
                        : new Shown("Row", row -> String.valueOf(row + 1), row -> row, false));
        if (source.labelColumn() != Source.NO_COLUMN) {
            Column label = cells.get(source.labelColumn());
            Ratings ratings = dataset.given().ratings();
            columns.add(new Shown(
                    label.name(),
                    label::text,
                    label.isNumeric() || !ratings.hasLevels()
                            ? label::number
                            : row -> ratings.level(row) == Ratings.UNRATED ? Double.NaN : ratings.level(row),
                    false));
        }
        Set<Integer> used = new HashSet<>(List.of(source.nameColumn(), source.labelColumn()));
        for (int index = 0; index < dataset.domain().size(); index++) {
            Attribute attribute = dataset.domain().get(index);
            int at = index;
            used.add(source.table().indexOf(attribute.name()));
            columns.add(new Shown(
                    attribute.name(),
                    row -> dataset.cell(row, at),
                    attribute.isNumeric()
                            ? row -> dataset.outcomes().number(row, at)
                            : row -> dataset.outcomes().value(row, at),
                    false));
        }
        IntStream.range(0, cells.size())
                .filter(column -> !used.contains(column))
                .forEach(column -> columns.add(plain(cells.get(column), true)));
        return new DataColumns(dataset, columns);
    }

    /** A column's heading, which says so if it plays no part. Those of people, tasks and choices do, though they are no attributes. */
    public String title(Shown column) {
        Source source = dataset.source();
        boolean idle = column.unused()
                && Set.of(Role.IGNORED, Role.ATTRIBUTE)
                        .contains(source.roles().get(source.table().indexOf(column.heading())));
        return column.heading() + (idle ? " (not used)" : "");
    }

    /** The column with a heading. The empty heading finds the first, which may only count the rows. */
    public Optional<Shown> find(String heading) {
        return heading.isEmpty()
                ? columns.stream().findFirst()
                : columns.stream()
                        .skip(dataset.hasNames() ? 0 : 1)
                        .filter(column -> column.heading().equals(heading))
                        .findFirst();
    }

    private static Shown plain(Column column, boolean unused) {
        return new Shown(column.name(), column::text, column.isNumeric() ? column::number : null, unused);
    }

    /** The rows that have the required values and, somewhere, each word of the query. */
    public int[] matching(String query, Condition required, Progress progress) {
        List<String> terms = Arrays.stream(Words.key(query).split("\\s+", -1))
                .filter(term -> !term.isEmpty())
                .toList();
        IntStream rows = IntStream.range(0, dataset.outcomes().size())
                .parallel()
                .filter(row -> required.holdsFor(dataset.outcomes(), row));
        for (String term : terms) {
            rows = rows.filter(row -> !progress.cancelled()
                    && columns.stream()
                            .anyMatch(column ->
                                    Words.key(column.text().apply(row)).contains(term)));
        }
        return rows.toArray();
    }

    /** The rows in the order of a column. Those with no number come last either way. */
    public static int[] sorted(int[] rows, Shown column, boolean ascending) {
        IntToDoubleFunction key = column.key();
        Comparator<Integer> order;
        if (key == null) {
            String[] texts = Arrays.stream(rows).mapToObj(column.text()).toArray(String[]::new);
            order = Comparator.comparing(
                    place -> texts[place],
                    ascending ? String.CASE_INSENSITIVE_ORDER : String.CASE_INSENSITIVE_ORDER.reversed());
        } else {
            double[] keys = Arrays.stream(rows)
                    .mapToDouble(row -> (ascending ? 1 : -1) * key.applyAsDouble(row))
                    .toArray();
            order = Comparator.comparingDouble(place -> keys[place]);
        }
        return IntStream.range(0, rows.length)
                .boxed()
                .parallel()
                .sorted(order)
                .mapToInt(place -> rows[place])
                .toArray();
    }
}
