package org.plpexplorer.io.read.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.apache.poi.ss.util.CellRangeAddress;

/** What the two kinds of Excel file have in common. Rows and columns count from 0, but a {@link Row} has its number. */
interface Book {
    /** Stands for a formula with no saved result. XML cannot hold it, so no cell does. */
    String UNSAVED = "\uFFFF";

    record Tab(String name, boolean visible) {}

    /** How a sheet looks, apart from its cells. */
    record Layout(List<CellRangeAddress> merged, BitSet hiddenRows, BitSet hiddenColumns) {
        Layout() {
            this(new ArrayList<>(), new BitSet(), new BitSet());
        }
    }

    List<Tab> tabs();

    Layout layout(int tab) throws IOException;

    /** Hands over rows, with each cell as if it were typed, for as long as they are wanted. */
    void read(int tab, Predicate<Row> wantsMore) throws IOException;
}
