package org.plpexplorer.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;

/**
 * What the last update from a file changed, which is enough to rank the table as it was before. Nobody changes the arrays.
 *
 * @param before the rows that changed or went, as they were
 * @param rows for each of those, the row that it is now, or {@link RowMap#NONE}
 * @param added the rows that were new
 */
public record LastUpdate(String file, Table before, int[] rows, int[] added) {
    public static final LastUpdate NONE = new LastUpdate("", Table.EMPTY, new int[0], new int[0]);

    public boolean isEmpty() {
        return rows.length == 0 && added.length == 0;
    }

    /** The same after the table has been edited. A row that is deleted by hand is forgotten. */
    public LastUpdate after(RowMap map) {
        int[] kept = IntStream.range(0, rows.length)
                .filter(i -> rows[i] == RowMap.NONE || map.now(rows[i]) != RowMap.NONE)
                .toArray();
        return new LastUpdate(
                file,
                before.select(kept),
                Arrays.stream(kept).map(i -> map.now(rows[i])).toArray(),
                Arrays.stream(added)
                        .map(map::now)
                        .filter(row -> row != RowMap.NONE)
                        .toArray());
    }
}
