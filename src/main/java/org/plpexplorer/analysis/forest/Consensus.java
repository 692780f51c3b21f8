package org.plpexplorer.analysis.forest;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Words;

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

    /** Such as "Price matters most to 12 of 60. They differ: 31 want low and 20 want medium." */
    public String words(Domain domain, int people) {
        Attribute of = domain.get(attribute);
        List<Integer> wanted = IntStream.range(0, of.size())
                .filter(value -> favourites.get(value) > 0)
                .boxed()
                .sorted(Comparator.comparingInt(value -> -favourites.get(value)))
                .toList();
        double share = favourites.get(wanted.get(0))
                / (double) favourites.stream().mapToInt(count -> count).sum();
        List<String> camps = wanted.stream()
                .limit(MOST_NAMED)
                .map(value ->
                        favourites.get(value) + (favourites.get(value) == 1 ? " wants " : " want ") + of.label(value))
                .toList();
        return "%s matters most to %d of %d. They %s: %s."
                .formatted(
                        of.name(),
                        first,
                        people,
                        share == 1 ? "agree" : share >= 0.75 ? "mostly agree" : "differ",
                        Words.list(camps));
    }
}
