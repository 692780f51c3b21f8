package org.plpexplorer.bench;

import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.Role;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.task.Progress;

/** How long a large CSV file takes to become a dataset. Run it with JAVA_OPTS=-Xmx1g. */
public final class ReadBench {
    private static final int ROWS = 1_000_000;
    private static final int COLUMNS = 12;

    private ReadBench() {}

    public static void main(String[] arguments) throws IOException {
        System.out.printf("Heap: %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
        // Only the first kind is measured in a cold JVM; name one to measure it so.
        for (String kind : arguments.length > 0 ? arguments : new String[] {"mixed", "words", "decimals"}) {
            Path large = write(kind, ROWS);
            Path small = write(kind, ROWS / 10);
            try {
                double first = Stopwatch.once(() -> open(large));
                double warm = Stopwatch.median(3, () -> open(large));
                double tenth = Stopwatch.median(3, () -> open(small));
                System.out.printf(
                        "%-8s %3d MB: first %.2f s, later %.2f s; a tenth of the rows %.2f s, so %.1f times%n",
                        kind, Files.size(large) >> 20, first, warm, tenth, warm / tenth);
            } finally {
                Files.delete(large);
                Files.delete(small);
            }
        }
    }

    private static void open(Path file) {
        Draft.open(file, Dialect.GUESS, Progress.NONE)
                .withRole(COLUMNS - 1, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(Progress.NONE);
    }

    /** Words: five values a column. Decimals: nearly every cell differs. Mixed: a name, then both kinds in turn. */
    private static Path write(String kind, int rows) throws IOException {
        Path file = Files.createTempFile("plp-read", ".csv");
        SplittableRandom random = new SplittableRandom(1);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write(
                    IntStream.range(0, COLUMNS).mapToObj(column -> "H" + column).collect(joining(",", "", "\n")));
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < COLUMNS - 1; column++) {
                    boolean decimal = kind.equals("decimals") || (kind.equals("mixed") && column % 2 == 1);
                    out.write(
                            kind.equals("mixed") && column == 0
                                    ? "Item " + row
                                    : decimal
                                            ? random.nextInt(100_000) + "." + random.nextInt(10, 100)
                                            : "value" + random.nextInt(5));
                    out.write(',');
                }
                out.write(random.nextInt(1, 6) + "\n");
            }
        }
        return file;
    }
}
