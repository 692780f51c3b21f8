package org.plpexplorer.bench;

import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Role;
import org.plpexplorer.task.Progress;

/** How long a large CSV file or workbook takes to become a dataset. Run it with JAVA_OPTS=-Xmx1g. */
public final class ReadBench {
    private static final int ROWS = 1_000_000;
    private static final int COLUMNS = 12;

    private ReadBench() {}

    public static void main(String[] arguments) throws IOException {
        System.out.printf("Heap: %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
        // Only the first kind is measured in a cold JVM; name one to measure it so.
        for (String kind : arguments.length > 0 ? arguments : new String[] {"mixed", "words", "decimals", "workbook"}) {
            boolean book = kind.equals("workbook");
            Path large = book ? workbook(ROWS / 10) : write(kind, ROWS);
            Path small = book ? workbook(ROWS / 100) : write(kind, ROWS / 10);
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

    /** A name, then prices with a currency format, words and dates in turn. */
    private static Path workbook(int rows) throws IOException {
        Path file = Files.createTempFile("plp-read", ".xlsx");
        SplittableRandom random = new SplittableRandom(1);
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "bench", "1.0")) {
            Worksheet sheet = book.newWorksheet("Data");
            IntStream.range(0, COLUMNS).forEach(column -> sheet.value(0, column, "H" + column));
            for (int row = 1; row <= rows; row++) {
                sheet.value(row, 0, "Item " + row);
                for (int column = 1; column < COLUMNS - 1; column++) {
                    switch (column % 3) {
                        case 1 -> sheet.value(row, column, random.nextInt(10_000_000) / 100.0);
                        case 2 -> sheet.value(row, column, "value" + random.nextInt(5));
                        default -> sheet.value(row, column, random.nextInt(40_000, 45_000));
                    }
                }
                sheet.value(row, COLUMNS - 1, random.nextInt(1, 6));
            }
            for (int column = 1; column < COLUMNS - 1; column++) {
                if (column % 3 != 2) {
                    sheet.range(1, column, rows, column)
                            .style()
                            .format(column % 3 == 1 ? "$#,##0.00" : "yyyy-mm-dd")
                            .set();
                }
            }
        }
        return file;
    }
}
