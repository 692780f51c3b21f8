package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Combinations;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Rankings;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.io.cases.SolutionKind;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;

/** A case base as JSON. Each distinct solution is listed once, and cases refer to it by its place in that list. */
final class CaseJson {
    private CaseJson() {}

    static JsonNode write(CaseBase base) {
        ObjectNode root = DomainJson.JSON.objectNode().put("name", base.name());
        ArrayNode features = root.putArray("features");
        for (Feature feature : base.features()) {
            ObjectNode node = features.addObject();
            writeNamed(node, feature.name(), feature.values());
            feature.weight().ifPresent(weight -> node.put("weight", weight));
        }
        writeSpace(root.putObject("space"), base.space());
        ArrayNode solutions = root.putArray("solutions");
        Map<Solution, Integer> places = new HashMap<>();
        ToIntFunction<Solution> place = solution -> places.computeIfAbsent(solution, added -> {
            writeOutcome(solutions.addArray(), added.values());
            return solutions.size() - 1;
        });
        ArrayNode cases = root.putArray("cases");
        base.cases().forEach(stored -> writeCase(cases.addObject(), stored, place));
        base.simulated().ifPresent(simulated -> {
            Simulation simulation = simulated.simulation();
            ArrayNode truths = root.putObject("simulated")
                    .put("preferences", simulation.preferences())
                    .put("beta", simulation.beta())
                    .put("seed", simulation.seed())
                    .putArray("truths");
            simulated.truths().forEach(truth -> truths.add(place.applyAsInt(truth)));
        });
        return root;
    }

    private static void writeNamed(ObjectNode node, String name, List<String> values) {
        values.forEach(node.put("name", name).putArray("values")::add);
    }

    private static void writeOutcome(ArrayNode node, Outcome outcome) {
        IntStream.range(0, outcome.size()).forEach(attribute -> node.add(outcome.get(attribute)));
    }

    private static void writeSpace(ObjectNode node, SolutionSpace space) {
        if (space instanceof Subsets || space instanceof Rankings) {
            node.put("kind", space instanceof Subsets ? "sets" : "rankings")
                    .put("distance", Field.word(space.measure()));
            space.domain().names().forEach(node.putArray("items")::add);
            return;
        }
        ArrayNode attributes = node.put("kind", "outcomes").putArray("attributes");
        space.domain()
                .attributes()
                .forEach(attribute -> writeNamed(attributes.addObject(), attribute.name(), attribute.values()));
        if (space instanceof Catalogue catalogue) {
            ArrayNode listed = node.putArray("listed");
            catalogue
                    .entries()
                    .forEach(entry -> writeOutcome(
                            listed.addObject().put("name", entry.name()).putArray("values"), entry.values()));
        }
    }

    private static void writeCase(ObjectNode node, Case stored, ToIntFunction<Solution> place) {
        Problem problem = stored.problem();
        ArrayNode values = node.put("name", problem.name()).putArray("values");
        for (int feature = 0; feature < problem.size(); feature++) {
            double value = problem.get(feature);
            if (Double.isNaN(value)) {
                values.addNull();
            } else if (Double.compare(value, (int) value) == 0) {
                values.add((int) value);
            } else {
                values.add(value);
            }
        }
        ArrayNode pairs = node.putArray("preferences");
        stored.preferences()
                .forEach(pair ->
                        pairs.addArray().add(place.applyAsInt(pair.better())).add(place.applyAsInt(pair.worse())));
        stored.known().ifPresent(known -> node.put("known", place.applyAsInt(known)));
    }

    /** Reads what {@link #write} wrote. Anything else is refused with a message that says where it goes wrong. */
    static CaseBase read(Field root) {
        List<Feature> features = each(
                root.get("features"),
                f -> new Feature(
                        f.get("name").text(),
                        f.get("values").texts(),
                        f.find("weight").stream().mapToDouble(Field::number).findFirst()));
        SolutionSpace space = root.get("space").building(() -> readSpace(root.get("space")));
        List<Solution> solutions = each(root.get("solutions"), values -> space.solution(readOutcome(values)));
        Function<Field, Solution> listed = place -> solutions.get(place.between(0, solutions.size() - 1));
        List<Case> cases = each(root.get("cases"), field -> readCase(field, listed));
        Optional<CaseBase.Simulated> simulated = root.find("simulated")
                .map(field -> field.building(() -> new CaseBase.Simulated(
                        new Simulation(
                                field.get("preferences").between(1, Integer.MAX_VALUE),
                                field.get("beta").number(),
                                field.get("seed").whole()),
                        each(field.get("truths"), listed))));
        return root.building(() -> new CaseBase(root.get("name").text(), features, space, cases, simulated));
    }

    private static <T> List<T> each(Field list, Function<Field, T> reader) {
        return list.list().stream()
                .map(item -> item.building(() -> reader.apply(item)))
                .toList();
    }

    private static Outcome readOutcome(Field values) {
        return Outcome.of(values.allBetween(0, Integer.MAX_VALUE));
    }

    private static SolutionSpace readSpace(Field space) {
        return switch (space.get("kind").constant(SolutionKind.class)) {
            case SETS ->
                new Subsets(space.get("items").texts(), space.get("distance").constant(Distance.class));
            case RANKINGS ->
                new Rankings(space.get("items").texts(), space.get("distance").constant(Distance.class));
            case OUTCOMES -> {
                Domain domain = new Domain(each(
                        space.get("attributes"),
                        a -> new Attribute(a.get("name").text(), a.get("values").texts())));
                yield space.has("listed")
                        ? new Catalogue(
                                domain,
                                each(
                                        space.get("listed"),
                                        e -> new Catalogue.Entry(e.get("name").text(), readOutcome(e.get("values")))))
                        : new Combinations(domain);
            }
        };
    }

    private static Case readCase(Field field, Function<Field, Solution> listed) {
        double[] values = field.get("values").list().stream()
                .mapToDouble(value -> value.json().isNull() ? Problem.UNKNOWN : value.number())
                .toArray();
        List<Preference> preferences = each(field.get("preferences"), pair -> {
            List<Solution> two = each(pair, listed);
            if (two.size() != 2 || two.get(0).equals(two.get(1))) {
                throw pair.problem("This must be two different solutions.");
            }
            return new Preference(two.get(0), two.get(1));
        });
        return new Case(
                new Problem(field.get("name").text(), values),
                preferences,
                field.find("known").map(listed));
    }
}
