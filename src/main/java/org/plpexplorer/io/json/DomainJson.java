package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.JsonNode;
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
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** A domain as JSON, and the things over it that are written by name: orders of values, and outcomes. */
public final class DomainJson {
    static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final Domain domain;
    private final List<ToIntFunction<String>> finders;
    private final Map<String, Integer> attributes = new HashMap<>();

    /** By attribute, what {@link AttributeJson#mergedBlanks} has found. */
    private final Map<Integer, Map<String, Integer>> mergedBlanks = new HashMap<>();

    public DomainJson(Domain domain) {
        this.domain = domain;
        this.finders = domain.attributes().stream().map(Attribute::finder).toList();
        domain.names().forEach(name -> attributes.put(name, attributes.size()));
    }

    public static DomainJson read(Field list) {
        List<Attribute> attributes =
                list.list().stream().map(AttributeJson::read).toList();
        if (attributes.isEmpty()) {
            throw list.problem("There must be at least one attribute.");
        }
        return new DomainJson(list.building(() -> new Domain(attributes))).asReadFrom(list);
    }

    /** Also notes which blanks the attributes of a version 1 file had merged with a range. */
    DomainJson asReadFrom(Field list) {
        List<Field> fields = list.list();
        IntStream.range(0, fields.size())
                .forEach(attribute -> mergedBlanks.put(attribute, AttributeJson.mergedBlanks(fields.get(attribute))));
        return this;
    }

    /**
     * The range that a blank of version 1 was merged with, or -1. The blank ties with it in every order that does not
     * list the blank.
     */
    int rangeOf(int attribute, int value) {
        return mergedBlanks.getOrDefault(attribute, Map.of()).getOrDefault(name(attribute, value), -1);
    }

    public ArrayNode write() {
        ArrayNode list = JSON.arrayNode();
        domain.attributes().forEach(attribute -> list.add(AttributeJson.write(attribute)));
        return list;
    }

    static ArrayNode texts(List<String> texts) {
        ArrayNode list = JSON.arrayNode();
        texts.forEach(list::add);
        return list;
    }

    Domain domain() {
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

    /** A member of a question: a value or a range by its name, a band by its number, and anything else as null. */
    int member(Groups question, Field field) {
        if (field.json().isNull()) {
            return Groups.REST;
        }
        return field.json().isNumber() && question.bands() > 0
                ? field.between(0, question.bands() - 1)
                : member(question, field.text(), field);
    }

    int member(Groups question, String name, Field where) {
        int value = finders.get(question.attribute()).applyAsInt(name);
        if (value != Attribute.UNSEEN) {
            return question.bands() + value;
        }
        return IntStream.range(0, question.bands())
                .filter(band -> Words.key(question.memberLabel(domain, band)).equals(Words.key(name)))
                .findFirst()
                .orElseThrow(() -> where.problem("%s has no value \"%s\". Its values are %s."
                        .formatted(
                                name(question.attribute()),
                                name,
                                Words.list(question.members(domain)
                                        .mapToObj(member -> question.memberLabel(domain, member))
                                        .toList()))));
    }

    JsonNode write(Groups question, int member) {
        return member == Groups.REST
                ? JSON.nullNode()
                : question.isBand(member)
                        ? JSON.numberNode(member)
                        : JSON.textNode(name(question.attribute(), member - question.bands()));
    }

    private ArrayNode write(int attribute, Order order) {
        return JSON.arrayNode()
                .addAll(order.values()
                        .mapToObj(member -> write(domain.question(attribute), member))
                        .toList());
    }

    private Order order(int attribute, Field list) {
        Groups question = domain.question(attribute);
        int[] members =
                list.list().stream().mapToInt(item -> member(question, item)).toArray();
        if (members.length > question.size()
                || Arrays.stream(members)
                                .filter(member -> member != Groups.REST)
                                .distinct()
                                .count()
                        != members.length) {
            throw list.problem("An order of " + name(attribute) + " must list each of its values once.");
        }
        return Order.startingWith(members, question.size());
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

    ArrayNode write(Outcome outcome) {
        ArrayNode list = JSON.arrayNode();
        for (int a = 0; a < domain.size(); a++) {
            if (Double.isNaN(outcome.number(a))) {
                list.add(outcome.get(a) == Attribute.UNSEEN ? null : name(a, outcome.get(a)));
            } else {
                list.add(outcome.number(a));
            }
        }
        return list;
    }

    /** The name of a range stands for a number in it. */
    Outcome outcome(Field list) {
        List<Field> items = list.list();
        if (items.size() != domain.size()) {
            throw list.problem("An outcome needs one value for each attribute.");
        }
        int[] values = new int[items.size()];
        double[] numbers = new double[items.size()];
        for (int a = 0; a < values.length; a++) {
            Groups question = domain.question(a);
            boolean number = domain.get(a).isNumeric() && items.get(a).json().isNumber();
            int member = number ? Groups.REST : member(question, items.get(a));
            values[a] = member < question.bands() ? Attribute.UNSEEN : member - question.bands();
            numbers[a] = number
                    ? items.get(a).number()
                    : question.isBand(member) ? domain.get(a).numbers().typical(member) : Double.NaN;
        }
        return Outcome.of(values, numbers);
    }
}
