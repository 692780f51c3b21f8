package org.plpexplorer.explain.people;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Scale;
import org.plpexplorer.table.Words;

/** What a segment is called: what it wants most, as its tree says, and then its manner. */
record Titles(Domain domain, List<Wish> wishes, List<Integer> notable, Manner manner) {
    private static final int MOST_RIVALS = 2;

    /**
     * A wish as it reads within a title and at its start. The two differ only in our own words, such as "Lowest",
     * because the names in the data keep their letter case.
     */
    private record Wish(int attribute, String words, String opening) {}

    /** The wishes are those of the chain's nodes, and then those of the other attributes that count in the scores. */
    static Titles of(List<LocalPreference> chain, MeanScores mean, Manner manner) {
        Domain domain = mean.domain();
        List<Integer> notable = manner == Manner.TRADES_OFF ? mean.notable() : List.of();
        return new Titles(
                domain,
                Stream.concat(
                                chain.stream().map(node -> wish(node, domain)),
                                notable.stream()
                                        .filter(attribute ->
                                                chain.stream().noneMatch(node -> node.attribute() == attribute))
                                        .map(attribute -> mean.direction(attribute)
                                                .map(scale -> wish(LocalPreference.asListed(scale), domain))
                                                .orElseGet(() -> wish(attribute, mean.best(attribute), domain))))
                        .toList(),
                notable,
                manner);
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
        boolean proper = of.size() > 2 && of.values().contains(value) && value.matches("\\p{Lu}\\p{Ll}{2}.*");
        String words = proper ? value : "%s \"%s\"".formatted(of.name(), value);
        return new Wish(attribute, words, words);
    }

    /** With as many wishes as it takes to tell this segment from the others among all. */
    String among(List<Titles> all) {
        if (wishes.isEmpty()) {
            return "No clear priority";
        }
        int count = IntStream.range(1, wishes.size())
                .filter(some -> all.stream()
                                .filter(one -> one.first(some).equals(first(some)))
                                .count()
                        == 1)
                .findFirst()
                .orElse(wishes.size());
        List<Wish> named = first(count);
        String lead = named.get(0).opening + " first"
                + named.stream().skip(1).map(wish -> ", then " + wish.words).collect(Collectors.joining());
        List<String> rivals = notable.stream()
                .filter(attribute -> named.stream().noneMatch(wish -> wish.attribute == attribute))
                .limit(MOST_RIVALS)
                .map(domain.names()::get)
                .toList();
        return lead
                + switch (manner) {
                    case STRICT -> ". Strict priorities";
                    case TRADES_OFF ->
                        ". Additive: trades off" + (rivals.isEmpty() ? "" : " against " + Words.list(rivals));
                    case UNCLEAR -> "";
                };
    }

    private List<Wish> first(int count) {
        return wishes.stream().limit(count).toList();
    }
}
