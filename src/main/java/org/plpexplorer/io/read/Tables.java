package org.plpexplorer.io.read;

import java.nio.file.Path;
import org.plpexplorer.data.Table;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.task.Progress;

/** Reads a file as a plain table, for callers that give the columns their own meaning. */
public final class Tables {
    private Tables() {}

    /** The table of a CSV, TSV, Excel or ARFF file, with every choice guessed. */
    public static Table read(Path file) {
        return Sheet.read(Input.of(file), Dialect.GUESS, Progress.NONE).table();
    }
}
