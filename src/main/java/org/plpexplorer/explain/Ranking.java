package org.plpexplorer.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Outcomes from best to worst.
 *
 * @param rows the ranked rows of the outcomes, best first; equivalent rows keep their order
 * @param ranks for each of those, 1 plus the number of tiers above it
 */
public record Ranking(Outcomes outcomes, int[] rows, int[] ranks) {
    /** What follows the heading of a table's own rank column. */
    public static final String INPUT = " (input)";

    public static Ranking of(Model model, Outcomes outcomes, IntPredicate keepRow, Progress progress) {
        return of(outcomes, model.tiers(outcomes, progress), keepRow);
    }

    public static Ranking of(Outcomes outcomes, int[] tiers, IntPredicate keepRow) {
        int[] rows = Ratings.sortedBy(
                IntStream.range(0, outcomes.size()).filter(keepRow).toArray(), tiers);
        int[] ranks = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
            ranks[i] = i == 0 ? 1 : ranks[i - 1] + (tiers[rows[i]] == tiers[rows[i - 1]] ? 0 : 1);
        }
        return new Ranking(outcomes, rows, ranks);
    }

    /** With only its first rows. */
    public Ranking first(int most) {
        int size = Math.min(most, rows.length);
        return new Ranking(outcomes, Arrays.copyOf(rows, size), Arrays.copyOf(ranks, size));
    }

    public int tiers() {
        return ranks.length == 0 ? 0 : ranks[ranks.length - 1];
    }

    /** The place of the first row of the tier after a place's own; the number of rows if that is the last. */
    public int nextTier(int place) {
        return firstWithRank(ranks[place] + 1);
    }

    /** How many rows share a place's tier. */
    public int tierSize(int place) {
        return nextTier(place) - firstWithRank(ranks[place]);
    }

    private int firstWithRank(int rank) {
        int low = 0;
        for (int high = ranks.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (ranks[middle] < rank) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** A heading and the ranked rows: the cells of the table that they came from, or else their values, and a rank. */
    public Stream<List<String>> cells(Table source) {
        Domain domain = outcomes.domain();
        boolean own = source.columns().isEmpty();
        List<String> names = own
                ? domain.names()
                : source.columns().stream().map(Column::name).toList();
        // Scripts look for the added column by its name, so an input column called "rank" is renamed.
        Stream<String> heading =
                names.stream().map(name -> Words.key(name).equals("rank") ? renamed(name, names) : name);
        Stream<List<String>> body = IntStream.range(0, rows.length).mapToObj(place -> {
            int row = rows[place];
            List<String> cells = new ArrayList<>(names.size() + 1);
            for (int i = 0; i < names.size(); i++) {
                cells.add(own ? outcomes.label(row, i) : source.columns().get(i).text(row));
            }
            cells.add(String.valueOf(ranks[place]));
            return cells;
        });
        return Stream.concat(Stream.of(Stream.concat(heading, Stream.of("rank")).toList()), body);
    }

    private static String renamed(String name, List<String> taken) {
        return Stream.iterate(1, copy -> copy + 1)
                .map(copy -> name + (copy == 1 ? INPUT : " (input " + copy + ")"))
                .filter(free -> taken.stream().noneMatch(free::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }
}
