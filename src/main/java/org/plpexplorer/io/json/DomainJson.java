package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** A domain as JSON, and the things over it that are written by name: orders, conditions and outcomes. */
public final class DomainJson {
    static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final Domain domain;
    private final List<ToIntFunction<String>> finders;
    private final Map<String, Integer> attributes = new HashMap<>();

    public DomainJson(Domain domain) {
        this.domain = domain;
        this.finders = domain.attributes().stream().map(Attribute::finder).toList();
        domain.names().forEach(name -> attributes.put(name, attributes.size()));
    }

    public static DomainJson read(Field list) {
        List<Attribute> attributes =
                list.list().stream().map(DomainJson::readAttribute).toList();
        if (attributes.isEmpty()) {
            throw list.problem("There must be at least one attribute.");
        }
        return new DomainJson(list.building(() -> new Domain(attributes)));
    }

    private static Attribute readAttribute(Field field) {
        field.only("name", "values", "cuts", "aliases");
        Map<String, String> aliases = new HashMap<>();
        field.entries("aliases").forEach((alias, value) -> aliases.put(alias, value.text()));
        List<Double> cuts = field.list("cuts").stream().map(Field::number).toList();
        return field.building(() ->
                new Attribute(field.get("name").text(), field.get("values").texts(), cuts, aliases));
    }

    public ArrayNode write() {
        ArrayNode list = JSON.arrayNode();
        for (Attribute attribute : domain.attributes()) {
            ObjectNode json = list.addObject().put("name", attribute.name());
            json.set("values", texts(attribute.values()));
            if (!attribute.cuts().isEmpty()) {
                attribute.cuts().forEach(json.putArray("cuts")::add);
            }
            if (!attribute.aliases().isEmpty()) {
                new TreeMap<>(attribute.aliases()).forEach(json.putObject("aliases")::put);
            }
        }
        return list;
    }

    static ArrayNode texts(List<String> texts) {
        ArrayNode list = JSON.arrayNode();
        texts.forEach(list::add);
        return list;
    }

    public Domain domain() {
        return domain;
    }

    String name(int attribute) {
        return domain.get(attribute).name();
    }

    String name(int attribute, int value) {
        return domain.get(attribute).values().get(value);
    }

    int attribute(Field name) {
        return attribute(name.text(), name);
    }

    int attribute(String name, Field where) {
        Integer exact = attributes.get(name);
        return exact != null ? exact : where.building(() -> domain.indexOf(name));
    }

    int value(int attribute, String name, Field where) {
        int value = finders.get(attribute).applyAsInt(name);
        if (value == Attribute.UNSEEN) {
            throw where.problem("%s has no value \"%s\". Its values are %s."
                    .formatted(
                            name(attribute),
                            name,
                            Words.list(domain.get(attribute).values())));
        }
        return value;
    }

    ArrayNode write(int attribute, Order order) {
        return texts(order.values().mapToObj(value -> name(attribute, value)).toList());
    }

    Order order(int attribute, Field list) {
        int[] values = list.texts().stream()
                .mapToInt(name -> value(attribute, name, list))
                .toArray();
        if (values.length != domain.get(attribute).size()
                || Arrays.stream(values).distinct().count() != values.length) {
            throw list.problem("An order of " + name(attribute) + " must list each of its values once.");
        }
        return Order.of(values);
    }

    ObjectNode write(Map<Integer, Order> orders) {
        ObjectNode json = JSON.objectNode();
        new TreeMap<>(orders).forEach((attribute, order) -> json.set(name(attribute), write(attribute, order)));
        return json;
    }

    Map<Integer, Order> orders(Map<String, Field> entries) {
        Map<Integer, Order> orders = new HashMap<>();
        entries.forEach((name, list) -> orders.put(attribute(name, list), order(attribute(name, list), list)));
        return orders;
    }

    ObjectNode write(Condition condition) {
        ObjectNode json = JSON.objectNode();
        condition
                .attributes()
                .forEach(attribute -> json.put(name(attribute), name(attribute, condition.valueOf(attribute))));
        return json;
    }

    Condition condition(Map<String, Field> entries) {
        Condition condition = Condition.ALWAYS;
        for (Map.Entry<String, Field> entry : entries.entrySet()) {
            int attribute = attribute(entry.getKey(), entry.getValue());
            condition =
                    condition.and(attribute, value(attribute, entry.getValue().text(), entry.getValue()));
        }
        return condition;
    }

    ArrayNode write(Outcome outcome) {
        return texts(IntStream.range(0, domain.size())
                .mapToObj(a -> name(a, outcome.get(a)))
                .toList());
    }

    Outcome outcome(Field list) {
        List<String> names = list.texts();
        if (names.size() != domain.size()) {
            throw list.problem("An outcome needs one value for each attribute.");
        }
        return Outcome.of(IntStream.range(0, names.size())
                .map(a -> value(a, names.get(a), list))
                .toArray());
    }
}
