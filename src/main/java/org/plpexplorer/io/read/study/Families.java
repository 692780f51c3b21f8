package org.plpexplorer.io.read.study;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.table.Table;

/**
 * One way to read headings as an attribute and an alternative each: price.bus, price1, priceA, A_price or alt1.price.
 *
 * @param alternatives their names
 * @param columns by attribute, the column of each alternative, or -1 where it has none
 */
record Families(List<String> alternatives, Map<String, List<Integer>> columns) {
    private static final int MOST_ALTERNATIVES = 200;

    private static final List<Pattern> FORMS = Stream.of(
                    "(?<what>.+)[._ :-]+\\(?(?<who>[^._ :()-]+)\\)?",
                    "(?<what>[^._ :-]+)[._ :-]+(?<who>.+)",
                    "(?<what>.*[^\\d._ :-])[._ :-]*(?<who>\\d{1,3})",
                    "(?<what>.*[\\p{Ll}\\d])(?<who>\\p{Lu}\\p{Ll}*)",
                    "(?<who>[^._ :-]+)[._ :-]+(?<what>.+)",
                    "(?<who>.+)[._ :-]+(?<what>[^._ :-]+)",
                    "(?<who>\\p{L}+ ?\\d{1,3})[._ :-]*(?<what>\\p{L}.*)")
            .map(Pattern::compile)
            .toList();

    /** Every way, first those that explain the most headings, and among them those whose families are most alike. */
    static List<Families> in(Table table) {
        Set<Families> found = new LinkedHashSet<>();
        for (Pattern form :
                Stream.concat(FORMS.stream(), endingInAnswers(table)).toList()) {
            Map<String, Map<String, Integer>> split = new LinkedHashMap<>();
            for (int column = 0; column < table.columns().size(); column++) {
                Matcher parts = form.matcher(table.columns().get(column).name());
                if (parts.matches()) {
                    split.computeIfAbsent(parts.group("what"), key -> new LinkedHashMap<>())
                            .put(parts.group("who"), column);
                }
            }
            split.values().stream()
                    .filter(family -> family.size() > 1 && family.size() <= MOST_ALTERNATIVES)
                    .map(family -> List.copyOf(family.keySet()))
                    .distinct()
                    .forEach(alternatives -> found.add(of(alternatives, split)));
        }
        Map<Families, Double> unlike = new HashMap<>();
        return found.stream()
                .sorted(Comparator.comparing((Families way) -> -way.complete().size() * way.alternatives.size())
                        .thenComparing(way -> unlike.computeIfAbsent(way, key -> key.unlikeness(table))))
                .toList();
    }

    /**
     * Headings like pbeach and pboat have no separator, so they are split before an answer that they end in: beach,
     * boat.
     */
    private static Stream<Pattern> endingInAnswers(Table table) {
        return table.columns().stream()
                .filter(cells -> (Jargon.CHOSEN.heads(cells) || Jargon.ANSWER.heads(cells))
                        && cells.entries() <= MOST_ALTERNATIVES
                        && !cells.isNumeric())
                .map(cells -> IntStream.range(0, cells.entries())
                        .mapToObj(cells::entry)
                        .filter(name -> name.length() > 2)
                        .map(Pattern::quote)
                        .collect(joining("|", "(?i)(?<what>.+?)[._ :-]*(?<who>(?=.)(", "))")))
                .map(Pattern::compile);
    }

    private static Families of(List<String> alternatives, Map<String, Map<String, Integer>> split) {
        Map<String, List<Integer>> columns = new LinkedHashMap<>();
        split.forEach((attribute, family) -> {
            List<String> own = alternatives.stream().filter(family::containsKey).toList();
            // A lone service_bus is an attribute that only the bus has. A lone heading that ends in a number, like
            // size2, is not about alternative 2.
            if (own.size() == family.size() && (own.size() > 1 || !Jargon.PLACE.fits(own.get(0)))) {
                columns.put(
                        attribute,
                        alternatives.stream()
                                .map(name -> family.getOrDefault(name, -1))
                                .toList());
            }
        });
        return new Families(alternatives, columns);
    }

    /** The columns of the attributes that every alternative has. */
    List<List<Integer>> complete() {
        return columns.values().stream().filter(family -> !family.contains(-1)).toList();
    }

    /** How many attributes have their columns in the order of the alternatives. */
    long inOrder() {
        return complete().stream()
                .filter(family -> family.equals(family.stream().sorted().toList()))
                .count();
    }

    Set<Integer> members() {
        return columns.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    /** How far apart the sizes of a family's numbers are, which tells BUS_COST from COST_BUS. */
    private double unlikeness(Table table) {
        return complete().stream()
                .mapToDouble(family -> {
                    DoubleSummaryStatistics sizes = family.stream()
                            .map(table.columns()::get)
                            .mapToDouble(cells -> Math.log1p(cells.sampleRows(50)
                                    .mapToDouble(
                                            row -> Math.abs(cells.spelling().parse(cells.text(row))))
                                    .filter(Double::isFinite)
                                    .average()
                                    .orElse(0)))
                            .summaryStatistics();
                    return sizes.getMax() - sizes.getMin();
                })
                .average()
                .orElse(0);
    }
}
