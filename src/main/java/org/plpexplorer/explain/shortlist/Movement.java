package org.plpexplorer.explain.shortlist;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Screening;
import org.plpexplorer.data.Source;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** What the last update from a file did to a ranking: the same model and must-haves, on the table as it was before. */
public final class Movement {
    private static final int LEFT_OUT = 0;
    private static final int MOST_NAMED = 3;

    private final Dataset dataset;
    private final Ranking ranking;
    private final LastUpdate update;

    /** By row, its place among those that changed, or -1. */
    private final int[] change;

    /**
     * Maps to the table as it was before the update. Its rows are the present ones that are not new, followed by those
     * that are gone.
     */
    private final RowMap earlier;

    private final int[] earlierRanks;
    private final List<String> gone;

    /** Empty unless the list is of a table that an update has changed. */
    public static Optional<Movement> of(Shortlist list, Progress progress) {
        return list.dataset()
                .filter(dataset -> !dataset.source().update().isEmpty())
                .map(dataset -> new Movement(list, dataset, progress));
    }

    private Movement(Shortlist list, Dataset dataset, Progress progress) {
        this.dataset = dataset;
        this.ranking = list.ranking();
        this.update = dataset.source().update();
        int size = dataset.outcomes().size();
        change = new int[size];
        Arrays.fill(change, -1);
        IntStream.range(0, update.rows().size())
                .filter(i -> update.rows().get(i) != RowMap.NONE)
                .forEach(i -> change[update.rows().get(i)] = i);
        BitSet stayed = new BitSet();
        stayed.set(0, size);
        update.added().forEach(stayed::clear);
        int[] left = IntStream.range(0, update.rows().size())
                .filter(i -> update.rows().get(i) == RowMap.NONE)
                .toArray();
        earlier = new RowMap(
                size,
                IntStream.concat(stayed.stream(), Arrays.stream(left).map(any -> RowMap.NONE))
                        .toArray());
        int first = stayed.cardinality();
        Dataset before = earlierDataset(row -> row < first ? change[earlier.was(row)] : left[row - first]);
        Ranking then = Ranking.of(list.model(), before.outcomes(), Screening.of(before)::passes, progress);
        earlierRanks = new int[earlier.size()];
        for (int place = 0; place < then.rows().length; place++) {
            earlierRanks[then.rows()[place]] = then.ranks()[place];
        }
        gone = Arrays.stream(then.rows())
                .filter(row -> row >= first && before.hasNames())
                .limit(MOST_NAMED)
                .mapToObj(row -> before.nameOf(row) + " was " + Words.ordinal(earlierRanks[row]))
                .toList();
    }

    /**
     * Rebuilds the dataset as it was before the update.
     *
     * @param stored for each earlier row, its place in {@link LastUpdate#before}, or -1 if it has not changed
     */
    private Dataset earlierDataset(IntUnaryOperator stored) {
        Table table = new Table(dataset.table().columns().parallelStream()
                .map(column -> {
                    int kept = update.before().indexOf(column.name());
                    return column.holding(
                                    earlier.size(),
                                    row -> kept >= 0 && stored.applyAsInt(row) >= 0
                                            ? update.before()
                                                    .columns()
                                                    .get(kept)
                                                    .text(stored.applyAsInt(row))
                                            : earlier.was(row) == RowMap.NONE ? "" : column.text(earlier.was(row)))
                            .spelled(column.spelling());
                })
                .toList());
        return new Dataset(
                        dataset.name(),
                        new Source(table, dataset.source().roles(), List.of(), List.of(), LastUpdate.NONE),
                        Examples.listed(CellReader.outcomes(dataset.name(), table, dataset.domain()), Pairs.NONE))
                .withMustHaves(dataset.mustHaves());
    }

    /** Such as "New", "▲ 2" or "▼ 12, Price was $5,100"; empty if the outcome at a place is as and where it was. */
    public String at(int place) {
        int row = ranking.rows()[place];
        if (earlier.now(row) == RowMap.NONE) {
            return "New";
        }
        int then = earlierRanks[earlier.now(row)];
        int rise = then - ranking.ranks()[place];
        String moved =
                then == LEFT_OUT ? "Now in" : rise == 0 ? "" : (rise > 0 ? "▲ " : "▼ ") + Words.number(Math.abs(rise));
        Stream<String> cells = change[row] < 0
                ? Stream.empty()
                : dataset.source().table().changesFrom(update.before(), change[row], row).stream()
                        .map(one -> one.heading() + " was " + (one.was().isBlank() ? "blank" : one.was()));
        return Stream.concat(Stream.of(moved).filter(words -> !words.isEmpty()), cells)
                .collect(joining(", "));
    }

    /** Whether the outcome at a place is itself new or changed. */
    public boolean isNews(int place) {
        int row = ranking.rows()[place];
        return earlier.now(row) == RowMap.NONE || change[row] >= 0;
    }

    /** Such as "Updated from week2.csv: 8 new, 1 changed, 1 gone (Yaris was 4th)." */
    public String summary() {
        long left = update.rows().stream().filter(row -> row == RowMap.NONE).count();
        return "Updated from %s: %s new, %s changed, %s gone%s."
                .formatted(
                        update.file(),
                        Words.number(update.added().size()),
                        Words.number((double) (update.rows().size() - left)),
                        Words.number((double) left),
                        gone.isEmpty() ? "" : " (" + Words.list(gone) + ")");
    }
}
