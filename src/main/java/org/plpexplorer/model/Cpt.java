package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A conditional preference table. No outcome meets the conditions of two rows, and an outcome that meets none skips the node.
 */
public final class Cpt {
    /** What {@link #rowFor} gives when the node is skipped. */
    public static final int NO_ROW = -1;

    private final List<Row> rows;
    private final Lookup lookup;

    /** One local preference, and when it holds. */
    public record Row(Condition when, Order order) {}

    /** A decision tree over the rows, so that finding one does not read them all. */
    private sealed interface Lookup {}

    private record Found(int row) implements Lookup {}

    /** The condition of a table's only row. It may be a path of thousands of terms, too many for a fork each. */
    private record Lone(Condition when) implements Lookup {}

    private record Fork(Question question, Map<Integer, Lookup> byGroup, Lookup otherwise) implements Lookup {
        Lookup at(int group) {
            return byGroup.getOrDefault(group, otherwise);
        }
    }

    public Cpt(List<Row> rows) {
        this.rows = List.copyOf(rows);
        this.lookup = rows.size() == 1
                ? new Lone(rows.get(0).when())
                : lookup(IntStream.range(0, rows.size()).boxed().toList(), new HashSet<>());
    }

    /** The table with one row that always holds. */
    public static Cpt always(Order order) {
        return new Cpt(List.of(new Row(Condition.ALWAYS, order)));
    }

    public List<Row> rows() {
        return rows;
    }

    /** Whether it has one row, which always holds. */
    public boolean isUnconditional() {
        return rows.size() == 1 && rows.get(0).when().isAlways();
    }

    /** The questions on which some row depends. */
    public List<Question> parents() {
        return rows.stream()
                .flatMap(row -> row.when().questions().stream())
                .distinct()
                .toList();
    }

    /** The index of the row that holds for an outcome, given as its group in each question, or {@link #NO_ROW}. */
    public int rowFor(ToIntFunction<Question> groupOf) {
        if (lookup instanceof Lone lone) {
            for (int term = 0; term < lone.when().size(); term++) {
                if (groupOf.applyAsInt(lone.when().question(term))
                        != lone.when().group(term)) {
                    return NO_ROW;
                }
            }
            return 0;
        }
        Lookup at = lookup;
        while (at instanceof Fork fork) {
            at = fork.at(groupOf.applyAsInt(fork.question()));
        }
        return ((Found) at).row();
    }

    /** The order that holds for an outcome, or null where the node is skipped. */
    @Nullable
    Order orderFor(ToIntFunction<Question> groupOf) {
        int row = rowFor(groupOf);
        return row == NO_ROW ? null : rows.get(row).order();
    }

    /** Whether every outcome that meets the condition has a row. */
    public boolean covers(Condition condition) {
        return covers(lookup, condition);
    }

    private static boolean covers(Lookup lookup, Condition condition) {
        if (lookup instanceof Lone lone) {
            return IntStream.range(0, lone.when().size()).allMatch(term -> {
                Question question = lone.when().question(term);
                int required = condition.groupOf(question);
                return required == Condition.ANY
                        ? question.size() == 1
                        : required == lone.when().group(term);
            });
        }
        if (lookup instanceof Fork fork) {
            int required = condition.groupOf(fork.question());
            return required != Condition.ANY
                    ? covers(fork.at(required), condition)
                    : IntStream.range(0, fork.question().size()).allMatch(group -> covers(fork.at(group), condition));
        }
        return ((Found) lookup).row() != NO_ROW;
    }

    /** What remains of the table once a question's answer is known. */
    Cpt given(Question question, int group) {
        boolean depends = rows.stream().anyMatch(row -> row.when().groupOf(question) != Condition.ANY);
        return depends ? new Cpt(given(rows, question, group)) : this;
    }

    static List<Row> given(List<Row> rows, Question question, int group) {
        Condition known = Condition.of(question, group);
        return rows.stream()
                .filter(row -> known.overlaps(row.when()))
                .map(row -> new Row(row.when().without(question), row.order()))
                .toList();
    }

    /** Narrows rows to the outcomes that do not meet a condition. A row may have to be split into several for that. */
    static List<Row> outside(List<Row> rows, Condition taken) {
        List<Row> left = new ArrayList<>();
        for (Row row : rows) {
            if (!row.when().overlaps(taken)) {
                left.add(row);
                continue;
            }
            Condition agreeing = row.when();
            for (int term = 0; term < taken.size(); term++) {
                Question question = taken.question(term);
                for (int group = 0; group < question.size() && row.when().groupOf(question) == Condition.ANY; group++) {
                    if (group != taken.group(term)) {
                        left.add(new Row(agreeing.and(question, group), row.order()));
                    }
                }
                agreeing = agreeing.and(Condition.of(question, taken.group(term)));
            }
        }
        return left;
    }

    private Lookup lookup(List<Integer> candidates, Set<Question> asked) {
        Map<Question, Integer> mentions = new LinkedHashMap<>();
        for (int row : candidates) {
            List<Question> open = rows.get(row).when().questions().stream()
                    .filter(question -> !asked.contains(question))
                    .toList();
            if (open.isEmpty()) {
                if (candidates.size() > 1) {
                    throw new BadInputException("Two rows of a table hold for the same outcome.");
                }
                return new Found(row);
            }
            open.forEach(question -> mentions.merge(question, 1, Integer::sum));
        }
        if (candidates.isEmpty()) {
            return new Found(NO_ROW);
        }
        Question question = Collections.max(mentions.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        Map<Integer, List<Integer>> groups = candidates.stream()
                .collect(Collectors.groupingBy(row -> rows.get(row).when().groupOf(question)));
        List<Integer> indifferent = Objects.requireNonNullElse(groups.remove(Condition.ANY), List.of());
        asked.add(question);
        Map<Integer, Lookup> byValue = new HashMap<>();
        groups.forEach((value, group) -> byValue.put(
                value,
                lookup(Stream.concat(group.stream(), indifferent.stream()).toList(), asked)));
        Fork fork = new Fork(question, byValue, lookup(indifferent, asked));
        asked.remove(question);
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
