package org.plpexplorer.io.read.study;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.study.StudyHints.Layout;
import org.plpexplorer.io.read.study.TaskRows.Answers;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;

/** Turns a study with a row for each task into one with a row for each alternative. */
record TaskReshaper(Sheet sheet, StudyHints hints) {
    Study reshaped(Answers answers) {
        Families way = answers.way();
        int size = way.alternatives().size();
        Map<String, List<Integer>> attributes = new LinkedHashMap<>(way.columns());
        attributes
                .entrySet()
                .removeIf(family -> answers.column() < 0
                        ? family.getKey().equals(answers.heading())
                        : family.getValue().contains(answers.column()));
        int[] offered = offered(answers, attributes.values());
        int[] from = Arrays.stream(offered).map(place -> place / size).toArray();
        Reshaping wide = new Reshaping(sheet, from);
        Set<Integer> members = way.members();
        int person = hints.person();
        for (int column = 0; column < sheet.width(); column++) {
            if (!members.contains(column) && column != answers.column()) {
                int place = wide.copy(column);
                person = column == hints.person() ? place : person;
            }
        }
        int task = wide.add(wide.column(wide.free("task"), row -> String.valueOf(from[row] + 1)));
        wide.add(wide.column(wide.free("alternative"), row -> way.alternatives().get(offered[row] % size)));
        attributes.forEach((attribute, family) -> {
            Column joined = wide.column(wide.free(attribute), row -> {
                int column = family.get(offered[row] % size);
                return column < 0 ? "" : sheet.column(column).text(from[row]);
            });
            List<Spelling> spellings = family.stream()
                    .filter(column -> column >= 0)
                    .map(column -> sheet.column(column).spelling())
                    .distinct()
                    .toList();
            wide.add(spellings.size() == 1 ? joined.spelled(spellings.get(0)) : joined);
        });
        int chosen = wide.add(wide.column(answers.heading(), row -> {
            int pick = answers.ofRow()[from[row]];
            return pick == offered[row] % size ? "yes" : pick >= Picks.DECLINED ? "no" : "";
        }));
        Sheet tall = wide.sheet(notes(answers));
        Partition tasks = Partition.by(tall.column(task));
        int who = Respondents.column(tall, tasks, new StudyHints(null, chosen, task, person), task, chosen);
        return new Neatening(tall, tasks, Picks.read(tall.table(), chosen, tasks), chosen, task, who)
                .study(Layout.TASKS);
    }

    /** Each row's alternatives as row * size + alternative. One whose cells are all blank was not offered there. */
    private int[] offered(Answers answers, Collection<List<Integer>> attributes) {
        int size = answers.way().alternatives().size();
        List<IntPredicate> described = IntStream.range(0, size)
                .mapToObj(alternative -> attributes.stream()
                        .map(family -> family.get(alternative))
                        .filter(column -> column >= 0)
                        .map(column -> Picks.where(sheet.column(column), cell -> !Spelling.isMissing(cell)))
                        .reduce(row -> answers.ofRow()[row] == alternative, IntPredicate::or))
                .toList();
        // One that never has a value is there for choosing nothing.
        List<Boolean> always = IntStream.range(0, size)
                .mapToObj(alternative -> IntStream.range(0, sheet.rows())
                        .allMatch(row -> described.get(alternative).test(row) == (answers.ofRow()[row] == alternative)))
                .toList();
        return IntStream.range(0, Math.multiplyExact(sheet.rows(), size))
                .filter(place ->
                        always.get(place % size) || described.get(place % size).test(place / size))
                .toArray();
    }

    private static List<Note> notes(Answers answers) {
        List<String> names = answers.way().alternatives();
        Note shape = Note.of("The file has a row for each task, which is now a row for each alternative: %s."
                .formatted(Words.list(names)));
        if (!answers.byOrder() || names.stream().allMatch(Jargon.PLACE::fits)) {
            return List.of(shape);
        }
        List<String> matched = IntStream.range(0, names.size())
                .mapToObj(i -> (i + 1) + " is " + names.get(i))
                .toList();
        return List.of(
                shape,
                Note.warning(
                        "%s numbers the alternatives. By the order of the columns, %s. If that is wrong, write their names there."
                                .formatted(Sheet.quoted(answers.heading()), Words.list(matched))));
    }
}
