package org.plpexplorer.io.results;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/**
 * A table as LaTeX that needs no package and fits the page of the standard classes. Long text wraps, columns that do
 * not fit go on in a block below, and rows that do not fit in a further float. Widths are reckoned in ems.
 */
final class LatexTable {
    /** The narrowest text of the standard classes, and one of two columns, in ems of the small type. */
    private static final double PAGE = 35;

    private static final double COLUMN = 23;
    private static final double BETWEEN = 0.9;
    private static final double WIDEST_TEXT = 12;
    private static final double SHORT = 4;

    /** A group's columns widen by up to this much to keep its name on one line. */
    private static final double STRETCH = 1.5;

    private static final int LINES_ON_PAGE = 40;

    /** LaTeX keeps only so many floats waiting. */
    private static final int FLOATS_WAITING = 12;

    private static final int CAPTION_LINE = 60;

    private final TextTable table;
    private final List<String> headings;
    private final double[] widths;

    /** Each has the first column, and whole groups of the others. */
    private final List<List<TextTable.Group>> blocks = new ArrayList<>();

    LatexTable(TextTable table) {
        this.table = table;
        headings = table.ownHeadings();
        widths = IntStream.range(0, headings.size())
                .mapToDouble(column -> Math.min(
                        WIDEST_TEXT,
                        Math.max(
                                width(headings.get(column)) < SHORT
                                        ? width(headings.get(column))
                                        : longestWord(headings.get(column)),
                                table.rows().stream()
                                        .mapToDouble(row -> width(row.get(column)))
                                        .max()
                                        .orElse(0))))
                .toArray();
        List<TextTable.Group> groups = table.groups();
        for (TextTable.Group group : groups.subList(Math.min(1, groups.size()), groups.size())) {
            double room = width(List.of(group)) - BETWEEN;
            double wanted = width(group.name()) <= room + STRETCH ? width(group.name()) : longestWord(group.name());
            widths[group.first()] += Math.max(0, Math.min(WIDEST_TEXT, wanted) - room);
            if (blocks.isEmpty() || width(blocks.get(blocks.size() - 1)) + width(List.of(group)) > PAGE) {
                blocks.add(new ArrayList<>(List.of(groups.get(0))));
            }
            blocks.get(blocks.size() - 1).add(group);
        }
        if (blocks.isEmpty()) {
            blocks.add(groups);
        }
    }

    String text() {
        String caption = (table.title() + ". " + table.note()).strip();
        int room = Math.max(LINES_ON_PAGE / 2, LINES_ON_PAGE - caption.length() / CAPTION_LINE);
        List<StringBuilder> floats = new ArrayList<>();
        int left = 0;
        for (List<TextTable.Group> block : blocks) {
            int head = 2
                    + lines(block, headings)
                    + block.stream()
                            .mapToInt(group -> lines(group.name(), width(List.of(group)) - BETWEEN))
                            .max()
                            .orElse(0);
            int from = 0;
            do {
                List<List<String>> rest =
                        table.rows().subList(from, table.rows().size());
                if (head
                                + rest.stream()
                                        .limit(room)
                                        .mapToInt(row -> lines(block, row))
                                        .sum()
                        > left) {
                    floats.add(new StringBuilder());
                    left = room;
                }
                left -= head;
                int taken = 0;
                while (taken < rest.size() && (taken == 0 || lines(block, rest.get(taken)) <= left)) {
                    left -= lines(block, rest.get(taken++));
                }
                StringBuilder current = floats.get(floats.size() - 1);
                current.append(current.isEmpty() ? "" : "\\par\\medskip\n")
                        .append(tabular(block, rest.subList(0, taken)));
                from += taken;
            } while (from < table.rows().size());
        }
        String kind = blocks.stream().allMatch(block -> width(block) <= COLUMN) ? "table" : "table*";
        return IntStream.range(0, floats.size())
                .mapToObj(i ->
                        "%s\\begin{%s}[tp]\n\\centering\n%s\\caption{%s}\n\\smallskip\\small\\setlength{\\tabcolsep}{%sem}\n%s\\end{%2$s}\n"
                                .formatted(
                                        i % FLOATS_WAITING == FLOATS_WAITING - 1 ? "\\clearpage\n" : "",
                                        kind,
                                        i == 0 ? "" : "\\addtocounter{table}{-1}",
                                        tex(i == 0 ? caption : table.title() + ", continued."),
                                        TextTable.decimal(BETWEEN / 2, 2),
                                        floats.get(i)))
                .collect(Collectors.joining());
    }

    private String tabular(List<TextTable.Group> block, List<List<String>> rows) {
        // The braces keep a row that starts with "[" or "*" from being read as an option of the line break before it.
        BiFunction<List<String>, String, String> line = (cells, place) -> columns(block)
                .mapToObj(column -> cell(
                        cells.get(column),
                        widths[column],
                        place,
                        table.isNumeric(column) ? "raggedleft" : "raggedright"))
                .collect(Collectors.joining(" & ", "{}", " \\\\\n"));
        String names = block.stream().allMatch(group -> group.name().isEmpty())
                ? ""
                : block.stream()
                        .map(group -> "\\multicolumn{" + group.parts().size() + "}{c}{"
                                + cell(group.name(), width(List.of(group)) - BETWEEN, "b", "centering") + "}")
                        .collect(Collectors.joining(" & ", "", " \\\\\n"));
        return "\\begin{tabular}{"
                + columns(block)
                        .mapToObj(column -> table.isNumeric(column) ? "r" : "l")
                        .collect(Collectors.joining()) + "}\n\\hline\n"
                + names
                + line.apply(headings, "b")
                + "\\hline\n"
                + rows.stream()
                        .map(row -> (row.get(0).equals(TextTable.MEAN) ? "\\hline\n" : "") + line.apply(row, "t"))
                        .collect(Collectors.joining())
                + "\\hline\n\\end{tabular}\n";
    }

    private static IntStream columns(List<TextTable.Group> groups) {
        return groups.stream()
                .flatMapToInt(group -> IntStream.range(
                        group.first(), group.first() + group.parts().size()));
    }

    private double width(List<TextTable.Group> groups) {
        return columns(groups).mapToDouble(column -> widths[column] + BETWEEN).sum();
    }

    private int lines(List<TextTable.Group> block, List<String> cells) {
        return columns(block)
                .map(column -> lines(cells.get(column), widths[column]))
                .max()
                .orElse(1);
    }

    /** Wrapped lines are not full. */
    private static int lines(String text, double room) {
        return width(text) <= room ? 1 : (int) Math.ceil(1.2 * width(text) / room);
    }

    private static double longestWord(String text) {
        return Stream.of(text.split(" ", -1))
                .mapToDouble(LatexTable::width)
                .max()
                .orElse(0);
    }

    /** A little more than Computer Modern takes. */
    private static double width(String text) {
        return text.codePoints()
                .mapToDouble(letter -> " .,:;'()fijlrst".indexOf(letter) >= 0
                        ? 0.38
                        : "MW".indexOf(letter) >= 0
                                ? 1.06
                                : (Character.isLowerCase(letter) && letter != 'm' && letter != 'w')
                                                || Character.isDigit(letter)
                                        ? 0.53
                                        : 0.82)
                .sum();
    }

    /** Text that is wider than its room wraps, and a word that is wider may break anywhere. */
    private static String cell(String text, double room, String place, String setting) {
        if (width(text) <= room + 1e-6) {
            return tex(text);
        }
        return "\\parbox[%s]{%sem}{\\%s\\strut %s\\strut}"
                .formatted(
                        place,
                        TextTable.decimal(room, 1),
                        setting,
                        Stream.of(text.split(" ", -1))
                                .map(word -> width(word) <= room + 1e-6
                                        ? tex(word)
                                        : word.codePoints()
                                                .mapToObj(letter -> tex(Character.toString(letter)))
                                                .collect(Collectors.joining("\\allowbreak{}")))
                                .collect(Collectors.joining(" ")));
    }

    private static String tex(String text) {
        if (text.matches("[-+<][\\d.]+")) {
            return "$" + text + "$";
        }
        return Words.printable(text)
                .codePoints()
                .mapToObj(character -> switch (character) {
                    case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(character);
                    case '\\' -> "\\textbackslash{}";
                    case '~' -> "\\textasciitilde{}";
                    case '^' -> "\\textasciicircum{}";
                    case '<' -> "\\textless{}";
                    case '>' -> "\\textgreater{}";
                    case '|' -> "\\textbar{}";
                    case '"' -> "\\texttt{\\char34}";
                    case '±' -> "$\\pm$";
                    default -> Character.toString(character);
                })
                .collect(Collectors.joining());
    }
}
