package org.plpexplorer.io.read.table;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.plpexplorer.data.Notation;
import org.plpexplorer.data.Spelling;
import org.plpexplorer.model.Words;

/** Guesses from the first rows of a file where its table starts, and whether it starts with headings. */
final class Top {
    private static final int MOST_TITLES = 30;
    private static final int MOST_COLUMNS_ASKED = 200;

    private Top() {}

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

    private static int vote(String top, List<String> below) {
        if (Spelling.isMissing(top)) {
            return 0;
        }
        Set<String> values = below.stream().map(Words::key).collect(Collectors.toSet());
        if (values.contains(Words.key(top))) {
            return -1;
        }
        Spelling spelling = Spelling.guess(below);
        if (spelling.numeric() || below.isEmpty()) {
            boolean number = !Double.isNaN(spelling.parse(top))
                    || Spelling.guess(List.of(top)).notation() != Notation.POINT;
            return number ? -1 : 2;
        }
        return 2 * values.size() <= below.size() ? 1 : 0;
    }
}
