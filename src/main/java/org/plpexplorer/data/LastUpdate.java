package org.plpexplorer.data;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;

/**
 * What the last update from a file changed, which is enough to rank the table as it was before.
 *
 * @param before the rows that changed or went, as they were
 * @param rows for each of those, the row that it is now, or {@link RowMap#NONE}
 * @param added the rows that were new
 */
public record LastUpdate(String file, Table before, List<Integer> rows, List<Integer> added) {
    public static final LastUpdate NONE = new LastUpdate("", Table.EMPTY, List.of(), List.of());

    public LastUpdate {
        rows = List.copyOf(rows);
        added = List.copyOf(added);
    }

    public boolean isEmpty() {
        return rows.isEmpty() && added.isEmpty();
    }

    /** The same after the table has been edited. A row that is deleted by hand is forgotten. */
    LastUpdate after(RowMap map) {
        int[] kept = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i) == RowMap.NONE || map.now(rows.get(i)) != RowMap.NONE)
                .toArray();
        return new LastUpdate(
                file,
                before.select(kept),
                Arrays.stream(kept).mapToObj(i -> map.now(rows.get(i))).toList(),
                added.stream().map(map::now).filter(row -> row != RowMap.NONE).toList());
    }
}
