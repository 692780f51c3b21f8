package org.plpexplorer.io.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Values;
import org.plpexplorer.task.Progress;

/** The rows of a table as problems. An empty cell is an unknown value. */
record ProblemTable(List<Feature> features, List<Problem> problems) {
    /** Columns hold numbers if they look so, unless the file declares their values or they are said to be nominal. */
    static ProblemTable of(
            NamedRows rows, List<Integer> columns, Set<Integer> nominal, Consumer<Note> notes, Progress progress) {
        Sheet sheet = rows.sheet();
        if (columns.isEmpty()) {
            throw new BadInputException(
                    sheet.file() + " has no column that describes the problems, besides names and solutions.");
        }
        List<Feature> features = new ArrayList<>();
        double[][] values = new double[sheet.rows()][columns.size()];
        for (int c : columns) {
            progress.check();
            Column column = sheet.column(c);
            List<String> declared = sheet.declared().getOrDefault(c, List.of());
            List<String> names = List.of();
            IntToDoubleFunction cell = column::number;
            if (!column.isNumeric() || nominal.contains(c) || !declared.isEmpty()) {
                Values found = Values.of(column, declared);
                names = found.names().stream().filter(name -> !name.isEmpty()).toList();
                int known = names.size();
                cell = row -> found.ofRow(row) < known ? found.ofRow(row) : Problem.UNKNOWN;
            } else {
                sheet.blanksIn(c, row -> Double.isNaN(column.number(row)) && Spelling.isAmiss(column.text(row)))
                        .ifPresent(notes);
            }
            for (int row = 0; row < values.length; row++) {
                values[row][features.size()] = cell.applyAsDouble(row);
            }
            features.add(new Feature(column.name(), names));
        }
        return new ProblemTable(
                features,
                IntStream.range(0, values.length)
                        .mapToObj(row -> new Problem(rows.names().get(row), values[row]))
                        .toList());
    }
}
