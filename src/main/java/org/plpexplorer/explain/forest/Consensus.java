package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/**
 * What the trees of a group want of one attribute in their best outcome.
 *
 * @param first for how many it matters most
 * @param wishes how many want what, the most common wish first
 */
public record Consensus(int attribute, int first, List<Map.Entry<String, Integer>> wishes) {
    private static final int MOST_NAMED = 3;

    /**
     * Every attribute that some tree asks about on the way to its best outcome, sorted by how many trees start with it.
     */
    public static List<Consensus> of(Forest forest) {
        List<Condition> best = forest.trees().stream().map(Tree::best).toList();
        return IntStream.range(0, forest.domain().size())
                .mapToObj(attribute -> {
                    Map<String, Integer> counts = new TreeMap<>();
                    best.forEach(wish -> IntStream.range(0, wish.size())
                            .filter(term -> wish.question(term).attribute() == attribute)
                            .limit(1)
                            .forEach(term -> counts.merge(
                                    wish.question(term).phrase(forest.domain(), wish.group(term)), 1, Integer::sum)));
                    int first = (int) best.stream()
                            .filter(wish -> wish.attributes().findFirst().orElse(-1) == attribute)
                            .count();
                    return new Consensus(
                            attribute,
                            first,
                            counts.entrySet().stream()
                                    .sorted(Comparator.comparingInt(wish -> -wish.getValue()))
                                    .toList());
                })
                .filter(consensus -> !consensus.wishes.isEmpty())
                .sorted(Comparator.comparingInt(consensus -> -consensus.first))
                .toList();
    }

    /** Such as: Price matters most to 12 of 60, and plays a part for 51. Those 51 differ: 31 want "low" and 20 want "high". */
    public String words(Domain domain, int people) {
        int asked = wishes.stream().mapToInt(Map.Entry::getValue).sum();
        String start = "%s matters most to %d of %d, and plays a part for %d"
                .formatted(domain.get(attribute).name(), first, people, asked);
        if (wishes.size() == 1) {
            return "%s, who %s \"%s\"."
                    .formatted(
                            start,
                            asked == 1 ? "wants" : "all want",
                            wishes.get(0).getKey());
        }
        List<String> camps = new ArrayList<>(wishes.stream()
                .limit(MOST_NAMED)
                .map(wish -> camp(wish.getValue(), '"' + wish.getKey() + '"'))
                .toList());
        if (wishes.size() > MOST_NAMED) {
            camps.add(camp(
                    wishes.stream()
                            .skip(MOST_NAMED)
                            .mapToInt(Map.Entry::getValue)
                            .sum(),
                    "something else"));
        }
        return "%s. Those %d %s: %s."
                .formatted(
                        start,
                        asked,
                        wishes.get(0).getValue() >= 0.75 * asked ? "mostly agree" : "differ",
                        Words.list(camps));
    }

    private static String camp(int people, String wish) {
        return people + (people == 1 ? " wants " : " want ") + wish;
    }
}
