package org.plpexplorer.explain.people;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/**
 * An attribute that is at the root of some people's typical trees.
 *
 * @param wish what most of them want of it, such as "as low as possible"
 * @param wishing how many want that
 */
public record Priority(int attribute, int people, String wish, int wishing) {
    /** The most common first. People whose tree is empty have none. */
    static List<Priority> of(Forest forest) {
        Map<Integer, Map<String, Integer>> wishes = new TreeMap<>();
        forest.trees().stream()
                .map(Tree::best)
                .filter(best -> !best.isAlways())
                .forEach(best -> wishes.computeIfAbsent(best.question(0).attribute(), any -> new TreeMap<>())
                        .merge(best.question(0).phrase(forest.domain(), best.group(0)), 1, Integer::sum));
        return wishes.entrySet().stream()
                .map(own -> {
                    Map.Entry<String, Integer> common =
                            Collections.max(own.getValue().entrySet(), Map.Entry.comparingByValue());
                    return new Priority(
                            own.getKey(),
                            own.getValue().values().stream()
                                    .mapToInt(count -> count)
                                    .sum(),
                            common.getKey(),
                            common.getValue());
                })
                .sorted(Comparator.comparingInt(priority -> -priority.people))
                .toList();
    }

    /** Such as: Price comes first for 54 of 150, of whom all want "as low as possible". */
    String words(Domain domain, int everybody) {
        return "%s comes first for %s of %s, %s \"%s\"."
                .formatted(
                        domain.get(attribute).name(),
                        Words.number(people),
                        Words.number(everybody),
                        people == 1
                                ? "who wants"
                                : wishing == people
                                        ? "who all want"
                                        : "of whom " + Words.number(wishing) + (wishing == 1 ? " wants" : " want"),
                        wish);
    }
}
