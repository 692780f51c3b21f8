package org.plpexplorer.analysis.figure;

import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.model.BadInputException;

/**
 * A table ready to be shown or written. Each row has a cell for each heading.
 *
 * @param note how to read it; may be empty
 */
public record TextTable(String title, String note, List<String> headings, List<List<String>> rows) {
    public TextTable {
        headings = List.copyOf(headings);
        rows = rows.stream().map(List::copyOf).toList();
        for (List<String> row : rows) {
            if (row.size() != headings.size()) {
                throw new BadInputException("Each row of a table needs one cell for each heading.");
            }
        }
    }

    /** The headings, then the rows. */
    public Stream<List<String>> lines() {
        return Stream.concat(Stream.of(headings), rows.stream());
    }
}
