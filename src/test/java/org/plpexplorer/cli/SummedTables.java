package org.plpexplorer.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables whose rating is the sum of four columns, which an additive model fits and strict priorities do not. */
public final class SummedTables {
    private SummedTables() {}

    /** Writes "shop-N.csv". */
    public static Path write(Path folder, int number) throws IOException {
        SplittableRandom random = new SplittableRandom(number);
        Stream<String> rows = Stream.generate(() -> random.ints(4, 0, 30).toArray())
                .limit(80)
                .map(row -> IntStream.concat(
                                IntStream.of(row),
                                IntStream.of(IntStream.of(row).sum()))
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(",")));
        return Files.write(
                folder.resolve("shop-" + number + ".csv"),
                Stream.concat(Stream.of("Room,Light,Quiet,View,Rating"), rows).toList());
    }
}
