package org.plpexplorer.io.revise;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.RowMap;

/** Pairs the rows of two versions of a table, the surest first. Each step looks only at rows that have no partner yet. */
final class Pairing {
    /** The share of cells in which two rows must agree if others have their name too, and if they have none. */
    private static final double NAMESAKES = 0.5;

    private static final double NAMELESS = 0.75;

    /** Beyond so many possible pairs in a group, each row is compared only with the one in the same place. */
    private static final long MOST_PAIRS = 250_000;

    private final List<SharedColumn> columns;
    private final int[] was;
    private final BitSet taken = new BitSet();
    private final int oldRows;

    /** The rows of both versions that agree in some columns. */
    private record Group(List<Integer> old, List<Integer> fresh) {}

    private record Candidate(int old, int fresh, double likeness) {}

    Pairing(List<SharedColumn> columns) {
        this.columns = columns;
        this.oldRows = columns.get(0).old().length;
        this.was = new int[columns.get(0).fresh().length];
        Arrays.fill(was, RowMap.NONE);
    }

    RowMap map() {
        return new RowMap(oldRows, was);
    }

    /**
     * Pairs rows that agree in some columns, in the order in which they come, and says how many.
     *
     * @param filled whether the first of the columns must not be blank
     */
    int same(List<SharedColumn> key, boolean filled) {
        int before = taken.cardinality();
        for (Group group : key.isEmpty() ? List.<Group>of() : groups(key, false)) {
            for (int i = 0; i < Math.min(group.old().size(), group.fresh().size()); i++) {
                if (!filled || key.get(0).old()[group.old().get(i)] != SharedColumn.BLANK) {
                    pair(group.old().get(i), group.fresh().get(i));
                }
            }
        }
        return taken.cardinality() - before;
    }

    /**
     * Among rows that agree in some columns, pairs those that are most alike in the rest.
     *
     * @param named whether the key has the rows' names, so that a key which only one row has is enough
     * @param id a column in which two rows cannot have different texts
     */
    void alike(List<SharedColumn> key, boolean named, @Nullable SharedColumn id) {
        for (Group whole : groups(key, true)) {
            boolean alone = named && whole.old().size() == 1 && whole.fresh().size() == 1;
            double least = alone ? 0 : named ? NAMESAKES : NAMELESS;
            List<Integer> old =
                    whole.old().stream().filter(row -> !taken.get(row)).toList();
            List<Integer> fresh = whole.fresh().stream()
                    .filter(row -> was[row] == RowMap.NONE)
                    .toList();
            if (old.isEmpty() || fresh.isEmpty()) {
                continue;
            }
            Stream<Candidate> candidates = (long) old.size() * fresh.size() > MOST_PAIRS
                    ? IntStream.range(0, Math.min(old.size(), fresh.size()))
                            .mapToObj(i -> candidate(old.get(i), fresh.get(i)))
                    : old.stream().flatMap(one -> fresh.stream().map(other -> candidate(one, other)));
            candidates
                    .filter(one -> one.likeness() >= least)
                    .filter(one -> id == null
                            || id.old()[one.old()] == SharedColumn.BLANK
                            || id.fresh()[one.fresh()] == SharedColumn.BLANK)
                    .sorted(Comparator.comparingDouble(one -> -one.likeness()))
                    .forEachOrdered(one -> pair(one.old(), one.fresh()));
        }
    }

    private Candidate candidate(int old, int fresh) {
        int agreeing = 0;
        for (SharedColumn column : columns) {
            agreeing += column.agrees(old, fresh) ? 1 : 0;
        }
        return new Candidate(old, fresh, (double) agreeing / columns.size());
    }

    private void pair(int old, int fresh) {
        if (!taken.get(old) && was[fresh] == RowMap.NONE) {
            taken.set(old);
            was[fresh] = old;
        }
    }

    private Collection<Group> groups(List<SharedColumn> key, boolean pairedToo) {
        Map<IntBuffer, Group> groups = new HashMap<>();
        for (int row = 0; row < oldRows; row++) {
            if (pairedToo || !taken.get(row)) {
                groups.computeIfAbsent(
                                codes(key, SharedColumn::old, row),
                                any -> new Group(new ArrayList<>(1), new ArrayList<>(1)))
                        .old()
                        .add(row);
            }
        }
        for (int row = 0; row < was.length; row++) {
            Group group =
                    pairedToo || was[row] == RowMap.NONE ? groups.get(codes(key, SharedColumn::fresh, row)) : null;
            if (group != null) {
                group.fresh().add(row);
            }
        }
        return groups.values();
    }

    /**
     * A row's codes as a key for a map: unlike arrays, buffers with equal numbers are equal. Scrambling them avoids
     * collisions of hashes.
     */
    private static IntBuffer codes(List<SharedColumn> key, Function<SharedColumn, int[]> version, int row) {
        int[] codes = new int[key.size()];
        Arrays.setAll(codes, at -> Integer.rotateLeft(version.apply(key.get(at))[row] * 0x9E3779B9, at));
        return IntBuffer.wrap(codes);
    }
}
