package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.Shoppers;
import org.plpexplorer.io.csv.CsvText;

/** A table of offers with a rating that follows from them, with noise. Half of its columns are words and half numbers. */
final class GeneratedTable {
    private static final List<String> WORDS = List.of("north", "south", "east", "west", "centre");

    private GeneratedTable() {}

    static Path write(Path file, int rows, int columns) {
        SplittableRandom random = new SplittableRandom(rows);
        List<String> heading = Stream.of(
                        Stream.of("Name"),
                        IntStream.range(0, columns).mapToObj(c -> "Feature " + (c + 1)),
                        Stream.of("Stars"))
                .flatMap(s -> s)
                .toList();
        CsvText.write(
                file, Stream.concat(Stream.of(heading), IntStream.range(0, rows).mapToObj(row -> {
                    List<String> cells = new ArrayList<>(List.of("Offer " + (row + 1)));
                    double worth = random.nextGaussian() * 0.3;
                    double sign = 1;
                    for (int column = 0; column < columns; column++) {
                        double share = random.nextDouble();
                        worth += sign * (share - 0.5) * 4 / (1 + column);
                        sign = column == 0 && share < 0.4 ? -1 : sign;
                        cells.add(
                                column % 2 == 0
                                        ? WORDS.get((int) (share * WORDS.size()))
                                        : String.valueOf(1_000 + (int) (share * 9_000)));
                    }
                    cells.add(String.valueOf(Math.max(1, Math.min(5, Math.round(3 + worth)))));
                    return cells;
                })));
        return file;
    }

    /** A choice study of twelve tasks for each person, of whom some go by price, some by brand, and some add up points. */
    static Path writeStudy(Path file, int people) throws IOException {
        return Files.writeString(
                file, Shoppers.table(people, 12, people, Shoppers.BY_PRICE, Shoppers.BY_BRAND, Shoppers.ADDITIVE));
    }
}
