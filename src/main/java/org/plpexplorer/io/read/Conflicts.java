package org.plpexplorer.io.read;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** What repeats or contradicts itself in a dataset. None of it is an error: learners take the examples as they are. */
public record Conflicts(Finding duplicates, Finding inseparable, Finding contradictions, Finding cycles) {
    private static final int MOST_LISTED = 200;
    private static final int BUCKETS_PER_ROW = 32;

    /**
     * One kind of conflict.
     *
     * @param noun what is counted, in the singular
     * @param meaning what that is, in a sentence
     * @param cases the first few, a sentence each
     */
    public record Finding(double count, String noun, String meaning, List<String> cases) {
        /** "3 duplicate rows" */
        public String summary() {
            return Words.count(count, noun);
        }
    }

    public static Conflicts in(Dataset dataset, Progress progress) {
        List<Person> people = dataset.people().isEmpty() ? List.of(new Person("", dataset.given())) : dataset.people();
        List<String> contradictions = new ArrayList<>();
        List<String> cycles = new ArrayList<>();
        int[] counts = new int[2];
        for (Person person : people) {
            progress.check();
            String who = person.name().isEmpty() ? "" : person.name() + ": ";
            PairGraph graph = new PairGraph(person.examples());
            graph.contradictions(rows -> {
                if (counts[0]++ < MOST_LISTED) {
                    contradictions.add(who + names(dataset, rows, " against ") + " is answered in more than one way.");
                }
            });
            graph.cycles(rows -> {
                if (counts[1]++ < MOST_LISTED) {
                    cycles.add(who + names(dataset, rows, " > ") + " > " + dataset.nameOf(rows[0]));
                }
            });
        }
        return new Conflicts(
                duplicates(dataset, progress),
                inseparable(dataset, progress),
                new Finding(
                        counts[0],
                        "contradictory pair",
                        "The same two outcomes are compared with different answers.",
                        contradictions),
                new Finding(
                        counts[1],
                        "cycle",
                        "Preferences that run in a circle, which no tree can follow all the way. Cycles that share an outcome count once.",
                        cycles));
    }

    /** The kinds of which there are any. */
    public List<Finding> found() {
        return Stream.of(duplicates, contradictions, cycles, inseparable)
                .filter(finding -> finding.count() > 0)
                .toList();
    }

    private static String names(Dataset dataset, int[] rows, String between) {
        return Arrays.stream(rows).mapToObj(dataset::nameOf).collect(joining(between));
    }

    private static Finding duplicates(Dataset dataset, Progress progress) {
        Table table = dataset.source().table();
        int[] hashes = new int[table.rows()];
        for (Column column : table.columns()) {
            progress.check();
            int[] ofEntry = new int[column.entries()];
            Arrays.setAll(ofEntry, entry -> column.entry(entry).hashCode());
            Arrays.setAll(
                    hashes, row -> Integer.rotateLeft(hashes[row] * 0x9E3779B9, 13) + ofEntry[column.entryOf(row)]);
        }
        IntPredicate mayRepeat = mayRepeat(hashes);
        Map<Cells, Integer> firsts = new HashMap<>();
        List<String> cases = new ArrayList<>();
        int count = 0;
        for (int row = 0; row < hashes.length; row++) {
            progress.check();
            Integer first = mayRepeat.test(row) ? firsts.putIfAbsent(new Cells(table, row, hashes[row]), row) : null;
            if (first != null && count++ < MOST_LISTED) {
                cases.add("Row %d of the data repeats row %d%s."
                        .formatted(row + 1, first + 1, dataset.hasNames() ? ": " + dataset.nameOf(row) : ""));
            }
        }
        return new Finding(
                count, "duplicate row", "Rows that repeat an earlier row in every cell. Each copy counts.", cases);
    }

    /** Rules out most rows that are alone with their hash. A map of them all would stall the garbage collector. */
    private static IntPredicate mayRepeat(int[] hashes) {
        int buckets = BUCKETS_PER_ROW * hashes.length + 1;
        BitSet once = new BitSet(buckets);
        BitSet twice = new BitSet(buckets);
        for (int hash : hashes) {
            int bucket = Math.floorMod(hash, buckets);
            (once.get(bucket) ? twice : once).set(bucket);
        }
        return row -> twice.get(Math.floorMod(hashes[row], buckets));
    }

    private static Finding inseparable(Dataset dataset, Progress progress) {
        Examples examples = dataset.given();
        int[] identities = dataset.outcomes().identities(progress);
        double count = examples.tally(identities).undecided();
        List<String> cases = new ArrayList<>();
        BiConsumer<Integer, Integer> check = (better, worse) -> {
            if (cases.size() < MOST_LISTED && identities[better] == identities[worse]) {
                cases.add(dataset.nameOf(better) + " is preferred to " + dataset.nameOf(worse) + ".");
            }
        };
        Ratings ratings = examples.ratings();
        for (int group = 0; group < ratings.groups() && count > 0; group++) {
            Map<Integer, Integer> best = new HashMap<>();
            for (int i = ratings.start(group); i < ratings.start(group + 1) && cases.size() < MOST_LISTED; i++) {
                int row = ratings.row(i);
                Integer better = best.putIfAbsent(identities[row], row);
                if (better != null && ratings.level(better) < ratings.level(row)) {
                    check.accept(better, row);
                }
            }
        }
        for (int i = 0; i < examples.strict().size(); i++) {
            check.accept(examples.strict().first(i), examples.strict().second(i));
        }
        return new Finding(
                count,
                "undecidable pair",
                "One outcome is preferred to another with the same values, so no tree can decide between them. More ranges or attributes may tell them apart.",
                cases);
    }

    /** A row as a key. */
    private record Cells(Table table, int row, int hash) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cells cells
                    && table.columns().stream()
                            .allMatch(column -> column.text(row).equals(column.text(cells.row)));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
