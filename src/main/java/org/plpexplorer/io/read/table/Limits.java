package org.plpexplorer.io.read.table;

import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** The sizes beyond which a file is refused. */
public final class Limits {
    public static final int FILE_BYTES = 1_000_000_000;

    public static final int ROWS = 10_000_000;
    public static final int COLUMNS = 10_000;
    public static final int CELLS = 150_000_000;
    public static final int CELL_LENGTH = 100_000;

    private Limits() {}

    /** Refuses a count of something, named in the plural, that is above its limit. */
    public static void check(String file, long count, long limit, String things) {
        if (count > limit) {
            throw new BadInputException("%s has more than %s %s, which is the limit. Open a part of it instead."
                    .formatted(file, Words.number((double) limit), things));
        }
    }

    /** Refuses at once what would only exhaust the memory later: reading takes at least twice its bytes. */
    static void checkMemory(String file, long bytes) {
        long memory = Runtime.getRuntime().maxMemory();
        if (2 * bytes > memory) {
            throw new BadInputException(
                    "%s is too large for the %s MB of memory that the program may use. Open a part of it instead."
                            .formatted(file, Words.number((double) (memory >> 20))));
        }
    }
}
