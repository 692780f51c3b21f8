package org.plpexplorer.experiment.paper;

import java.util.List;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.Result;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * The paper's tables and figures as they came out here.
 *
 * @param notes how they were made
 * @param tables each has a title such as "Table 4. Accuracy..."; the first sums up the differences
 * @param raw every reading behind them
 */
public record Reproduction(List<String> notes, List<TextTable> tables, List<Figure> figures, TextTable raw)
        implements Result {
    public static final String TITLE = "The paper, reproduced";
    public static final String SOURCE =
            "Xudong Liu and Miroslaw Truszczynski, \"Learning Partial Lexicographic Preference Trees and Forests over Multi-Valued Attributes\", GCAI 2016";

    public Reproduction {
        notes = List.copyOf(notes);
        tables = List.copyOf(tables);
        figures = List.copyOf(figures);
        if (tables.isEmpty()) {
            throw new BadInputException("A reproduction needs its tables.");
        }
    }

    @Override
    public String summary() {
        return Words.count(tables.size(), "table") + ", " + Words.count(figures.size(), "figure");
    }
}
