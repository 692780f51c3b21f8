package org.plpexplorer.explain.people;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.StatUtils;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Taste;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;

/** How a segment's members differ from the others in the columns that describe people, where chance cannot explain it. */
final class TraitContrasts {
    /** The chance of any false finding about one segment. It is shared among all comparisons. */
    private static final double RISK = 0.02;

    /** A column with more different numbers than this is compared by its mean. */
    private static final int FEW = 8;

    /** Text with more values than this names people, and does not describe them. */
    private static final int MOST_VALUES = 100;

    private static final int FEWEST_PEOPLE = 5;
    private static final int MOST_SAID = 3;

    private record Contrast(String column, double size, String words) {}

    private final int[] members;
    private final int[] others;

    private TraitContrasts(int[] members, int[] others) {
        this.members = members;
        this.others = others;
    }

    static List<String> of(Dataset dataset, Crowd crowd, int segment) {
        Function<String, Optional<Taste>> finder = crowd.finder();
        List<Optional<Taste>> known = dataset.people().stream()
                .map(person -> finder.apply(person.name()))
                .toList();
        Function<Boolean, int[]> side = inside -> IntStream.range(0, known.size())
                .filter(row -> known.get(row)
                        .filter(taste -> (taste.segment() == segment) == inside)
                        .isPresent())
                .toArray();
        TraitContrasts sides = new TraitContrasts(side.apply(true), side.apply(false));
        List<Contrast> all = dataset.given().tasks().traits().columns().stream()
                .flatMap(sides::of)
                .toList();
        double enough = new NormalDistribution().inverseCumulativeProbability(1 - RISK / 2 / Math.max(1, all.size()));
        Set<String> said = new HashSet<>();
        return all.stream()
                .filter(contrast -> contrast.size > enough)
                .sorted(Comparator.comparingDouble(contrast -> -contrast.size))
                .filter(contrast -> said.add(contrast.column))
                .limit(MOST_SAID)
                .map(Contrast::words)
                .toList();
    }

    private Stream<Contrast> of(Column column) {
        if (column.isNumeric() && column.entries() > FEW) {
            return compare(column::number).stream()
                    .map(found -> new Contrast(
                            column.name(),
                            Math.abs(found.z),
                            "The mean of %s is %s for them, and %s for the others."
                                    .formatted(column.name(), shown(column, found.own), shown(column, found.rest))));
        }
        return IntStream.range(0, column.entries() > MOST_VALUES ? 0 : column.entries())
                .filter(entry -> !column.entry(entry).isBlank())
                .boxed()
                .flatMap(entry -> compare(row -> column.entryOf(row) == entry ? 1 : 0).stream()
                        .filter(found -> found.own * members.length >= FEWEST_PEOPLE)
                        .map(found -> new Contrast(
                                column.name(),
                                found.z,
                                "%s is \"%s\" for %s of them, and for %s of the others."
                                        .formatted(
                                                column.name(),
                                                column.entry(entry),
                                                Words.roughPercent(found.own),
                                                Words.roughPercent(found.rest)))));
    }

    private static String shown(Column column, double mean) {
        double rounded = BigDecimal.valueOf(mean).round(new MathContext(3)).doubleValue();
        return column.spelling().show(Math.abs(mean) < 100 ? rounded : Math.rint(mean));
    }

    /** Two means, and their gap in the standard errors that it would have if the segment were drawn by lot. */
    private record Gap(double own, double rest, double z) {}

    private Optional<Gap> compare(IntToDoubleFunction ofRow) {
        double[] own = Arrays.stream(members)
                .mapToDouble(ofRow)
                .filter(Double::isFinite)
                .toArray();
        double[] rest = Arrays.stream(others)
                .mapToDouble(ofRow)
                .filter(Double::isFinite)
                .toArray();
        if (Math.min(own.length, rest.length) < FEWEST_PEOPLE) {
            return Optional.empty();
        }
        double variance = StatUtils.variance(
                DoubleStream.concat(Arrays.stream(own), Arrays.stream(rest)).toArray());
        double error = Math.sqrt(variance * (1.0 / own.length + 1.0 / rest.length));
        double gap = StatUtils.mean(own) - StatUtils.mean(rest);
        return Optional.of(new Gap(StatUtils.mean(own), StatUtils.mean(rest), error == 0 ? 0 : gap / error));
    }
}
