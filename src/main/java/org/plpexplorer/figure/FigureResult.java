package org.plpexplorer.figure;

import org.plpexplorer.table.Words;

/** A result that is one figure, with the raw measurements behind it. */
public record FigureResult(Figure figure, TextTable raw) implements Result {
    @Override
    public String summary() {
        return Words.count(figure.series().size(), "curve");
    }
}
