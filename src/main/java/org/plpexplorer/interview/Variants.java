package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.model.edit.TableEdits;

/** Chains that are as simple as the likeliest tree and fit the answers as well, of which one may have a safer shortlist. */
final class Variants {
    private static final int DRAWS = 128;

    /** A variant must be trusted so much more, or limits would change from answer to answer for little reason. */
    private static final double MARGIN = 0.03;

    private Variants() {}

    static Tree mostTrusted(Tree likeliest, List<Posterior.Draw> drawn, Dataset dataset, Committee committee) {
        if (!likeliest.isChain() || likeliest.size() == 0) {
            return likeliest;
        }
        List<Judgment> judgments = dataset.judgments();
        ToLongFunction<Tree> fit = tree -> judgments.stream()
                .filter(said -> explains(tree, said))
                .mapToLong(Answers::weightOf)
                .sum();
        Stream<List<Node.Chain>> alike = drawn.stream()
                .limit(DRAWS)
                .map(Posterior.Draw::tested)
                .filter(maxims -> !maxims.isEmpty() && maxims.size() <= likeliest.size())
                .distinct()
                .map(maxims -> maxims.stream().map(Node.Chain::of).toList())
                .filter(links -> !asksTwiceInARow(links));
        double least = committee.trustIn(likeliest.root()) + MARGIN;
        long fitted = fit.applyAsLong(likeliest);
        return Stream.concat(Stream.of(likeliest.tables()), alike)
                .flatMap(links -> Stream.concat(Stream.of(links), endings(links, dataset.domain(), dataset.pins())))
                .map(links -> new Tree(dataset.domain(), Node.Chain.linking(links)))
                .map(tree -> Map.entry(tree, committee.trustIn(tree.root())))
                .filter(rated -> rated.getValue() > least)
                .sorted(Map.Entry.<Tree, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .filter(tree -> fit.applyAsLong(tree) >= fitted)
                .findFirst()
                .orElse(likeliest);
    }

    /** With the person's verdict, and for the reason that they gave. */
    private static boolean explains(Tree tree, Judgment said) {
        Comparison comparison = tree.compare(said.first(), said.second());
        return comparison.verdict() == said.verdict()
                && comparison
                        .divergence()
                        .filter(turn -> !said.reason().isEmpty()
                                && !turn.question().name(tree.domain()).equals(said.reason()))
                        .isEmpty();
    }

    private static boolean asksTwiceInARow(List<Node.Chain> links) {
        return IntStream.range(1, links.size())
                .anyMatch(place ->
                        links.get(place).attribute() == links.get(place - 1).attribute()
                                && links.get(place).question() instanceof Groups);
    }

    /** Ending in a number that it has a limit on, if the person has said which way is better and no answer objects. */
    static Tree completed(Tree tree, Dataset dataset) {
        if (!tree.isChain()
                || tree.size() >= dataset.pins().maxDepth()
                || tree.questions().stream().anyMatch(Scale.class::isInstance)) {
            return tree;
        }
        return tree.tables().stream()
                .flatMap(link -> dataset
                        .pins()
                        .lowerIsBetter(tree.domain(), link.attribute())
                        .map(lower -> LocalPreference.byNumber(link.attribute(), lower))
                        .stream())
                .filter(number -> dataset.pins().allow(tree.domain(), number))
                .map(number -> new TableEdits(tree).add(number).tree())
                .filter(longer ->
                        dataset.judgments().stream().allMatch(said -> explains(longer, said) || !explains(tree, said)))
                .findFirst()
                .orElse(tree);
    }

    /** Without a limit that the plain number below it repeats, unless "neither" has shown that there is one. */
    static Tree tidied(Tree tree, List<Judgment> said) {
        if (!tree.isChain() || said.stream().anyMatch(answer -> answer.kind() == Judgment.Kind.NEITHER)) {
            return tree;
        }
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        for (int place = links.size() - 2; place >= 0; place--) {
            if (links.get(place + 1).question() instanceof Scale number
                    && number.attribute() == links.get(place).attribute()
                    && NumberRule.of(links.get(place).preference(0))
                            .equals(Optional.of(number.lowerFirst() ? NumberRule.AT_MOST : NumberRule.AT_LEAST))) {
                links.remove(place);
            }
        }
        return new Tree(tree.domain(), Node.Chain.linking(links));
    }

    /** A chain that ends in no number, with each of which the person has shown or said which way they want it. */
    private static Stream<List<Node.Chain>> endings(List<Node.Chain> links, Domain domain, Pins pins) {
        if (links.size() >= pins.maxDepth() || links.stream().anyMatch(link -> link.question() instanceof Scale)) {
            return Stream.empty();
        }
        Stream<LocalPreference> shown = links.stream()
                .filter(link -> domain.get(link.attribute()).isNumeric())
                .flatMap(link -> NumberRule.of(link.preference(0)).stream()
                        .map(rule -> LocalPreference.byNumber(link.attribute(), rule == NumberRule.AT_MOST)));
        Stream<LocalPreference> said = pins.orders().keySet().stream()
                .sorted()
                .filter(attribute -> !pins.excluded().contains(attribute))
                .flatMap(attribute -> pins.lowerIsBetter(domain, attribute).stream()
                        .map(lower -> LocalPreference.byNumber(attribute, lower)));
        return Stream.concat(shown, said)
                .filter(number -> pins.allow(domain, number))
                .map(number -> Stream.concat(links.stream(), Stream.of(Node.Chain.of(number)))
                        .toList());
    }
}
