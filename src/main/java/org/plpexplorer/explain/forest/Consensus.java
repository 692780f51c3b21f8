package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.table.Words;

/**
 * What the trees of a group want of one attribute in their best outcome.
 *
 * @param first for how many it matters most
 * @param favourites by value, how many want it
 */
public record Consensus(int attribute, int first, List<Integer> favourites) {
    private static final int MOST_NAMED = 3;

    /** Every attribute that some tree asks about on the way to its best outcome, the most often first first. */
    public static List<Consensus> of(Forest forest) {
        List<Condition> best =
                forest.members().stream().map(member -> member.tree().best()).toList();
        return IntStream.range(0, forest.domain().size())
                .mapToObj(attribute -> {
                    int[] counts = new int[forest.domain().get(attribute).size()];
                    best.stream()
                            .mapToInt(wish -> wish.valueOf(attribute))
                            .filter(value -> value != Condition.ANY)
                            .forEach(value -> counts[value]++);
                    int first = (int) best.stream()
                            .filter(wish -> wish.attributes().findFirst().orElse(-1) == attribute)
                            .count();
                    return new Consensus(
                            attribute, first, Arrays.stream(counts).boxed().toList());
                })
                .filter(consensus -> consensus.favourites.stream().anyMatch(count -> count > 0))
                .sorted(Comparator.comparingInt(consensus -> -consensus.first))
                .toList();
    }

    /** Such as: Price matters most to 12 of 60, and plays a part for 51. Those 51 differ: 31 want "low" and 20 want "high". */
    public String words(Domain domain, int people) {
        Attribute of = domain.get(attribute);
        List<Integer> wanted = IntStream.range(0, of.size())
                .filter(value -> favourites.get(value) > 0)
                .boxed()
                .sorted(Comparator.comparingInt(value -> -favourites.get(value)))
                .toList();
        int asked = favourites.stream().mapToInt(count -> count).sum();
        String start =
                "%s matters most to %d of %d, and plays a part for %d".formatted(of.name(), first, people, asked);
        if (wanted.size() == 1) {
            return "%s, who %s \"%s\".".formatted(start, asked == 1 ? "wants" : "all want", of.label(wanted.get(0)));
        }
        List<String> camps = new ArrayList<>(wanted.stream()
                .limit(MOST_NAMED)
                .map(value -> camp(favourites.get(value), '"' + of.label(value) + '"'))
                .toList());
        if (wanted.size() > MOST_NAMED) {
            camps.add(camp(
                    wanted.stream().skip(MOST_NAMED).mapToInt(favourites::get).sum(), "something else"));
        }
        return "%s. Those %d %s: %s."
                .formatted(
                        start,
                        asked,
                        favourites.get(wanted.get(0)) >= 0.75 * asked ? "mostly agree" : "differ",
                        Words.list(camps));
    }

    private static String camp(int people, String wish) {
        return people + (people == 1 ? " wants " : " want ") + wish;
    }
}
