package org.plpexplorer.learn.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;

/** The steps that chains are made of: a value first or last, a number from one end, or a limit on it. */
final class Aspects {
    /** In a chain, a place with no step. */
    static final int NONE = 0;

    private static final int MOST_CUTS = 6;

    /** With more steps than about this, the rarest values and some cuts go without. */
    private static final int ENOUGH = 400;

    private final Domain domain;

    /** Step n is at n - 1. */
    private final List<LocalPreference> steps = new ArrayList<>();

    /** By step, its chance before anybody has answered. Each attribute has the same, however many steps it has. */
    private final double[] usual;

    Aspects(List<Levels> attributes, Domain domain, Pins pins) {
        this.domain = domain;
        int most = Math.max(1, ENOUGH / 2 / attributes.size());
        DoubleStream.Builder chances = DoubleStream.builder().add(1);
        for (Levels levels : attributes) {
            List<LocalPreference> own = of(levels, most)
                    .distinct()
                    .filter(step -> pins.allow(domain, step))
                    .toList();
            long scales = own.stream()
                    .filter(step -> step.question() instanceof Scale)
                    .count();
            double kinds = scales > 0 && scales < own.size() ? 2 : 1;
            steps.addAll(own);
            own.forEach(
                    step -> chances.add(1 / kinds / (step.question() instanceof Scale ? scales : own.size() - scales)));
        }
        double[] weights = chances.build().toArray();
        double total = Arrays.stream(weights).sum();
        usual = Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    /** Where the user chose a number's ranges, it is asked about only by those. */
    private Stream<LocalPreference> of(Levels levels, int most) {
        int attribute = levels.attribute();
        int size = domain.get(attribute).size();
        Quantity quantity = domain.get(attribute).numbers();
        boolean bound = quantity.binding() == Quantity.Binding.CUTS || quantity.binding() == Quantity.Binding.COUNT;
        List<Double> cuts = quantity.binding() == Quantity.Binding.CUTS
                ? quantity.cuts()
                : levels.isFlag() && !bound
                        ? List.of()
                        : levels.cuts(
                                bound ? quantity.cuts().size() : Math.min(most, MOST_CUTS),
                                quantity.spelling().notation());
        return Stream.of(true, false)
                .flatMap(first -> Stream.of(
                                Stream.of(LocalPreference.byNumber(attribute, first))
                                        .filter(any -> levels.numbers().length > 0 && !bound),
                                cuts.stream().map(cut -> LocalPreference.bands(attribute, first, cut)),
                                levels.values().stream()
                                        .filter(value ->
                                                !domain.get(attribute).isNumeric() && value != Attribute.UNSEEN)
                                        .filter(value -> first || size > 2)
                                        .limit(Math.max(2, most))
                                        .map(value -> LocalPreference.ranking(
                                                attribute,
                                                new double[0],
                                                size,
                                                member -> (member == value) == first ? 0 : 1)))
                        .flatMap(Function.identity()));
    }

    /** How many steps there are, with {@link #NONE}. */
    int size() {
        return usual.length;
    }

    double usual(int step) {
        return usual[step];
    }

    LocalPreference get(int step) {
        return steps.get(step - 1);
    }

    int attribute(int step) {
        return get(step).attribute();
    }

    /** All but {@link #NONE}, so each stands at its number less one. */
    List<LocalPreference> all() {
        return steps;
    }

    /** The same preferences without the steps that change nothing. */
    List<Integer> tidy(int[] chain) {
        List<Integer> kept = new ArrayList<>();
        for (int step : chain) {
            if (step != NONE && isOpen(step, kept)) {
                while (!kept.isEmpty() && refines(step, kept.get(kept.size() - 1))) {
                    kept.remove(kept.size() - 1);
                }
                kept.add(step);
            }
        }
        return kept;
    }

    /** Whether a step can still decide anything after some others. */
    boolean isOpen(int step, List<Integer> before) {
        int values = 0;
        for (int earlier : before) {
            if (attribute(earlier) == attribute(step)) {
                Question asked = get(earlier).question();
                if (asked instanceof Scale || asked.equals(get(step).question())) {
                    return false;
                }
                values++;
            }
        }
        Attribute attribute = domain.get(attribute(step));
        return attribute.isNumeric() || values + 1 < attribute.size();
    }

    /** Whether a step goes by a number, from the end that a limit on it prefers. */
    private boolean refines(int step, int limit) {
        return attribute(step) == attribute(limit)
                && get(step).question() instanceof Scale scale
                && scale.lowerFirst() == startsLow(limit);
    }

    /** Whether two steps on a number prefer opposite ends of it, or two steps on values cannot both be right about the first or the last. */
    boolean oppose(int step, int other) {
        return domain.get(attribute(step)).isNumeric()
                ? startsLow(step) != startsLow(other)
                : step != other
                        && (get(step).question().equals(get(other).question()) || putsLast(step) == putsLast(other));
    }

    private boolean putsLast(int step) {
        return get(step).question().groupOf(Attribute.UNSEEN, Double.NaN)
                == get(step).order().valueAt(0);
    }

    private boolean startsLow(int step) {
        return get(step).question() instanceof Scale scale
                ? scale.lowerFirst()
                : get(step).order().valueAt(0) == 0;
    }

    /** Where each node of a chain begins: neighbouring steps that sort one attribute into groups are one node. */
    int[] nodeStarts(List<Integer> chain) {
        return IntStream.range(0, chain.size())
                .filter(i -> i == 0
                        || attribute(chain.get(i)) != attribute(chain.get(i - 1))
                        || get(chain.get(i)).question() instanceof Scale)
                .toArray();
    }

    /** A tidy chain as nodes. */
    List<LocalPreference> nodes(List<Integer> chain) {
        int[] starts = nodeStarts(chain);
        return IntStream.range(0, starts.length)
                .mapToObj(node -> joined(
                        chain.subList(starts[node], node + 1 < starts.length ? starts[node + 1] : chain.size()).stream()
                                .map(this::get)
                                .toList()))
                .toList();
    }

    private LocalPreference joined(List<LocalPreference> parts) {
        int attribute = parts.get(0).attribute();
        if (parts.size() == 1) {
            // As two values, 0 and 1 are ranked the same way and read better.
            return parts.get(0).question() instanceof Scale scale
                            && domain.get(attribute).numbers().isZeroOrOne()
                    ? LocalPreference.bands(attribute, scale.lowerFirst(), 1)
                    : parts.get(0);
        }
        double[] cuts = parts.stream()
                .flatMapToDouble(part -> Arrays.stream(((Groups) part.question()).cuts()))
                .sorted()
                .distinct()
                .toArray();
        return LocalPreference.ranking(
                attribute, cuts, cuts.length > 0 ? 0 : domain.get(attribute).size(), member -> {
                    int value = cuts.length > 0 || member == Groups.REST ? Attribute.UNSEEN : member;
                    double number = cuts.length == 0 || member == Groups.REST
                            ? Double.NaN
                            : member == 0 ? Double.NEGATIVE_INFINITY : cuts[member - 1];
                    return parts.stream()
                            .mapToDouble(part -> part.question().rankOf(part.order(), value, number))
                            .reduce(0, (above, rank) -> 2 * above + rank);
                });
    }
}
