package org.plpexplorer.drawing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plpexplorer.model.Domain;

/** The measured names of a domain's attributes and values, each measured once. */
final class MeasuredNames {
    private final Domain domain;
    private final Map<Integer, List<Type.Text>> values = new HashMap<>();
    private final Map<String, Type.Text> small = new HashMap<>();
    private final Map<Integer, Type.Text> names = new HashMap<>();

    MeasuredNames(Domain domain) {
        this.domain = domain;
    }

    Type.Text name(int attribute) {
        return names.computeIfAbsent(attribute, a -> Type.BOLD.of(domain.get(a).name()));
    }

    /** By value. */
    List<Type.Text> values(int attribute) {
        return values.computeIfAbsent(
                attribute,
                a -> IntStream.range(0, domain.get(a).size())
                        .mapToObj(v -> Type.PLAIN.of(domain.get(a).label(v)))
                        .toList());
    }

    Type.Text small(String text) {
        return small.computeIfAbsent(text, Type.SMALL::of);
    }
}
