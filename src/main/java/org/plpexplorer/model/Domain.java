package org.plpexplorer.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;

/** The attributes that describe outcomes. Everywhere else an attribute is its index in this list. */
public final class Domain {
    /** The most attributes that a domain may have. */
    public static final int MAX_ATTRIBUTES = 2_000;

    private final List<Attribute> attributes;
    private final Map<String, Integer> byKey = new HashMap<>();
    private final @Nullable Groups[] questions;

    public Domain(List<Attribute> attributes) {
        this.attributes = List.copyOf(attributes);
        this.questions = new Groups[attributes.size()];
        if (attributes.size() > MAX_ATTRIBUTES) {
            throw new BadInputException("There are %s; the limit is %s."
                    .formatted(Words.count(attributes.size(), "attribute"), Words.number(MAX_ATTRIBUTES)));
        }

        for (Attribute attribute : attributes) {
            if (byKey.putIfAbsent(Words.key(attribute.name()), byKey.size()) != null) {
                throw new BadInputException("Two attributes are called \"" + attribute.name() + "\".");
            }
        }
    }

    public static Domain of(Attribute... attributes) {
        return new Domain(List.of(attributes));
    }

    public List<Attribute> attributes() {
        return attributes;
    }

    public int size() {
        return attributes.size();
    }

    public Attribute get(int attribute) {
        return attributes.get(attribute);
    }

    public List<String> names() {
        return attributes.stream().map(Attribute::name).toList();
    }

    /** The attribute with this name in any letter case, or -1. */
    public int find(String name) {
        return byKey.getOrDefault(Words.key(name), -1);
    }

    /** The attribute with this name in any letter case, or an error that lists the names. */
    public int indexOf(String name) {
        if (find(name) < 0) {
            throw new BadInputException(
                    "There is no attribute \"%s\". The attributes are %s.".formatted(name, Words.list(names())));
        }
        return find(name);
    }

    /** The paper's question on an attribute: a group for each value, or for each usual range of a number. */
    public Groups question(int attribute) {
        Groups known = questions[attribute];
        if (known == null) {
            known = Groups.each(
                    attribute,
                    Quantity.array(get(attribute).numbers().cuts()),
                    get(attribute).size());
            questions[attribute] = known;
        }
        return known;
    }

    /** An outcome that is in a given group of each attribute's {@link #question}. */
    public Outcome typical(int... groups) {
        int[] values = new int[size()];
        double[] numbers = new double[size()];
        Arrays.setAll(values, a -> typicalValue(a, groups[a]));
        Arrays.setAll(numbers, a -> typicalNumber(a, groups[a]));
        return Outcome.of(values, numbers);
    }

    int typicalValue(int attribute, int group) {
        int bands = question(attribute).bands();
        return group < bands || get(attribute).size() == 0 ? Attribute.UNSEEN : group - bands;
    }

    double typicalNumber(int attribute, int group) {
        return typicalValue(attribute, group) == Attribute.UNSEEN
                ? get(attribute).numbers().typical(group)
                : Double.NaN;
    }

    /** With the attributes and values of another domain added after its own, which keep their numbers. */
    public Domain widenedBy(Domain other) {
        return new Domain(Stream.concat(
                        attributes.stream()
                                .map(own -> other.find(own.name()) < 0
                                        ? own
                                        : own.widenedBy(other.get(other.find(own.name())))),
                        other.attributes.stream().filter(attribute -> find(attribute.name()) < 0))
                .limit(MAX_ATTRIBUTES)
                .toList());
    }

    /** How many outcomes the attributes can describe, with each number in its usual ranges. */
    public double combinations() {
        return IntStream.range(0, size()).mapToDouble(a -> question(a).size()).reduce(1, (a, b) -> a * b);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Domain domain && attributes.equals(domain.attributes));
    }

    @Override
    public int hashCode() {
        return attributes.hashCode();
    }

    @Override
    public String toString() {
        return attributes.toString();
    }
}
