package org.plpexplorer;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldModifiers;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;

/** The reference data, which is not part of the project. A test that asks for it is skipped when it is absent. */
public final class Reference {
    public static final List<String> TABLES =
            List.of("BCW", "CE", "CA", "GC", "IN", "MM", "MS", "NS", "SH", "TTT", "VH", "WN");

    private Reference() {}

    public static Path path(String name) {
        String folder = System.getProperty("plp.data", "");
        assumeTrue(!folder.isBlank(), "Needs the reference data: set -Dplp.data to its folder");
        return Path.of(folder, name);
    }

    /** The row of a reference CSV that starts with the key, by heading. */
    public static Map<String, String> row(String file, String key) {
        List<String[]> rows = rows(file);
        String[] row =
                rows.stream().filter(cells -> cells[0].equals(key)).findFirst().orElseThrow();
        return IntStream.range(0, row.length).boxed().collect(Collectors.toMap(i -> rows.get(0)[i], i -> row[i]));
    }

    /** The labels of one of the paper's twelve tables, best first. */
    public static List<String> labelOrder(String table) {
        return List.of(row("tables/index.csv", table).get("order_best_first").split(","));
    }

    /** One of the paper's twelve tables, read without the product's readers. */
    public static Examples table(String name) {
        List<String[]> all = rows("tables/" + name + ".csv");
        List<String[]> rows = all.subList(1, all.size());
        int label = all.get(0).length - 1;
        List<Attribute> attributes = IntStream.range(0, label)
                .mapToObj(a -> new Attribute(
                        all.get(0)[a],
                        rows.stream().map(row -> row[a]).distinct().toList()))
                .toList();
        List<Outcome> outcomes = rows.stream()
                .map(row -> Outcome.of(IntStream.range(0, label)
                        .map(a -> attributes.get(a).values().indexOf(row[a]))
                        .toArray()))
                .toList();
        List<String> order = labelOrder(name);
        return Examples.rated(
                Outcomes.of(new Domain(attributes), outcomes),
                Ratings.of(
                        rows.stream().mapToInt(row -> order.indexOf(row[label])).toArray()));
    }

    private static List<String[]> rows(String file) {
        try (CsvReader<String[]> rows = CsvReader.builder()
                .allowExtraFields(true)
                .allowMissingFields(true)
                .build(StringArrayHandler.of(cells -> cells.fieldModifier(FieldModifiers.TRIM)), path(file))) {
            return rows.stream().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
