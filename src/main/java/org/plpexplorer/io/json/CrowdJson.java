package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Taste;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/** The people of a forest as JSON. See {@code docs/file-formats.md}. */
record CrowdJson(DomainJson names) {
    /** What all people share. */
    ObjectNode write(Crowd crowd) {
        ObjectNode json = DomainJson.JSON.objectNode();
        json.set("steps", write(crowd.steps()));
        ArrayNode axes = json.putArray("axes");
        for (Axis axis : crowd.axes()) {
            ObjectNode own = axes.addObject().put("attribute", names.name(axis.attribute()));
            axis.knots().forEach(own.putArray("numbers")::add);
            ArrayNode values = own.putArray("values");
            axis.values()
                    .forEach(value ->
                            values.add(value == Attribute.UNSEEN ? null : names.name(axis.attribute(), value)));
        }
        crowd.pooled().forEach(json.putArray("pooled")::add);
        ArrayNode segments = json.putArray("segments");
        crowd.segments().forEach(chain -> segments.add(write(chain)));
        return json;
    }

    private ArrayNode write(List<LocalPreference> chain) {
        return DomainJson.JSON
                .arrayNode()
                .addAll(chain.stream().map(new PreferenceJson(names)::write).toList());
    }

    static ObjectNode write(Taste person) {
        ObjectNode json = DomainJson.JSON
                .objectNode()
                .put("id", person.name())
                .put("segment", person.segment() + 1)
                .put("strictness", person.strictness())
                .put("lead", person.lead())
                .put("skill", person.skill());
        person.sure().forEach(json.putArray("sure")::add);
        person.scores().forEach(json.putArray("scores")::add);
        ArrayNode draws = json.putArray("draws");
        person.draws().forEach(draw -> draw.steps().forEach(draws.addArray().add(draw.votes())::add));
        return json;
    }

    /** From what all share, and each tree's person. */
    Crowd read(Field field, List<Field> people) {
        field.only("steps", "axes", "pooled", "segments");
        List<LocalPreference> steps = field.list("steps").stream()
                .map(step -> checked(List.of(step), step).get(0))
                .toList();
        List<List<LocalPreference>> segments = field.list("segments").stream()
                .map(chain -> checked(chain.list(), chain))
                .toList();
        return field.building(() -> new Crowd(
                steps,
                field.list("axes").stream().map(this::readAxis).toList(),
                numbers(field, "pooled"),
                segments,
                people.stream()
                        .map(person -> readPerson(person, steps.size(), segments.size()))
                        .toList()));
    }

    private List<LocalPreference> checked(List<Field> nodes, Field where) {
        List<LocalPreference> chain = nodes.stream()
                .map(node -> new PreferenceJson(names).read(node, node))
                .toList();
        where.building(() -> Validity.check(Tree.chain(names.domain(), chain)));
        return chain;
    }

    private Axis readAxis(Field field) {
        int attribute =
                names.attribute(field.only("attribute", "numbers", "values").get("attribute"));
        Groups values = Groups.each(
                attribute, new double[0], names.domain().get(attribute).size());
        return field.building(() -> new Axis(
                attribute,
                numbers(field, "numbers"),
                field.list("values").stream()
                        .map(value -> names.member(values, value))
                        .toList()));
    }

    private static Taste readPerson(Field field, int steps, int segments) {
        field.only("id", "segment", "strictness", "lead", "skill", "sure", "scores", "draws");
        List<Taste.Draw> draws =
                field.list("draws").stream().map(draw -> readDraw(draw, steps)).toList();
        return field.building(() -> new Taste(
                field.get("id").text(),
                draws,
                field.get("strictness").number(),
                numbers(field, "scores"),
                field.get("lead").number(),
                field.get("skill").number(),
                numbers(field, "sure"),
                field.get("segment").between(1, segments) - 1));
    }

    private static Taste.Draw readDraw(Field field, int steps) {
        List<Field> items = field.list();
        if (items.isEmpty()) {
            throw field.problem("This must be a number of votes, and then steps.");
        }
        return new Taste.Draw(
                items.get(0).between(1, Integer.MAX_VALUE),
                items.stream().skip(1).map(step -> step.between(0, steps - 1)).toList());
    }

    private static List<Double> numbers(Field field, String key) {
        return field.list(key).stream().map(Field::number).toList();
    }
}
