package org.plpexplorer.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.plpexplorer.table.Words;

/** The attributes that describe outcomes. Everywhere else an attribute is its index in this list. */
public record Domain(List<Attribute> attributes) {
    /** The most attributes that a domain may have, and so the greatest depth of a tree. */
    public static final int MAX_ATTRIBUTES = 2_000;

    public Domain {
        attributes = List.copyOf(attributes);
        if (attributes.size() > MAX_ATTRIBUTES) {
            throw new BadInputException("There are %s; the limit is %s."
                    .formatted(Words.count(attributes.size(), "attribute"), Words.number(MAX_ATTRIBUTES)));
        }
        Set<String> seen = new HashSet<>();
        for (Attribute attribute : attributes) {
            if (!seen.add(Words.key(attribute.name()))) {
                throw new BadInputException("Two attributes are called \"" + attribute.name() + "\".");
            }
        }
    }

    public static Domain of(Attribute... attributes) {
        return new Domain(List.of(attributes));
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

    /** The attribute with this name in any letter case, or an error that lists the names. */
    public int indexOf(String name) {
        String key = Words.key(name);
        for (int attribute = 0; attribute < size(); attribute++) {
            if (Words.key(get(attribute).name()).equals(key)) {
                return attribute;
            }
        }
        throw new BadInputException(
                "There is no attribute \"%s\". The attributes are %s.".formatted(name, Words.list(names())));
    }

    /** How many outcomes the attributes can describe. */
    public double combinations() {
        return attributes.stream().mapToDouble(Attribute::size).reduce(1, (a, b) -> a * b);
    }
}
