package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.table.Table;

/** The tasks of a choice study as JSON. Its pairs, and each person's, follow from them and are not written. */
final class TasksJson {
    private TasksJson() {}

    static void write(Tasks tasks, List<Person> people, ObjectNode json) {
        json.putPOJO("rows", tasks.rows().toArray())
                .putPOJO(
                        "starts",
                        IntStream.rangeClosed(0, tasks.size()).map(tasks::start).toArray())
                .putPOJO(
                        "chosen",
                        IntStream.range(0, tasks.size()).map(tasks::chosen).toArray())
                .putPOJO(
                        "person",
                        IntStream.range(0, tasks.size()).map(tasks::person).toArray())
                .putPOJO("people", people.stream().map(Person::name).toList());
        SourceJson.write(tasks.traits(), json.putObject("traits"));
    }

    static List<String> people(Field field) {
        return field.get("people").texts();
    }

    static Tasks read(Field field, int outcomes) {
        int people = people(field).size();
        int[] rows = field.get("rows").allBetween(0, outcomes - 1);
        int[] starts = field.get("starts").allBetween(0, rows.length);
        int[] chosen = field.get("chosen").allBetween(0, outcomes - 1);
        int[] person = field.get("person").allBetween(people == 0 ? Tasks.NOBODY : 0, people - 1);
        Table traits = SourceJson.readTable(field.get("traits"));
        boolean sound = starts.length == chosen.length + 1
                && person.length == chosen.length
                && starts[0] == 0
                && starts[chosen.length] == rows.length
                && (traits.columns().isEmpty() || traits.rows() == people)
                && IntStream.range(0, chosen.length)
                        .allMatch(task -> starts[task + 1] - starts[task] > 1
                                && Arrays.stream(rows, starts[task], starts[task + 1])
                                                .filter(row -> row == chosen[task])
                                                .count()
                                        == 1);
        if (!sound) {
            throw field.problem("Each task needs a person, and two or more rows of which one is chosen.");
        }
        return new Tasks(rows, starts, chosen, person, traits);
    }
}
