package org.plpexplorer.io.read.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** A row of a file that has some text, with its number there from 1. */
record Row(int number, String[] cells) {
    String cell(int column) {
        return column < cells.length ? cells[column] : "";
    }

    /** How many cells have text. */
    int filled() {
        return (int) Arrays.stream(cells).filter(cell -> !cell.isEmpty()).count();
    }

    /** The number of cells up to the last that has text. */
    int reach() {
        int reach = cells.length;
        while (reach > 0 && cells[reach - 1].isEmpty()) {
            reach--;
        }
        return reach;
    }

    /** The first cell that has text. */
    String lead() {
        return Arrays.stream(cells).filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    }

    /** The most common measure among some rows; of two as common, the greater. */
    static int usual(List<Row> rows, ToIntFunction<Row> measure) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.merge(measure.applyAsInt(row), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }
}
