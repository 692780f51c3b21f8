package org.plpexplorer.io.read.table;

import java.nio.charset.Charset;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Reads one ARFF file: the declarations, then the rows. */
final class ArffParser {
    private final Input input;
    private final List<String> names = new ArrayList<>();
    private final List<Arff.Type> types = new ArrayList<>();
    private final Map<Integer, List<String>> declared = new HashMap<>();
    private final List<Map<String, String>> allowed = new ArrayList<>();
    private final Map<Integer, SimpleDateFormat> patterns = new HashMap<>();
    private String relation = "";
    private boolean weighted;

    ArffParser(Input input) {
        this.input = input;
    }

    Arff parse(Charset charset, Progress progress) {
        Cells cells = null;
        String[] omitted = {};
        Iterator<String> lines = input.reader(charset).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            progress.check();
            ArffLine line = new ArffLine(input, number, lines.next());
            if (line.atEnd()) {
                continue;
            }
            if (cells != null) {
                cells.add(row(line, omitted));
            } else if (declare(line)) {
                cells = new Cells(input.name(), names.size());
                omitted =
                        IntStream.range(0, names.size()).mapToObj(this::omitted).toArray(String[]::new);
            }
        }
        if (cells == null) {
            throw new BadInputException(input.name() + " has no @data line. An ARFF file needs one above its rows.");
        }
        return finish(cells, charset);
    }

    /** Takes in one declaration, and says whether it is the last. */
    private boolean declare(ArffLine line) {
        String keyword = line.word("a declaration");
        switch (Words.key(keyword)) {
            case "@relation" -> relation = line.atEnd() ? "" : line.word("the name");
            case "@attribute" -> attribute(line);
            case "@data" -> {
                if (names.isEmpty()) {
                    throw line.error("no attribute is declared. Add an @attribute line for each column.");
                }
                return true;
            }
            default ->
                throw line.error(Sheet.quoted(keyword) + " stands where @relation, @attribute or @data belongs.");
        }
        return false;
    }

    private void attribute(ArffLine line) {
        String name = line.word("the attribute's name");
        List<String> values = new ArrayList<>();
        if (line.skip('{')) {
            while (!line.skip('}')) {
                values.add(line.word("the closing brace").strip());
            }
            declared.put(names.size(), List.copyOf(values));
            types.add(Arff.Type.NOMINAL);
        } else {
            String type = line.word("the attribute's type");
            types.add(
                    switch (Words.key(type)) {
                        case "numeric", "real", "integer" -> Arff.Type.NUMERIC;
                        case "string" -> Arff.Type.STRING;
                        case "date" -> Arff.Type.DATE;
                        default ->
                            throw line.error(
                                    "the type %s cannot be used. Use numeric, string, date or a list in braces."
                                            .formatted(Sheet.quoted(type)));
                    });
            if (Words.key(type).equals("date") && !line.atEnd()) {
                patterns.put(names.size(), pattern(line));
            }
        }
        allowed.add(spellings(values));
        names.add(name.matches("[\\h\\v\\p{Cntrl}]*") ? Sheet.unnamed(names.size()) : name);
        Limits.check(input.name(), names.size(), Limits.COLUMNS, "columns");
    }

    /** The values by the texts that stand for them: their own, and another letter case where that leaves no doubt. */
    private static Map<String, String> spellings(List<String> values) {
        Map<String, String> spellings = new HashMap<>();
        values.stream().distinct().collect(Collectors.groupingBy(Words::key)).forEach((key, alike) -> {
            alike.forEach(value -> spellings.put(alike.size() == 1 ? key : value, value));
        });
        return spellings;
    }

    /** Weka's patterns are those of this class, which differ from those of java.time. */
    private static SimpleDateFormat pattern(ArffLine line) {
        String pattern = line.word("the pattern");
        try {
            SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
            format.setLenient(false);
            format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
            return format;
        } catch (IllegalArgumentException e) {
            throw line.error(Sheet.quoted(pattern) + " is no pattern for dates. Write one such as yyyy-MM-dd.");
        }
    }

    @SuppressWarnings("JavaUtilDate")
    private static String date(ArffLine line, String cell, SimpleDateFormat format) {
        ParsePosition end = new ParsePosition(0);
        Date date = format.parse(cell, end);
        if (date == null || end.getIndex() < cell.length()) {
            throw line.error("%s is not a date in the declared pattern, %s. Correct it, or write ? for a missing one."
                    .formatted(Sheet.quoted(cell), format.toPattern()));
        }
        double days = (double) date.getTime() / (double) TimeUnit.DAYS.toMillis(1);
        return format.toPattern().matches(".*[yYMdD].*")
                ? Notation.YEAR_FIRST.plain(days)
                : Notation.HOURS.full(days * Notation.SECONDS_A_DAY);
    }

    /** What a sparse row means by leaving a column out. */
    private String omitted(int column) {
        List<String> values = declared.getOrDefault(column, List.of());
        return types.get(column) == Arff.Type.NUMERIC ? "0" : values.isEmpty() ? "" : values.get(0);
    }

    private Row row(ArffLine line, String[] omitted) {
        String[] cells = omitted.clone();
        if (line.skip('{')) {
            while (!line.skip('}')) {
                String index = line.word("the closing brace");
                int column = index.matches("\\d{1,9}") ? Integer.parseInt(index) : -1;
                if (column < 0 || column >= cells.length) {
                    throw line.error("%s is not the number of an attribute. They run from 0 to %d."
                            .formatted(Sheet.quoted(index), cells.length - 1));
                }
                cells[column] = cell(line, column);
            }
        } else {
            for (int column = 0; column < cells.length; column++) {
                if (line.atEnd()) {
                    throw line.error("there is no value for %s. Write ? for a missing one."
                            .formatted(Sheet.quoted(names.get(column))));
                }
                cells[column] = cell(line, column);
            }
        }
        if (line.startsWith('{')) {
            weighted = true;
        } else if (!line.atEnd()) {
            throw line.error("there are more values than the %s. Put quotes around values with spaces or commas."
                    .formatted(Words.count(cells.length, "attribute")));
        }
        return new Row(line.number(), cells);
    }

    private String cell(ArffLine line, int column) {
        String cell = line.cell();
        Arff.Type type = types.get(column);
        SimpleDateFormat pattern = patterns.get(column);
        if (pattern != null && !cell.isEmpty()) {
            return date(line, cell, pattern);
        }
        if (type == Arff.Type.NOMINAL && !cell.isEmpty()) {
            String exact = allowed.get(column).get(cell);
            String value = exact == null ? allowed.get(column).get(Words.key(cell)) : exact;
            if (value == null) {
                throw line.error("%s is not a declared value of %s. Correct it, or add it to the @attribute line."
                        .formatted(Sheet.quoted(cell), Sheet.quoted(names.get(column))));
            }
            return value;
        }
        if (type != Arff.Type.NUMERIC || Spelling.isMissing(cell) || !Double.isNaN(Notation.POINT.parse(cell))) {
            return cell;
        }
        if (cell.matches("0\\d+")) {
            return cell.replaceFirst("^0+(?=\\d)", "");
        }
        throw line.error("%s is not a number, as %s must be. Correct it, or write ? for a missing one."
                .formatted(Sheet.quoted(cell), Sheet.quoted(names.get(column))));
    }

    private Arff finish(Cells cells, Charset charset) {
        List<Column> columns = new ArrayList<>(cells.build(new Row(0, names.toArray(String[]::new))));
        for (int column = 0; column < columns.size(); column++) {
            columns.set(column, typed(columns.get(column), column));
        }
        List<Note> notes = new ArrayList<>(List.of(Note.of("Read as ARFF in " + charset.name() + ".")));
        if (weighted) {
            notes.add(Note.warning("The weights of rows are ignored: every row counts once."));
        }
        Sheet sheet = new Sheet(
                input.name(),
                new Table(columns),
                Dialect.GUESS.withCharset(charset),
                List.of(),
                cells.fileRows(),
                Map.copyOf(declared),
                Set.of(),
                List.copyOf(notes));
        return new Arff(relation, List.copyOf(names), List.copyOf(types), sheet);
    }

    private Column typed(Column column, int index) {
        return switch (types.get(index)) {
            case NUMERIC -> column.spelled(Spelling.PLAIN);
            case STRING -> column.spelled(Spelling.TEXT);
            case NOMINAL ->
                column.spelled(areNumbers(declared.getOrDefault(index, List.of())) ? Spelling.PLAIN : Spelling.TEXT);
            case DATE -> column;
        };
    }

    /** Whether listed values, such as the stars 1 to 5, lose nothing by being read as numbers. 1.10 would. */
    private static boolean areNumbers(List<String> values) {
        return values.stream()
                                .mapToDouble(Notation.POINT::parse)
                                .filter(Double::isFinite)
                                .distinct()
                                .count()
                        == values.size()
                && values.stream().allMatch(value -> value.matches("-?\\d+(\\.0|\\.\\d*[1-9])?"));
    }
}
