package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import org.plpexplorer.analysis.Influence;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Reading;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.project.ResultItem;

/** The result of an experiment as JSON: readings, the paper's reproduction, or one figure with its raw rows. */
final class ResultJson {
    private static final int NUMBERS_IN_READING = 10;

    /** Version 1 did not keep the undecided share. */
    private static final int NUMBERS_AT_FIRST = 9;

    private ResultJson() {}

    static void write(ResultItem item, ObjectNode json) {
        if (item.result() instanceof FigureResult result) {
            FigureJson.write(result.figure(), json.putObject("figure"));
            FigureJson.write(result.raw(), json.putObject("raw"));
        } else if (item.result() instanceof Reproduction paper) {
            paper.notes().forEach(json.putArray("notes")::add);
            paper.tables()
                    .forEach(table -> FigureJson.write(
                            table, json.withArrayProperty("tables").addObject()));
            paper.figures()
                    .forEach(figure -> FigureJson.write(
                            figure, json.withArrayProperty("figures").addObject()));
            FigureJson.write(paper.raw(), json.putObject("raw"));
        } else if (item.result() instanceof Readings readings) {
            write(readings, json);
        }
    }

    static ResultItem read(int id, String name, Field field) {
        if (field.has("experiment")) {
            return new ResultItem(id, name, readings(field));
        }
        TextTable raw = FigureJson.table(field.get("raw"));
        return new ResultItem(
                id,
                name,
                field.has("figure")
                        ? new FigureResult(FigureJson.figure(field.get("figure")), raw)
                        : field.building(() -> new Reproduction(
                                field.get("notes").texts(),
                                field.list("tables").stream()
                                        .map(FigureJson::table)
                                        .toList(),
                                field.list("figures").stream()
                                        .map(FigureJson::figure)
                                        .toList(),
                                raw)));
    }

    private static void write(Readings readings, ObjectNode json) {
        Experiment experiment = readings.experiment();
        Sizes sizes = experiment.sizes();
        ObjectNode plan = json.putObject("experiment")
                .put("varies", experiment.kind().key())
                .put("test", Field.word(experiment.protocol()))
                .put("repeats", experiment.repeats())
                .put("seed", experiment.seed())
                .put("steps", sizes.steps())
                .put("upTo", sizes.largest())
                .put("even", sizes.even());
        sizes.listed().forEach(size -> plan.withArrayProperty("sizes").add(size));
        experiment
                .contenders()
                .forEach(contender -> plan.withArrayProperty("learners").add(contender.key()));
        for (Subject.Trace trace : readings.datasets()) {
            ObjectNode dataset =
                    write(trace.data(), json.withArrayProperty("datasets")).put("id", trace.id());
            if (trace.study()) {
                dataset.put("study", true);
            }
            trace.warning().ifPresent(warning -> dataset.put("warning", warning));
            trace.lines().forEach(line -> write(line, dataset.withArrayProperty("lines")));
        }
        ArrayNode rows = json.put("complete", readings.complete()).putArray("readings");
        for (Reading r : readings.all()) {
            ArrayNode row = FigureJson.addNumbers(
                    rows,
                    r.dataset(),
                    r.entry(),
                    r.size(),
                    r.repeat(),
                    r.test(),
                    r.train(),
                    r.modelSize(),
                    r.seconds(),
                    r.cutShort() ? 1 : 0);
            // Version 1 did not count the undecided pairs.
            if (!Double.isNaN(r.undecided()) || !r.influence().equals(Influence.UNKNOWN)) {
                row.add(r.undecided());
            }
            if (!r.influence().equals(Influence.UNKNOWN)) {
                row.add(r.influence().observations());
                Arrays.stream(r.influence().ofBlock()).forEach(row::add);
            }
        }
    }

    private static ObjectNode write(Subject.Stamp stamp, ArrayNode list) {
        return list.addObject().put("name", stamp.name()).put("checksum", stamp.checksum());
    }

    private static Readings readings(Field field) {
        Field plan = field.get("experiment");
        Experiment experiment = plan.building(() -> new Experiment(
                plan.get("varies").oneOf(Experiment.Kind.values(), Experiment.Kind::key),
                plan.get("learners").texts().stream().map(Contender::of).toList(),
                plan.get("test").constant(Protocol.class),
                new Sizes(
                        plan.list("sizes").stream()
                                .map(size -> size.between(1, Sizes.MAX_SIZE))
                                .toList(),
                        plan.get("steps").between(1, Sizes.MAX_STEPS),
                        plan.get("upTo").between(1, Sizes.MAX_SIZE),
                        plan.get("even").truth()),
                plan.get("repeats").between(1, Experiment.MAX_REPEATS),
                plan.get("seed").whole()));
        List<Subject.Trace> datasets = field.list("datasets").stream()
                .map(one -> new Subject.Trace(
                        one.get("id").between(0, Integer.MAX_VALUE),
                        stamp(one),
                        one.list("lines").stream().map(ResultJson::stamp).toList(),
                        one.find("study").map(Field::truth).orElse(false),
                        one.find("warning").map(Field::text)))
                .toList();
        if (datasets.isEmpty()) {
            throw field.problem("An experiment needs at least one dataset.");
        }
        return new Readings(
                experiment,
                datasets,
                field.list("readings").stream()
                        .map(row -> reading(row, experiment, datasets))
                        .toList(),
                field.get("complete").truth());
    }

    private static Subject.Stamp stamp(Field field) {
        return new Subject.Stamp(field.get("name").text(), field.get("checksum").text());
    }

    private static Reading reading(Field row, Experiment experiment, List<Subject.Trace> datasets) {
        List<Field> places = row.list();
        boolean influenced = places.size() > NUMBERS_IN_READING;
        double[] n = FigureJson.numbers(
                row,
                influenced ? NUMBERS_IN_READING + 1 + Influence.BLOCKS : Math.max(NUMBERS_AT_FIRST, places.size()));
        int dataset = places.get(0).between(0, datasets.size() - 1);
        return new Reading(
                dataset,
                places.get(1)
                        .between(
                                0,
                                experiment.contenders().size()
                                        + datasets.get(dataset).lines().size()
                                        - 1),
                places.get(2).between(0, experiment.sizes().largest()),
                places.get(3).between(0, experiment.repeats() - 1),
                n[4],
                n.length > NUMBERS_AT_FIRST ? n[NUMBERS_AT_FIRST] : Double.NaN,
                n[5],
                n[6],
                n[7],
                n[8] != 0,
                influenced
                        ? new Influence(
                                places.get(NUMBERS_IN_READING).between(0, Integer.MAX_VALUE),
                                Arrays.stream(n, NUMBERS_IN_READING + 1, n.length)
                                        .mapToInt(part -> (int) part)
                                        .toArray())
                        : Influence.UNKNOWN);
    }
}
