package org.plpexplorer.explain.people;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Scale;
import org.plpexplorer.table.Words;

/**
 * What a segment is called: what it wants most, and then its manner.
 *
 * @param leading how many of the wishes share the first place
 */
record Titles(Domain domain, List<Wish> wishes, int leading, Manner manner) {
    private static final int MOST_RIVALS = 2;

    /** An attribute with this much of the largest share cannot be said to count less. */
    private static final double CLOSE = 0.85;

    /**
     * A wish as it reads within a title and at its start. The two differ only in our own words, such as "Lowest",
     * because the names in the data keep their letter case.
     */
    private record Wish(int attribute, String words, String opening) {}

    /** In the order of a chain's nodes. */
    static Titles byChain(List<LocalPreference> chain, Domain domain, Manner manner) {
        return new Titles(domain, chain.stream().map(node -> wish(node, domain)).toList(), 1, manner);
    }

    /**
     * For people who trade off, with whom nothing comes strictly first. The attribute that counts most leads.
     *
     * @param agreed whether most of them want the same value of an attribute. If not, only its name is given.
     */
    static Titles byWeight(
            List<Integer> attributes,
            double[] shares,
            List<LocalPreference> chain,
            MeanScores mean,
            IntPredicate agreed) {
        boolean close = attributes.size() > 1 && shares[attributes.get(1)] >= CLOSE * shares[attributes.get(0)];
        return new Titles(
                mean.domain(),
                attributes.stream()
                        .map(attribute -> wish(attribute, chain, mean, agreed))
                        .toList(),
                close ? 2 : 1,
                Manner.TRADES_OFF);
    }

    /** A number's better end; or else what the chain, which is shown beside the title, wants; or else the best value. */
    private static Wish wish(int attribute, List<LocalPreference> chain, MeanScores mean, IntPredicate agreed) {
        Domain domain = mean.domain();
        String name = domain.get(attribute).name();
        return mean.direction(attribute)
                .map(LocalPreference::asListed)
                .or(() -> chain.stream()
                        .filter(node -> node.attribute() == attribute)
                        .findFirst())
                .map(node -> wish(node, domain))
                .orElseGet(() -> agreed.test(attribute)
                        ? wish(attribute, mean.best(attribute), domain)
                        : new Wish(attribute, name, name));
    }

    boolean opensWith(int attribute) {
        return !wishes.isEmpty() && wishes.get(0).attribute == attribute;
    }

    private static Wish wish(LocalPreference node, Domain domain) {
        if (node.question() instanceof Scale scale) {
            // "lower" becomes "lowest Price".
            String words = scale.better(domain).replaceAll("r$", "st ") + scale.name(domain);
            return new Wish(node.attribute(), words, Character.toUpperCase(words.charAt(0)) + words.substring(1));
        }
        return wish(
                node.attribute(), node.question().phrase(domain, node.order().valueAt(0)), domain);
    }

    /** A proper name, such as a brand's, needs no attribute before it. */
    private static Wish wish(int attribute, String value, Domain domain) {
        Attribute of = domain.get(attribute);
        if (value.startsWith("not ") && !of.values().contains(value)) {
            String avoided = "voiding " + wish(attribute, value.substring("not ".length()), domain).words;
            return new Wish(attribute, "a" + avoided, "A" + avoided);
        }
        boolean proper = of.size() > 2 && of.values().contains(value) && value.matches("\\p{Lu}\\p{Ll}{2}.*");
        String words = proper ? value : "%s \"%s\"".formatted(of.name(), value);
        return new Wish(attribute, words, words);
    }

    /** With as many wishes as it takes to tell this segment from the others among all. */
    String among(List<Titles> all) {
        if (wishes.isEmpty()) {
            return "No clear priority";
        }
        int count = IntStream.range(leading, wishes.size())
                .filter(some -> all.stream()
                                .filter(one ->
                                        one.manner == manner && one.first(some).equals(first(some)))
                                .count()
                        == 1)
                .findFirst()
                .orElse(wishes.size());
        List<Wish> named = first(count);
        String lead = named.get(0).opening
                + (leading > 1
                        ? " and " + named.get(1).words + " count most"
                        : manner == Manner.TRADES_OFF ? " counts most" : " first")
                + named.stream()
                        .skip(leading)
                        .map(wish -> ", then " + wish.words)
                        .collect(Collectors.joining());
        List<String> rivals = wishes.stream()
                .skip(count)
                .limit(MOST_RIVALS)
                .map(wish -> domain.get(wish.attribute).name())
                .toList();
        return lead
                + switch (manner) {
                    case STRICT -> ". Strict priorities";
                    case TRADES_OFF -> ". Trades off" + (rivals.isEmpty() ? "" : " against " + Words.list(rivals));
                    case UNCLEAR -> "";
                };
    }

    private List<Wish> first(int count) {
        return wishes.stream().limit(count).toList();
    }
}
