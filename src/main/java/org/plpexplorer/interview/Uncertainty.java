package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.table.Words;

/** Where the trees that fit the answers differ from the best one, as clauses such as "whether Colour matters". */
final class Uncertainty {
    private static final int MOST = 3;

    /** What fewer of the trees say is not sure. */
    private static final double SURE = 0.8;

    /** What the best tree leaves out is worth a word if more of them say it. */
    private static final double POSSIBLE = 0.35;

    private final Domain domain;
    private final List<List<LocalPreference>> drawn;

    private Uncertainty(Domain domain, List<Node> drawn) {
        this.domain = domain;
        this.drawn = drawn.stream().map(Uncertainty::top).toList();
    }

    static List<String> about(Tree best, List<Node> drawn) {
        Uncertainty doubts = new Uncertainty(best.domain(), drawn);
        Set<Integer> used = best.questions().stream().map(Question::attribute).collect(Collectors.toSet());
        Stream<String> others = IntStream.range(0, best.domain().size())
                .filter(attribute -> !used.contains(attribute) && doubts.share(attribute) > POSSIBLE)
                .mapToObj(doubts::whether);
        Map<Integer, String> byAttribute = new LinkedHashMap<>();
        top(best.root())
                .forEach(one -> doubts.about(one).ifPresent(doubt -> byAttribute.putIfAbsent(one.attribute(), doubt)));
        return Stream.concat(byAttribute.values().stream(), others).limit(MOST).toList();
    }

    /** The preferences that hold for everything, as far as the first number: little is left to decide after that. */
    private static List<LocalPreference> top(Node root) {
        List<LocalPreference> top = new ArrayList<>();
        Node node = root;
        for (; node instanceof Node.Chain chain; node = chain.question() instanceof Scale ? Node.LEAF : chain.next()) {
            top.add(chain.preference(0));
        }
        if (node instanceof Node.Branch branch) {
            top.add(branch.preference());
        }
        return top;
    }

    private double share(int attribute) {
        return (double) like(other -> other.attribute() == attribute).size() / drawn.size();
    }

    /** Of each tree, the first preference that passes a test, if it has one. */
    private List<LocalPreference> like(Predicate<LocalPreference> wanted) {
        return drawn.stream()
                .flatMap(tree -> tree.stream().filter(wanted).limit(1))
                .toList();
    }

    private String whether(int attribute) {
        return "whether " + domain.get(attribute).name() + " matters";
    }

    private Optional<String> about(LocalPreference preference) {
        int attribute = preference.attribute();
        if (share(attribute) < SURE) {
            return Optional.of(whether(attribute));
        }
        if (!domain.get(attribute).isNumeric()) {
            return values(preference, like(other -> other.attribute() == attribute));
        }
        String name = domain.get(attribute).name();
        Optional<NumberRule> rule = NumberRule.of(preference);
        List<LocalPreference> alike = like(
                other -> other.attribute() == attribute && NumberRule.of(other).equals(rule));
        if (alike.size() < SURE * drawn.size()) {
            return Optional.of(
                    preference.question() instanceof Scale
                            ? "how much " + name + " counts"
                            : "whether " + name + " has a limit");
        }
        double[] limits = alike.stream()
                .flatMap(other -> other.question() instanceof Groups groups
                        ? groups.limits().stream().limit(1)
                        : Stream.empty())
                .mapToDouble(limit -> limit)
                .sorted()
                .toArray();
        int tail = limits.length / 10;
        Quantity quantity = domain.get(attribute).numbers();
        return limits.length == 0 || limits[tail] == limits[limits.length - 1 - tail]
                ? Optional.empty()
                : Optional.of("where the limit on %s lies (from %s to %s)"
                        .formatted(name, quantity.show(limits[tail]), quantity.show(limits[limits.length - 1 - tail])));
    }

    /** The values of which it is not sure whether they are among the best. */
    private Optional<String> values(LocalPreference preference, List<LocalPreference> alike) {
        Attribute attribute = domain.get(preference.attribute());
        BiPredicate<LocalPreference, Integer> isBest =
                (one, value) -> one.question().rankOf(one.order(), value, Double.NaN) == 0;
        List<String> unsure = IntStream.range(0, attribute.size())
                .filter(value -> alike.stream()
                                .filter(other -> isBest.test(other, value) == isBest.test(preference, value))
                                .count()
                        < SURE * alike.size())
                .limit(MOST)
                .mapToObj(attribute::label)
                .toList();
        return unsure.isEmpty()
                ? Optional.empty()
                : Optional.of("where " + Words.list(unsure) + (unsure.size() == 1 ? " stands" : " stand") + " in "
                        + attribute.name());
    }
}
