package org.plpexplorer.io.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/**
 * The ratings that a label column gives.
 *
 * @param names the labels, best first
 * @param levels by row, the place of its label in the names, or {@link Ratings#UNRATED}
 */
record Labels(List<String> names, int[] levels) {
    static Labels read(Sheet sheet, int column, Values values, LabelOrder order, Consumer<Note> notes) {
        int[] bestFirst = order.listed().isEmpty()
                ? byDirection(sheet, column, values, order.best())
                : byList(values, order.listed(), notes);
        int[] levelOfValue = new int[values.size()];
        Arrays.fill(levelOfValue, Ratings.UNRATED);
        for (int level = 0; level < bestFirst.length; level++) {
            levelOfValue[bestFirst[level]] = level;
        }
        int unrated = 0;
        for (int value = 0; value < values.size(); value++) {
            if (levelOfValue[value] == Ratings.UNRATED) {
                if (isLabel(values, value)) {
                    String remedy = order.listed().isEmpty()
                            ? "is not a number or date like the other labels. Correct it or leave the cell empty."
                            : "is not in the order of the labels. Add it to the order, or correct the cell. The labels are "
                                    + Words.list(of(values)) + ".";
                    throw sheet.errorAt(
                            values.firstRow(value),
                            column,
                            Sheet.quoted(values.names().get(value)) + " " + remedy,
                            order.listed().isEmpty() ? Remedy.NONE : Remedy.LABEL_LIST);
                }
                unrated += values.counts()[value];
            }
        }
        if (unrated > 0) {
            notes.accept(Note.warning("%s without a label can be ranked, but %s not learned from."
                    .formatted(Words.count(unrated, "row"), unrated == 1 ? "is" : "are")));
        }
        if (bestFirst.length == 1) {
            notes.accept(Note.warning("Every label in %s is the same, so no row is better than another."
                    .formatted(sheet.column(column).name())));
        }
        int[] levels = new int[sheet.rows()];
        Arrays.setAll(levels, row -> levelOfValue[values.ofRow(row)]);
        return new Labels(Arrays.stream(bestFirst).mapToObj(values.names()::get).toList(), levels);
    }

    /** The values of a column that are labels, rather than the lack of one. */
    static List<String> of(Values values) {
        return IntStream.range(0, values.size())
                .filter(value -> isLabel(values, value))
                .mapToObj(values.names()::get)
                .toList();
    }

    private static boolean isLabel(Values values, int value) {
        String name = values.names().get(value);
        return value < values.ordered() || !(values.column().isNumeric() ? Spelling.isMissing(name) : name.isEmpty());
    }

    private static int[] byDirection(Sheet sheet, int column, Values values, Direction best) {
        List<String> labels = of(values);
        if (best != Direction.UNKNOWN && values.ordered() > 0) {
            return best.bestFirst(values.ordered());
        }
        String heading = Sheet.quoted(sheet.column(column).name());
        if (labels.isEmpty()) {
            throw new BadInputException(
                    "%s: the label column %s is empty. Fill it in, or choose another.".formatted(sheet.file(), heading),
                    Remedy.LABEL);
        }
        throw new BadInputException(
                (best == Direction.UNKNOWN
                                ? "%s: say which labels are better. The label column %s has %s."
                                : "%s: the labels in %s have no highest or lowest, because they are not numbers, dates or steps of a known scale. They are %s.")
                        .formatted(sheet.file(), heading, Words.list(labels)),
                values.ordered() > 0 ? Remedy.LABEL_LIST_OR_END : Remedy.LABEL_LIST);
    }

    private static int[] byList(Values values, List<String> listed, Consumer<Note> notes) {
        Map<String, Integer> exact = new HashMap<>();
        Map<String, Integer> byKey = new HashMap<>();
        for (int value = 0; value < values.size(); value++) {
            byKey.put(Words.key(values.names().get(value)), value);
            exact.put(values.names().get(value), value);
        }
        Spelling spelling = values.column().spelling();
        Set<Integer> bestFirst = new LinkedHashSet<>();
        for (String label : listed) {
            Integer value = exact.containsKey(label) ? exact.get(label) : byKey.get(Values.key(label));
            if (value == null && spelling.numeric() && !Double.isNaN(spelling.parse(label))) {
                value = byKey.get(Words.key(spelling.plain(spelling.parse(label))));
            }
            if (value == null || label.isBlank()) {
                notes.accept(Note.warning("No row has the label " + Sheet.quoted(label) + ", which the order lists."));
            } else if (!bestFirst.add(value)) {
                throw new BadInputException(
                        "The order of the labels has " + Sheet.quoted(label) + " twice. List each once.");
            }
        }
        return bestFirst.stream().mapToInt(value -> value).toArray();
    }
}
