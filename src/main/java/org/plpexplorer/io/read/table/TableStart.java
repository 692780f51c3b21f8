package org.plpexplorer.io.read.table;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;

/** Guesses from the first rows of a file where its table starts, and whether it starts with headings. */
final class TableStart {
    private static final int MOST_TITLES = 30;
    private static final int MOST_COLUMNS_ASKED = 200;

    private static final int FAR_FROM_A_YEAR = 1_000;
    private static final Set<String> USUAL_HEADINGS = Set.of("id", "name", "label", "class", "rating", "rank", "score");

    private TableStart() {}

    /** How many of the rows are titles or remarks above the table. */
    static int titles(List<Row> rows) {
        List<Row> later = rows.subList(Math.min(rows.size() / 2, MOST_TITLES), rows.size());
        int filled = Row.usual(later, Row::filled);
        int length = Row.usual(later, row -> row.cells().length);
        int titles = 0;
        while (titles < Math.min(MOST_TITLES, rows.size() - 2)
                && isTitle(rows.get(titles), rows.get(titles + 1), filled, length)) {
            titles++;
        }
        // A thin row straight above rows of data is more likely data itself, or headings with gaps.
        if (titles > 0 && !hasHeader(rows.subList(titles, rows.size()))) {
            Row last = rows.get(titles - 1);
            boolean touches = last.number() + 1 == rows.get(titles).number();
            return touches && last.filled() > 1 && last.cells().length == length ? titles - 1 : titles;
        }
        return titles;
    }

    private static boolean isTitle(Row row, Row next, int filled, int length) {
        boolean apart = next.number() > row.number() + 1;
        boolean odd = row.cells().length != length;
        return (row.filled() == 1 && filled > 1 && (filled > 2 || !row.cell(0).isEmpty()))
                || 2 * row.filled() < filled
                || (odd && row.lead().startsWith("#"))
                || (apart && row.filled() < filled && row.reach() < next.reach());
    }

    /** Whether the first row differs from the rest as headings do. Each column has a vote, and a tie means yes. */
    static boolean hasHeader(List<Row> rows) {
        Row first = rows.get(0);
        List<Row> body = rows.stream()
                .filter(row -> !Arrays.equals(row.cells(), first.cells()))
                .toList();
        int votes = 0;
        for (int column = 0; column < Math.min(first.cells().length, MOST_COLUMNS_ASKED); column++) {
            int at = column;
            votes += vote(
                    first.cell(column), body.stream().map(row -> row.cell(at)).toList());
        }
        return votes >= 0;
    }

    /** Whether the first of the rows has no number where the others have numbers, and nothing where they have words. */
    static boolean isUnits(List<Row> rows) {
        if (rows.size() < 3) {
            return false;
        }
        Row first = rows.get(0);
        return IntStream.range(0, first.cells().length).allMatch(column -> {
            String top = first.cell(column);
            if (top.matches("[-:]*")) {
                return true;
            }
            Spelling below = Spelling.guess(
                    rows.stream().skip(1).map(row -> row.cell(column)).toList());
            return below.numeric() && !Spelling.isMissing(top) && Double.isNaN(below.parse(top));
        });
    }

    private static int vote(String top, List<String> below) {
        if (Spelling.isMissing(top)) {
            return 0;
        }
        Set<String> values = Set.copyOf(below);
        if (values.contains(top)) {
            return -1;
        }
        if (USUAL_HEADINGS.contains(Words.key(top))) {
            return MOST_COLUMNS_ASKED;
        }
        Spelling spelling = Spelling.guess(below);
        if (spelling.numeric() || below.isEmpty()) {
            boolean number = !Double.isNaN(spelling.parse(top))
                    || Spelling.guess(List.of(top)).notation() != Notation.POINT;
            boolean year = top.matches("(19|20)\\d\\d")
                    && !below.isEmpty()
                    && below.stream()
                            .noneMatch(
                                    cell -> Math.abs(spelling.parse(cell) - Integer.parseInt(top)) < FAR_FROM_A_YEAR);
            return year ? 1 : number ? -1 : 2;
        }
        return 2 * values.size() < below.size() ? 1 : 0;
    }
}
