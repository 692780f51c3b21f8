package org.plpexplorer.io.cases;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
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
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Words;

/** A case base as JSON. Each distinct solution is listed once, and cases refer to it by its place in that list. */
public final class CaseJson {
    private CaseJson() {}

    public static JsonNode write(CaseBase base) {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("name", base.name());
        ArrayNode features = root.putArray("features");
        base.features().forEach(feature -> writeNamed(features.addObject(), feature.name(), feature.values()));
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
                    .put("distance", Words.key(space.measure().name()));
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
    public static CaseBase read(JsonNode json) {
        Part root = new Part(json, "");
        List<Feature> features = root.get("features")
                .list(f -> new Feature(f.get("name").text(), f.get("values").list(Part::text)));
        SolutionSpace space = readSpace(root.get("space"));
        List<Solution> solutions = root.get("solutions").list(values -> space.solution(readOutcome(values)));
        List<Case> cases = root.get("cases").list(part -> readCase(part, solutions));
        Optional<CaseBase.Simulated> simulated = root.optional("simulated")
                .map(part -> new CaseBase.Simulated(
                        new Simulation(
                                part.get("preferences").integer(),
                                part.get("beta").number(),
                                part.get("seed").seed()),
                        part.get("truths").list(truth -> truth.among(solutions))));
        return new CaseBase(root.get("name").text(), features, space, cases, simulated);
    }

    private static Outcome readOutcome(Part values) {
        return Outcome.of(
                values.list(Part::integer).stream().mapToInt(Integer::intValue).toArray());
    }

    private static SolutionSpace readSpace(Part space) {
        return switch (space.get("kind").text()) {
            case "sets" -> new Subsets(space.get("items").list(Part::text), readDistance(space.get("distance")));
            case "rankings" -> new Rankings(space.get("items").list(Part::text), readDistance(space.get("distance")));
            case "outcomes" -> {
                Domain domain = new Domain(space.get("attributes")
                        .list(a -> new Attribute(
                                a.get("name").text(), a.get("values").list(Part::text))));
                yield space.optional("listed")
                        .<SolutionSpace>map(listed -> new Catalogue(
                                domain,
                                listed.list(
                                        e -> new Catalogue.Entry(e.get("name").text(), readOutcome(e.get("values"))))))
                        .orElseGet(() -> new Combinations(domain));
            }
            default -> throw space.get("kind").wrong("sets, rankings or outcomes");
        };
    }

    private static Distance readDistance(Part part) {
        return Arrays.stream(Distance.values())
                .filter(distance -> Words.key(distance.name()).equals(part.text()))
                .findFirst()
                .orElseThrow(() -> part.wrong("the name of a distance"));
    }

    private static Case readCase(Part part, List<Solution> solutions) {
        double[] values =
                part.get("values").list(value -> value.node().isNull() ? Problem.UNKNOWN : value.number()).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray();
        List<Preference> preferences = part.get("preferences").list(pair -> {
            List<Solution> two = pair.list(side -> side.among(solutions));
            if (two.size() != 2 || two.get(0).equals(two.get(1))) {
                throw pair.wrong("two different solutions");
            }
            return new Preference(two.get(0), two.get(1));
        });
        return new Case(
                new Problem(part.get("name").text(), values),
                preferences,
                part.optional("known").map(known -> known.among(solutions)));
    }

    /** A node that knows where it is. */
    private record Part(JsonNode node, String path) {
        Part get(String key) {
            return new Part(node.path(key), path + "/" + key);
        }

        Optional<Part> optional(String key) {
            return node.has(key) ? Optional.of(get(key)) : Optional.empty();
        }

        <T> List<T> list(Function<Part, T> reader) {
            require(node.isArray(), "a list");
            return IntStream.range(0, node.size())
                    .mapToObj(i -> reader.apply(new Part(node.get(i), path + "/" + i)))
                    .toList();
        }

        String text() {
            require(node.isTextual(), "text");
            return node.textValue();
        }

        double number() {
            require(node.isNumber(), "a number");
            return node.doubleValue();
        }

        int integer() {
            require(node.isIntegralNumber() && node.canConvertToInt(), "a whole number");
            return node.intValue();
        }

        long seed() {
            require(node.isIntegralNumber() && node.canConvertToLong(), "a whole number");
            return node.longValue();
        }

        Solution among(List<Solution> solutions) {
            require(integer() >= 0 && integer() < solutions.size(), "the place of a listed solution");
            return solutions.get(integer());
        }

        private void require(boolean holds, String expected) {
            if (!holds) {
                throw wrong(expected);
            }
        }

        BadInputException wrong(String expected) {
            return new BadInputException("The case base is damaged: %s should be %s.".formatted(path, expected));
        }
    }
}
