package org.plpexplorer.explain.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** What to do when the user disagrees with a comparison. */
public final class Objection {
    /** About so many attributes that the tree does not use are tried, as each costs a pass over the examples. */
    private static final int MOST_NEW = 12;

    private Objection() {}

    /** An attribute that may be why the user disagrees, with the edit that lets it decide. */
    public record Remedy(int attribute, Suggestion suggestion) {}

    /**
     * For each attribute, the single edit after which it makes one outcome beat another and the most examples are correct;
     * the best of these first. None goes against a pinned order. Empty if the first outcome wins already.
     */
    public static List<Remedy> remedies(Tree tree, Outcome better, Outcome worse, Dataset dataset, Progress progress) {
        Comparison comparison = tree.compare(better, worse);
        if (comparison.verdict() == Verdict.BETTER) {
            return List.of();
        }
        Set<Integer> used = tree.questions().stream().map(Question::attribute).collect(Collectors.toSet());
        return IntStream.range(0, tree.domain().size())
                .filter(attribute -> better.differsFrom(worse, attribute))
                .boxed()
                .sorted(Comparator.comparing(attribute -> !used.contains(attribute)))
                .limit((long) used.size() + MOST_NEW)
                .flatMap(attribute -> Suggestion.best(
                        tree, dataset.examples(), candidates(tree, comparison, attribute, dataset.pins()), progress)
                        .map(best -> new Remedy(attribute, best))
                        .stream())
                .sorted(Comparator.<Remedy>comparingDouble(remedy -> -remedy.suggestion.gain())
                        .thenComparingLong(
                                remedy -> remedy.suggestion.edit().tree().size()))
                .toList();
    }

    /** Of equally good ones the first is taken. Moving a table up keeps more of the tree than reversing an order does. */
    private static List<Suggestion> candidates(Tree tree, Comparison comparison, int attribute, Pins pins) {
        Domain domain = tree.domain();
        Outcome better = comparison.first();
        Outcome worse = comparison.second();
        List<Supplier<Suggestion>> candidates = new ArrayList<>();
        for (int step = Math.min(comparison.shared(), comparison.firstPath().size() - 1); step >= 0; step--) {
            Turn turn = comparison.firstPath().get(step);
            if (turn.question().attribute() == attribute) {
                Condition path = comparison.pathTo(step);
                for (Function<GroupEdits, Regrouping> how : favouring(domain, turn.preference(), better, worse)) {
                    LocalPreference after = GroupEdits.preview(domain, turn.preference(), how);
                    if (pins.allow(domain, after)) {
                        candidates.add(() -> change(tree, turn, path, better, how, after));
                    }
                }
            }
        }
        if (!pins.excluded().contains(attribute)) {
            candidates.addAll(
                    comparison.divergence().isPresent() ? 0 : candidates.size(),
                    deciding(tree, attribute, better, worse)
                            .filter(preference -> pins.allow(domain, preference))
                            .flatMap(preference -> promotions(tree, comparison, preference).stream())
                            .toList());
            comparison
                    .divergence()
                    .filter(any -> tree.isChain())
                    .ifPresent(decider -> separating(domain, attribute, better, worse)
                            .filter(preference -> pins.allow(domain, preference))
                            .forEach(preference -> candidates.add(() -> insertion(tree, decider, preference))));
        }
        return candidates.stream()
                .flatMap(Suggestion::ifLegal)
                .filter(one -> one.edit().tree().verdict(better, worse) == Verdict.BETTER)
                .toList();
    }

    /** Preferences with just two groups that put one outcome before another: a limit, a favourite, or a value to avoid. */
    private static Stream<LocalPreference> separating(Domain domain, int attribute, Outcome better, Outcome worse) {
        if (domain.get(attribute).isNumeric()) {
            return cutBetween(domain, attribute, better, worse).stream()
                    .mapToObj(cut -> LocalPreference.bands(attribute, better.number(attribute) < cut, cut));
        }
        int values = domain.get(attribute).size();
        return Stream.of(
                LocalPreference.ranking(
                        attribute, Outcomes.NO_NUMBERS, values, value -> value == better.get(attribute) ? 0 : 1),
                LocalPreference.ranking(
                        attribute, Outcomes.NO_NUMBERS, values, value -> value == worse.get(attribute) ? 1 : 0));
    }

    /** The roundest, if both outcomes have numbers and those differ. */
    private static OptionalDouble cutBetween(Domain domain, int attribute, Outcome one, Outcome other) {
        double low = Math.min(one.number(attribute), other.number(attribute));
        double high = Math.max(one.number(attribute), other.number(attribute));
        return low < high
                ? OptionalDouble.of(Ranges.roundest(
                        low,
                        high,
                        (low + high) / 2,
                        domain.get(attribute).numbers().spelling().notation()))
                : OptionalDouble.empty();
    }

    /** A new table just above the one that decides now. */
    private static Suggestion insertion(Tree tree, Turn decider, LocalPreference preference) {
        Domain domain = tree.domain();
        TableEdits edits = new TableEdits(tree);
        int place = edits.placeOf(decider.table());
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        links.add(place, Node.Chain.of(preference));
        String name = preference.question().name(domain);
        return new Suggestion(
                edits.edit("Add " + name, links, place),
                "Add %s in %s place: %s.".formatted(name, Words.ordinal(place + 1L), preference.describe(domain, 6)),
                0);
    }

    /** In a chain the change is to the table, so that the tree stays as simple as it is. */
    private static Suggestion change(
            Tree tree,
            Turn turn,
            Condition path,
            Outcome outcome,
            Function<GroupEdits, Regrouping> how,
            LocalPreference after) {
        String verb = after.question().equals(turn.question()) ? "Reorder" : "Change";
        if (!tree.isChain()) {
            return Suggestion.ordering(new NodeEdits(tree).regroup(verb, path, how), verb, after, path);
        }
        Cpt table = tree.table(turn.table()).orElseThrow().table();
        int row = table.rowFor(question -> question.groupOf(outcome));
        return Suggestion.ordering(
                new TableEdits(tree).regroup(verb, turn.table(), row, how),
                verb,
                after,
                table.rows().get(row).when());
    }

    /** The changes of one move, or of one cut, after which a node may prefer one outcome to another. */
    private static List<Function<GroupEdits, Regrouping>> favouring(
            Domain domain, LocalPreference now, Outcome better, Outcome worse) {
        int attribute = now.attribute();
        if (!better.differsFrom(worse, attribute)) {
            return List.of();
        }
        if (!(now.question() instanceof Groups groups)) {
            return List.of(GroupEdits::reversed);
        }
        int up = groups.memberOf(better);
        int down = groups.memberOf(worse);
        List<Function<GroupEdits, Regrouping>> changes = new ArrayList<>();
        OptionalDouble cut = cutBetween(domain, attribute, better, worse);
        if (groups.bands() > 0 && up == down && cut.isPresent()) {
            IntStream.of(up - 1, up)
                    .filter(moved -> moved >= 0 && moved < groups.bands() - 1)
                    .forEach(moved -> changes.add(edits -> {
                        double[] cuts = groups.cuts();
                        cuts[moved] = cut.getAsDouble();
                        return edits.withCuts(cuts);
                    }));
        } else if (up != down) {
            changes.add(edits -> edits.place(up, edits.rankOf(down)));
            changes.add(edits -> edits.place(down, edits.rankOf(up) + 1));
        }
        return changes;
    }

    /** The preferences on an attribute, as near to the tree's own as can be, that prefer one outcome to another. */
    private static Stream<LocalPreference> deciding(Tree tree, int attribute, Outcome better, Outcome worse) {
        if (tree.domain().get(attribute).isNumeric()) {
            return Stream.of(true, false)
                    .map(lower -> LocalPreference.byNumber(attribute, lower))
                    .filter(preference -> preference.rankOf(better) < preference.rankOf(worse));
        }
        LocalPreference usual = new NodeEdits(tree).usual(attribute);
        return usual.rankOf(better) < usual.rankOf(worse)
                ? Stream.of(usual)
                : favouring(tree.domain(), usual, better, worse).stream()
                        .map(how -> GroupEdits.preview(tree.domain(), usual, how))
                        .distinct();
    }

    /**
     * Edits that let a preference decide: a new last node if the two outcomes tie, and otherwise, in a chain, a table
     * on its attribute moved above the one that decides now.
     */
    private static List<Supplier<Suggestion>> promotions(Tree tree, Comparison comparison, LocalPreference preference) {
        Optional<Turn> divergence = comparison.divergence();
        if (divergence.isEmpty()) {
            Condition path = comparison.pathTo(comparison.shared());
            return List.of(() -> tree.isChain()
                    ? Suggestion.ordering(new TableEdits(tree).add(preference), "Add", preference, Condition.ALWAYS)
                    : Suggestion.ordering(new NodeEdits(tree).split(path, preference), "Split on", preference, path));
        }
        TableEdits edits = new TableEdits(tree);
        return tree.tableAddresses().stream()
                .filter(table -> tree.isChain()
                        && table.attribute() == preference.attribute()
                        && edits.placeOf(table) > edits.placeOf(divergence.get().table()))
                .<Supplier<Suggestion>>map(table -> () -> new Suggestion(
                        edits.move(table, edits.placeOf(divergence.get().table())),
                        "Make %s more important than %s."
                                .formatted(
                                        preference.question().name(tree.domain()),
                                        divergence.get().question().name(tree.domain())),
                        0))
                .toList();
    }
}
