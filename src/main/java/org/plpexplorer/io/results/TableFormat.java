package org.plpexplorer.io.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.csv.CsvText;
import org.plpexplorer.table.Words;

/** The kinds of file that a table is written as. In each, a user's text stays text. */
public enum TableFormat {
    CSV("CSV", "csv"),
    MARKDOWN("Markdown", "md"),
    LATEX("LaTeX", "tex");

    private final String title;
    private final String ending;

    TableFormat(String title, String ending) {
        this.title = title;
        this.ending = ending;
    }

    /** The format that a file's ending names, if any does. */
    public static Optional<TableFormat> of(Path file) {
        return Stream.of(values())
                .filter(format -> Words.key(file.toString()).endsWith("." + format.ending))
                .findFirst();
    }

    public String title() {
        return title;
    }

    public String ending() {
        return ending;
    }

    public void write(TextTable table, Path file) {
        switch (this) {
            case CSV -> CsvText.write(file, table.lines());
            case MARKDOWN -> AtomicFile.writeText(file, markdown(table));
            case LATEX -> AtomicFile.writeText(file, new LatexTable(table).text());
        }
    }

    /** Columns lined up for a terminal, under their groups' names. */
    public static String plain(TextTable table) {
        List<List<String>> lines = new ArrayList<>(table.rows());
        lines.add(0, table.ownHeadings());
        int[] widths = new int[table.headings().size()];
        Arrays.setAll(
                widths,
                column -> 2
                        + lines.stream()
                                .mapToInt(line -> line.get(column).length())
                                .max()
                                .orElse(0));
        StringBuilder names = new StringBuilder();
        for (TextTable.Group group : table.groups()) {
            int room = Arrays.stream(
                            widths, group.first(), group.first() + group.parts().size())
                    .sum();
            widths[group.first()] += Math.max(0, group.name().length() + 2 - room);
            names.append(" ".repeat(Math.max(2, room - group.name().length()))).append(group.name());
        }
        Stream<String> body = lines.stream()
                .map(line -> IntStream.range(0, widths.length)
                        .mapToObj(column -> table.isNumeric(column)
                                ? " ".repeat(widths[column] - line.get(column).length()) + line.get(column)
                                : "  " + line.get(column)
                                        + " "
                                                .repeat(widths[column]
                                                        - 2
                                                        - line.get(column).length()))
                        .collect(Collectors.joining()));
        return Stream.of(Stream.of(table.title(), names.toString()), body, Stream.of(table.note()))
                .flatMap(part -> part)
                .filter(line -> !line.isBlank())
                .map(line -> Words.printable(line).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    static String markdown(TextTable table) {
        UnaryOperator<String> escaped = text -> Words.printable(text).replaceAll("[\\\\`*_\\[\\]<>|&~$#]", "\\\\$0");
        Function<List<String>, String> line =
                cells -> cells.stream().map(escaped).collect(Collectors.joining(" | ", "| ", " |\n"));
        return "**" + escaped.apply(table.title()) + "**\n\n"
                + line.apply(table.headings())
                + alignments(table).map(right -> right ? "---:" : "---").collect(Collectors.joining("|", "|", "|\n"))
                + table.rows().stream().map(line).collect(Collectors.joining())
                + (table.note().isEmpty() ? "" : "\n" + escaped.apply(table.note()) + "\n");
    }

    private static Stream<Boolean> alignments(TextTable table) {
        return IntStream.range(0, table.headings().size()).mapToObj(table::isNumeric);
    }
}
