package org.plpexplorer.io.read.study;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;

/** Finds the column of a study that says whose each task is. */
final class Respondents {
    /** A column with fewer values is more likely a region or a version of the questionnaire. */
    private static final int FEW_PEOPLE = 10;

    private Respondents() {}

    /**
     * The column, or -1. Without a telling heading it is one that counts up through the file, a few tasks at a time.
     *
     * @param task the column that the tasks come from, which names people only if no other does
     */
    static int column(Sheet sheet, Partition tasks, StudyHints hints, int task, int chosen) {
        if (hints.person() != StudyHints.GUESS) {
            return Math.max(-1, hints.person());
        }
        Map<Integer, Partition> settled = new LinkedHashMap<>();
        IntStream.range(0, sheet.width())
                .filter(column -> column != chosen
                        && column != hints.task()
                        && (Jargon.PERSON.heads(sheet.column(column))
                                ? tasks.mostlySettles(sheet.column(column), AlternativeRows.SLIPS)
                                : tasks.settles(sheet.column(column))))
                .forEach(column -> settled.put(column, Partition.by(sheet.column(column))));
        IntPredicate several = column -> requireNonNull(settled.get(column)).count() < tasks.count();
        IntPredicate headed = column -> Jargon.PERSON.heads(sheet.column(column));
        List<IntPredicate> tests = List.of(
                several.and(headed),
                several.and(column -> column != task && Jargon.MAYBE_PERSON.heads(sheet.column(column))),
                several.and(column -> column != task
                        && !Jargon.TASK.heads(sheet.column(column))
                        && countsUp(sheet.column(column), requireNonNull(settled.get(column)))),
                headed);
        return tests.stream()
                .flatMap(test -> settled.entrySet().stream()
                        .filter(column -> test.test(column.getKey()))
                        .max(Comparator.comparing((Map.Entry<Integer, Partition> column) ->
                                        column.getValue().isInOnePiece())
                                .thenComparing(column -> column.getValue().count()))
                        .stream())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(-1);
    }

    private static boolean countsUp(Column cells, Partition people) {
        if (people.count() < FEW_PEOPLE || !people.isInOnePiece()) {
            return false;
        }
        return !cells.isNumeric()
                || IntStream.range(1, people.count()).allMatch(person -> {
                    double number = cells.number(people.first(person));
                    return number == Math.rint(number) && number > cells.number(people.first(person - 1));
                });
    }
}
