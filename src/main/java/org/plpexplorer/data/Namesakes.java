package org.plpexplorer.data;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.table.Column;

/** Tells apart the rows that have one name. */
public final class Namesakes {
    /** More rows than this with one name are told apart by their numbers. */
    private static final int MOST = 6;

    private Namesakes() {}

    /** A row's name, and if others have it too, the first cell in which all of them differ: "Honda Jazz ($7,544)". */
    public static String nameOf(Dataset dataset, int row) {
        String name = dataset.nameOf(row);
        if (!dataset.hasNames()) {
            return name;
        }
        Column names = dataset.source().table().columns().get(dataset.source().nameColumn());
        int[] others = IntStream.iterate(names.nextLike(row), other -> other != row, names::nextLike)
                .limit(MOST)
                .toArray();
        if (others.length == 0 || names.text(row).isBlank()) {
            return name;
        }
        return IntStream.range(0, others.length < MOST ? dataset.domain().size() : 0)
                .filter(attribute -> IntStream.concat(IntStream.of(row), Arrays.stream(others))
                                .mapToObj(one -> dataset.cell(one, attribute))
                                .distinct()
                                .count()
                        > others.length)
                .mapToObj(attribute -> name + " (" + detail(dataset, row, attribute) + ")")
                .findFirst()
                .orElse(name + " (row " + (row + 1) + ")");
    }

    /** A bare number, or a blank, needs its heading. */
    private static String detail(Dataset dataset, int row, int attribute) {
        String cell = dataset.cell(row, attribute);
        return cell.matches("[-\\d.,\\s]+") || cell.equals(Attribute.EMPTY)
                ? dataset.domain().get(attribute).name() + " " + cell
                : cell;
    }

    /** Where a row is after its table has changed: of the rows with its name, the one that is most like it. */
    public static Optional<Integer> rowOf(Dataset dataset, NamedOutcome was) {
        int size = dataset.outcomes().size();
        if (was.row() < size && nameOf(dataset, was.row()).equals(was.name())) {
            return Optional.of(was.row());
        }
        return IntStream.range(0, size)
                .filter(row -> (was.name() + " (").startsWith(dataset.nameOf(row) + " ("))
                .boxed()
                .max(Comparator.comparingLong(row -> IntStream.range(
                                0, dataset.domain().size())
                        .filter(attribute -> was.cells().contains(dataset.cell(row, attribute)))
                        .count()));
    }
}
