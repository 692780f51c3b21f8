package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Units;

/** An attribute as JSON. */
final class AttributeJson {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private AttributeJson() {}

    static ObjectNode write(Attribute attribute) {
        ObjectNode json = DomainJson.JSON.objectNode().put("name", attribute.name());
        if (attribute.isNumeric()) {
            json.put("number", true);
        }
        if (attribute.size() > 0) {
            json.set("values", DomainJson.texts(attribute.values()));
        }
        if (!attribute.aliases().isEmpty()) {
            new TreeMap<>(attribute.aliases()).forEach(json.putObject("aliases")::put);
        }
        Quantity quantity = attribute.numbers();
        if (!quantity.equals(Quantity.UNKNOWN)) {
            write(quantity.spelling(), json.putObject("written"));
            ObjectNode ranges = json.put("grain", Field.word(quantity.grain()))
                    .putObject("ranges")
                    .put("binding", Field.word(quantity.binding()))
                    .put("lowest", quantity.lowest());
            quantity.cuts().forEach(ranges.putArray("cuts")::add);
            quantity.names().forEach(name -> ranges.withArrayProperty("names").add(name));
        }
        return json;
    }

    static ObjectNode write(Spelling spelling, ObjectNode json) {
        json.put("notation", Field.word(spelling.notation()))
                .put("unit", spelling.unit())
                .put("sign", spelling.sign());
        return spelling.doubtful().isEmpty() ? json : json.put("doubtful", spelling.doubtful());
    }

    static Spelling spelling(Field field, boolean numeric) {
        UnaryOperator<String> text = key -> field.find(key).map(Field::text).orElse("");
        return new Spelling(
                field.find("notation")
                        .map(word -> word.constant(Notation.class))
                        .orElse(Notation.POINT),
                text.apply("unit"),
                text.apply("sign"),
                numeric,
                text.apply("doubtful"));
    }

    static Attribute read(Field field) {
        field.only("name", "number", "values", "aliases", "written", "grain", "ranges", "cuts");
        Map<String, String> aliases = new HashMap<>();
        field.entries("aliases").forEach((alias, value) -> aliases.put(alias, value.text()));
        if (!field.list("cuts").isEmpty()) {
            return field.building(() -> fromRanges(field, aliases));
        }
        boolean numeric = field.find("number").map(Field::truth).orElse(false);
        List<String> values = numeric && !field.has("values")
                ? List.of()
                : field.get("values").texts();
        return field.building(
                () -> new Attribute(field.get("name").text(), values, aliases, numeric ? quantity(field) : null));
    }

    private static Quantity quantity(Field field) {
        Optional<Field> ranges = field.find("ranges").map(found -> found.only("binding", "lowest", "cuts", "names"));
        List<Double> cuts = ranges.map(found -> found.list("cuts")).orElse(List.of()).stream()
                .map(Field::number)
                .toList();
        return new Quantity(
                field.find("written")
                        .map(written -> spelling(written.only("notation", "unit", "sign", "doubtful"), true))
                        .orElse(Spelling.PLAIN),
                field.find("grain")
                        .map(word -> word.constant(Quantity.Grain.class))
                        .orElse(Quantity.Grain.UNKNOWN),
                ranges.flatMap(found -> found.find("lowest"))
                        .map(Field::number)
                        .orElse(cuts.isEmpty() ? 0 : Quantity.below(cuts)),
                cuts,
                ranges.flatMap(found -> found.find("names")).map(Field::texts).orElse(List.of()),
                ranges.flatMap(found -> found.find("binding"))
                        .map(word -> word.constant(Quantity.Binding.class))
                        .orElse(Quantity.Binding.NONE));
    }

    /**
     * Reads a number of version 1, which is stored as values. The first of them name its ranges, and only those names
     * tell its unit. A blank that was merged with a range stays a value, and is tied with that range through
     * {@link #mergedBlanks}.
     */
    private static Attribute fromRanges(Field field, Map<String, String> aliases) {
        List<Double> cuts = field.list("cuts").stream().map(Field::number).toList();
        List<String> values = field.get("values").texts();
        if (values.size() <= cuts.size()) {
            throw new BadInputException("The cut points must rise, with a value for each range.");
        }
        List<String> names = values.subList(0, cuts.size() + 1);
        List<String> words = Stream.concat(values.stream().skip(names.size()), mergedBlanks(field).keySet().stream())
                .toList();
        aliases.values().retainAll(words);
        // The name that a range had before it was renamed is among the aliases.
        List<String> hints = Stream.concat(names.stream().limit(1), field.entries("aliases").keySet().stream())
                .toList();
        boolean dates = hints.stream().anyMatch(DATE.asPredicate());
        String unit = dates
                ? ""
                : hints.stream()
                        .map(Units::after)
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse("");
        Spelling spelling = new Spelling(dates ? Notation.YEAR_FIRST : Notation.POINT, unit, "", true, "");
        return new Attribute(
                field.get("name").text(),
                words,
                aliases,
                new Quantity(
                        spelling, Quantity.Grain.UNKNOWN, Quantity.below(cuts), cuts, names, Quantity.Binding.NONE));
    }

    /** Of an attribute of version 1, each kind of blank that stands for a range, with that range. */
    static Map<String, Integer> mergedBlanks(Field field) {
        Map<String, Integer> merged = new TreeMap<>();
        int cuts = field.list("cuts").size();
        field.entries("aliases").forEach((alias, target) -> {
            int range = cuts == 0 ? -1 : field.get("values").texts().indexOf(target.text());
            if (Spelling.isMissing(alias) && range >= 0 && range <= cuts) {
                merged.put(alias, range);
            }
        });
        return merged;
    }
}
