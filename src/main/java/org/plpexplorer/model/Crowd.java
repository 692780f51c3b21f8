package org.plpexplorer.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.table.Words;

/**
 * What predicts each person's choices. It belongs to a {@link Forest} whose trees are their most typical ones, in the
 * same order. {@link Offer} makes the predictions.
 *
 * @param steps what the people's chains are made of
 * @param pooled the scores of one additive model for everybody
 * @param segments for each, the chain that fits its members' answers best
 */
public record Crowd(
        List<LocalPreference> steps,
        List<Axis> axes,
        List<Double> pooled,
        List<List<LocalPreference>> segments,
        List<Taste> people) {
    public static final int MAX_SEGMENTS = 12;

    public Crowd {
        steps = List.copyOf(steps);
        axes = List.copyOf(axes);
        pooled = List.copyOf(pooled);
        segments = segments.stream().map(List::copyOf).toList();
        people = List.copyOf(people);
        int points = axes.stream().mapToInt(Axis::size).sum();
        if (pooled.size() != points
                || people.stream().anyMatch(person -> person.scores().size() != points)) {
            throw new BadInputException("There must be a score for each of the " + points + " points of the axes.");
        }
        if (!people.stream()
                .map(Taste::segment)
                .collect(Collectors.toSet())
                .equals(IntStream.range(0, segments.size()).boxed().collect(Collectors.toSet()))) {
            throw new BadInputException("Each person needs a segment, and each segment a person.");
        }
    }

    public List<String> names() {
        return people.stream().map(Taste::name).toList();
    }

    /** Finds people by their ids, in any letter case. */
    public Function<String, Optional<Taste>> finder() {
        Map<String, Taste> byKey = new HashMap<>();
        people.forEach(person -> byKey.putIfAbsent(Words.key(person.name()), person));
        return name -> Optional.ofNullable(byKey.get(Words.key(name)));
    }
}
