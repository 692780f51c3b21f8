package org.plpexplorer.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.plpexplorer.Fixtures;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.task.Progress;

/** Each ordinary way to save a sample gives the dataset, and so the tree, of the clean file. */
class FormsTest {
    private static final Map<String, Function<List<String[]>, byte[]>> FORMS = new LinkedHashMap<>();

    static {
        FORMS.put("tabs", rows -> utf8(text(rows, "\t", "\n", cell -> cell)));
        FORMS.put("bars and old Mac line ends", rows -> utf8(text(rows, "|", "\r", cell -> cell)));
        FORMS.put(
                "all quoted, with a mark", rows -> utf8("\uFEFF" + text(rows, ",", "\r\n", cell -> '"' + cell + '"')));
        FORMS.put(
                "UTF-16",
                rows -> ("\uFEFF" + text(rows, "\t", "\r\n", cell -> cell)).getBytes(StandardCharsets.UTF_16LE));
        FORMS.put("spaces and a last separator", rows -> utf8(text(rows, " ; ", ";\n", cell -> cell)));
        FORMS.put(
                "mixed line ends",
                rows -> utf8(text(rows, ";", "\n", cell -> cell).replaceFirst("\n", "\r\n")));
        FORMS.put(
                "title and total",
                rows -> utf8("My table;;\n\n# Saved today\n" + text(rows, ";", "\n", cell -> cell)
                        + "Total;3\n\nSource: me\n"));
        FORMS.put(
                "German",
                rows -> text(rows, ";", "\r\n", numbers(Locale.GERMANY, "")).getBytes(Charset.forName("windows-1252")));
        FORMS.put("French euros", rows -> utf8(text(rows, ";", "\n", numbers(Locale.FRANCE, " €"))));
        FORMS.put("American percent", rows -> utf8(text(rows, "\t", "\n", numbers(Locale.US, "%"))));
        FORMS.put("Excel", FormsTest::workbook);
        FORMS.put("ARFF", rows -> arff(rows, false));
        FORMS.put("sparse ARFF", rows -> arff(rows, true));
    }

    @TestFactory
    Stream<DynamicTest> everyFormGivesTheSameDatasetAndTree() {
        return Samples.all().stream()
                .filter(sample -> sample.order().isKnown() && sample.trees().size() < 2)
                .flatMap(sample -> {
                    Dataset clean = sample.load();
                    List<String[]> rows =
                            CsvReader.builder()
                                    .build(
                                            StringArrayHandler.of(),
                                            sample.input().reader(UTF_8))
                                    .stream()
                                    .toList();
                    return FORMS.entrySet().stream()
                            .map(form -> DynamicTest.dynamicTest(sample.key() + ", " + form.getKey(), () -> {
                                Draft draft = Draft.of(Sheet.read(
                                        new Input("sample", form.getValue().apply(rows)),
                                        Dialect.GUESS,
                                        Progress.NONE));
                                Dataset read = Reading.rated(draft)
                                        .withOrder(sample.order())
                                        .build(Progress.NONE)
                                        .dataset();
                                assertThat(read.domain().attributes())
                                        .extracting(FormsTest::meaning)
                                        .isEqualTo(clean.domain().attributes().stream()
                                                .map(FormsTest::meaning)
                                                .toList());
                                assertThat(Fingerprint.of(read.given())).isEqualTo(Fingerprint.of(clean.given()));
                                assertThat(read.nameOf(1)).isEqualTo(clean.nameOf(1));
                                assertThat(ranking(read)).isEqualTo(ranking(clean));
                            }));
                });
    }

    /** All of an attribute but how its numbers are written. */
    private static List<Object> meaning(Attribute attribute) {
        return List.of(
                attribute.name(),
                attribute.values(),
                attribute.isNumeric(),
                attribute.numbers().cuts());
    }

    private static int[] ranking(Dataset dataset) {
        return Fixtures.learner(Settings.of(Shape.UIUP, Settings.Method.GREEDY))
                .learn(dataset.given(), 1, Progress.NONE)
                .model()
                .tiers(dataset.outcomes());
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    private static boolean isNumber(String cell) {
        return cell.matches("\\d*\\.?\\d+");
    }

    private static UnaryOperator<String> numbers(Locale locale, String sign) {
        NumberFormat format = NumberFormat.getInstance(locale);
        format.setMaximumFractionDigits(9);
        return cell -> isNumber(cell) ? format.format(new BigDecimal(cell)) + sign : cell;
    }

    private static String text(List<String[]> rows, String separator, String end, UnaryOperator<String> cell) {
        return rows.stream()
                .map(row -> Arrays.stream(row).map(cell).collect(joining(separator)) + end)
                .collect(joining());
    }

    private static byte[] workbook(List<String[]> rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var book = new org.dhatim.fastexcel.Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "About this workbook");
            var sheet = book.newWorksheet("Data");
            sheet.value(0, 1, "A title");
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).length; column++) {
                    String cell = rows.get(row)[column];
                    if (isNumber(cell)) {
                        sheet.value(row + 2, column + 1, Double.valueOf(cell));
                    } else if (!cell.isEmpty()) {
                        sheet.value(row + 2, column + 1, cell);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static byte[] arff(List<String[]> rows, boolean sparse) {
        UnaryOperator<String> quoted = cell -> cell.isEmpty() ? "?" : "'" + cell.replace("'", "\\'") + "'";
        List<String[]> body = rows.subList(1, rows.size());
        StringBuilder text = new StringBuilder("% A comment\n@RELATION sample\n");
        List<String> omitted = new ArrayList<>();
        for (int column = 0; column < rows.get(0).length; column++) {
            int at = column;
            List<String> values = body.stream()
                    .map(row -> row[at])
                    .filter(cell -> !cell.isEmpty())
                    .distinct()
                    .toList();
            boolean numeric = values.stream().allMatch(FormsTest::isNumber);
            omitted.add(numeric ? "0" : values.get(0));
            text.append("@attribute %s %s\n"
                    .formatted(
                            quoted.apply(rows.get(0)[column]),
                            numeric ? "real" : values.stream().map(quoted).collect(joining(", ", "{", "}"))));
        }
        text.append("@data\n");
        for (String[] row : body) {
            text.append(IntStream.range(0, row.length)
                    .filter(column -> !sparse || !row[column].equals(omitted.get(column)))
                    .mapToObj(column -> (sparse ? column + " " : "") + quoted.apply(row[column]))
                    .collect(joining(",", sparse ? "{" : "", sparse ? "}\n" : "\n")));
        }
        return utf8(text.toString());
    }
}
