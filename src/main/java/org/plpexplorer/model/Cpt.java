package org.plpexplorer.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A conditional preference table. No outcome meets the conditions of two rows, and an outcome that meets none skips
 * the attribute.
 */
public final class Cpt {
    /** What {@link #rowFor} gives when the attribute is skipped. */
    public static final int NO_ROW = -1;

    private final List<Row> rows;
    private final Lookup lookup;

    /** One local preference, and when it holds. */
    public record Row(Condition when, Order order) {}

    /** A decision tree over the rows, so that finding one does not read them all. */
    private sealed interface Lookup {}

    private record Found(int row) implements Lookup {}

    private record Fork(int attribute, Map<Integer, Lookup> byValue, Lookup otherwise) implements Lookup {
        Lookup at(int value) {
            return byValue.getOrDefault(value, otherwise);
        }
    }

    public Cpt(List<Row> rows) {
        this.rows = List.copyOf(rows);
        this.lookup = rows.size() == 1 && rows.get(0).when().isAlways()
                ? new Found(0)
                : lookup(IntStream.range(0, rows.size()).boxed().toList(), new BitSet());
    }

    /** The table with one row that always holds. */
    public static Cpt always(Order order) {
        return new Cpt(List.of(new Row(Condition.ALWAYS, order)));
    }

    public List<Row> rows() {
        return rows;
    }

    /** The attributes on which some row depends. */
    public List<Integer> parents() {
        return rows.stream()
                .flatMapToInt(row -> row.when().attributes())
                .distinct()
                .boxed()
                .toList();
    }

    /** The index of the row that holds for an outcome, given as its value for each attribute, or {@link #NO_ROW}. */
    public int rowFor(IntUnaryOperator valueOf) {
        Lookup at = lookup;
        while (at instanceof Fork fork) {
            at = fork.at(valueOf.applyAsInt(fork.attribute()));
        }
        return ((Found) at).row();
    }

    /** The order that holds for an outcome, or null where the attribute is skipped. */
    public @Nullable Order orderFor(IntUnaryOperator valueOf) {
        int row = rowFor(valueOf);
        return row == NO_ROW ? null : rows.get(row).order();
    }

    /** Whether every outcome that meets the condition has a row. */
    public boolean covers(Condition condition, Domain domain) {
        return covers(lookup, condition, domain);
    }

    private static boolean covers(Lookup lookup, Condition condition, Domain domain) {
        if (lookup instanceof Fork fork) {
            int required = condition.valueOf(fork.attribute());
            return required != Condition.ANY
                    ? covers(fork.at(required), condition, domain)
                    : IntStream.range(0, domain.get(fork.attribute()).size())
                            .allMatch(value -> covers(fork.at(value), condition, domain));
        }
        return ((Found) lookup).row() != NO_ROW;
    }

    /** What remains of the table once an attribute's value is known. */
    public Cpt given(int attribute, int value) {
        boolean depends = rows.stream().anyMatch(row -> row.when().valueOf(attribute) != Condition.ANY);
        return depends ? new Cpt(given(rows, attribute, value)) : this;
    }

    static List<Row> given(List<Row> rows, int attribute, int value) {
        return rows.stream()
                .filter(row -> row.when().allows(attribute, value))
                .map(row -> new Row(row.when().without(attribute), row.order()))
                .toList();
    }

    private Lookup lookup(List<Integer> candidates, BitSet asked) {
        Map<Integer, Integer> mentions = new TreeMap<>();
        for (int row : candidates) {
            int[] open =
                    rows.get(row).when().attributes().filter(a -> !asked.get(a)).toArray();
            if (open.length == 0) {
                if (candidates.size() > 1) {
                    throw new BadInputException("Two rows of a table hold for the same outcome.");
                }
                return new Found(row);
            }
            Arrays.stream(open).forEach(attribute -> mentions.merge(attribute, 1, Integer::sum));
        }
        if (candidates.isEmpty()) {
            return new Found(NO_ROW);
        }
        int attribute = Collections.max(mentions.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        Map<Integer, List<Integer>> groups = candidates.stream()
                .collect(Collectors.groupingBy(row -> rows.get(row).when().valueOf(attribute)));
        List<Integer> indifferent = Objects.requireNonNullElse(groups.remove(Condition.ANY), List.of());
        asked.set(attribute);
        Map<Integer, Lookup> byValue = new HashMap<>();
        groups.forEach((value, group) -> byValue.put(
                value,
                lookup(Stream.concat(group.stream(), indifferent.stream()).toList(), asked)));
        Fork fork = new Fork(attribute, byValue, lookup(indifferent, asked));
        asked.clear(attribute);
        return fork;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cpt table && rows.equals(table.rows);
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    @Override
    public String toString() {
        return rows.toString();
    }
}
