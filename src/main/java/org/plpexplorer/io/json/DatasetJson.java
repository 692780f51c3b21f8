package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.project.DatasetItem;

/** A dataset as JSON: its table, how that is read, and its examples by row number. */
final class DatasetJson {
    private DatasetJson() {}

    static void write(DatasetItem item, ObjectNode json) {
        Dataset dataset = item.dataset();
        DomainJson names = new DomainJson(dataset.domain());
        json.set("attributes", names.write());
        ArrayNode outcomes = json.putArray("outcomes");
        OutcomesJson.write(dataset, outcomes);
        SourceJson.write(dataset.source(), json.putObject("source"));
        Tasks tasks = dataset.given().tasks();
        // A study whose last task was deleted still has the columns that describe its people.
        if (tasks.isEmpty() && tasks.traits().columns().isEmpty()) {
            writeExamples(dataset, json);
        } else {
            TasksJson.write(tasks, dataset.people(), json.putObject("tasks"));
        }
        PartyJson.write(dataset.party(), names, json);
    }

    private static void writeExamples(Dataset dataset, ObjectNode json) {
        write(dataset.given(), Ratings.NONE, json.putObject("examples"));
        for (Person person : dataset.people()) {
            write(
                    person.examples(),
                    dataset.given().ratings(),
                    json.withArrayProperty("people").addObject().put("name", person.name()));
        }
    }

    static DatasetItem read(int id, String name, Field field) {
        Source source = SourceJson.read(field.get("source"));
        DomainJson names = new DomainJson(OutcomesJson.domain(field.get("attributes"), source.table()));
        Outcomes outcomes = OutcomesJson.read(field.get("outcomes"), names.domain(), source.table());
        boolean study = field.has("tasks");
        Examples given = study
                ? Examples.chosen(outcomes, TasksJson.read(field.get("tasks"), outcomes.size()))
                : readExamples(field.get("examples"), outcomes, Ratings.NONE);
        List<Person> people = study
                ? given.tasks().people(TasksJson.people(field.get("tasks")), outcomes)
                : field.list("people").stream()
                        .map(person ->
                                new Person(person.get("name").text(), readExamples(person, outcomes, given.ratings())))
                        .toList();
        return new DatasetItem(id, new Dataset(name, source, given, people, PartyJson.read(field, names, outcomes)));
    }

    /** People share the levels of the whole dataset's ratings, which are written once. */
    private static void write(Examples examples, Ratings shared, ObjectNode json) {
        Ratings ratings = examples.ratings();
        if (ratings.hasLevels()) {
            ObjectNode rated = json.putObject("ratings")
                    .putPOJO("rows", ratings.rows().toArray())
                    .putPOJO("groupStarts", ratings.starts().toArray());
            if (!ratings.sharesLevelsWith(shared)) {
                rated.putPOJO("levels", ratings.levels().toArray());
            }
        }
        write(examples.strict(), "strict", json);
        write(examples.equivalent(), "equivalent", json);
    }

    private static void write(Pairs pairs, String key, ObjectNode json) {
        if (pairs.size() > 0) {
            json.putObject(key)
                    .putPOJO("first", pairs.firsts().toArray())
                    .putPOJO("second", pairs.seconds().toArray())
                    .putPOJO("weights", pairs.weights().toArray());
        }
    }

    private static Examples readExamples(Field field, Outcomes outcomes, Ratings shared) {
        int rows = outcomes.size();
        return new Examples(
                outcomes,
                field.find("ratings")
                        .map(rated -> readRatings(rated, rows, shared))
                        .orElse(Ratings.NONE),
                field.find("strict").map(pairs -> readPairs(pairs, rows)).orElse(Pairs.NONE),
                field.find("equivalent").map(pairs -> readPairs(pairs, rows)).orElse(Pairs.NONE));
    }

    private static Ratings readRatings(Field field, int size, Ratings shared) {
        Ratings levels = field.find("levels")
                .map(own -> Ratings.levelsOnly(own.allBetween(Ratings.UNRATED, Integer.MAX_VALUE - 2)))
                .orElse(shared);
        int[] rows = field.get("rows")
                .allBetween(0, Math.min(size, (int) levels.levels().count()) - 1);
        int[] starts = field.get("groupStarts").allBetween(0, rows.length);
        boolean sound = starts.length > 0 && starts[0] == 0 && starts[starts.length - 1] == rows.length;
        for (int group = 1; sound && group < starts.length; group++) {
            sound = starts[group - 1] < starts[group]
                    && levels.level(rows[starts[group - 1]]) != Ratings.UNRATED
                    && IntStream.range(starts[group - 1] + 1, starts[group])
                            .allMatch(i -> levels.level(rows[i - 1]) <= levels.level(rows[i]));
        }
        if (!sound) {
            throw field.problem("The rows must come group by group, and within a group from the best level on.");
        }
        return levels.regrouped(rows, starts);
    }

    private static Pairs readPairs(Field field, int rows) {
        double[] weights =
                field.get("weights").list().stream().mapToDouble(Field::number).toArray();
        int[] first = field.get("first").allBetween(0, rows - 1);
        int[] second = field.get("second").allBetween(0, rows - 1);
        if (second.length != first.length
                || weights.length != first.length
                || Arrays.stream(weights).anyMatch(weight -> weight < 0)) {
            throw field.problem("Each pair needs two rows and a weight that is not negative.");
        }
        return new Pairs(first, second, weights);
    }
}
