package org.plpexplorer.explain.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.task.Progress;

/** What to do when the user disagrees with a comparison. */
public final class Objection {
    private Objection() {}

    /**
     * Of the edits to one local preference after which an outcome beats another, the one that leaves the most examples
     * correct. Empty if the two have the same values, or the first wins already.
     */
    public static Optional<Suggestion> smallestEdit(
            Tree tree, Outcome better, Outcome worse, Examples examples, Progress progress) {
        Comparison comparison = tree.compare(better, worse);
        if (comparison.verdict() == Verdict.BETTER) {
            return Optional.empty();
        }
        Condition path = Condition.ALWAYS;
        for (Turn turn : comparison.firstPath().subList(0, comparison.shared())) {
            path = turn.plain() ? path : path.and(turn.attribute(), turn.value());
        }
        NodeEdits edits = new NodeEdits(tree);
        List<Suggestion> candidates = new ArrayList<>();
        Optional<Turn> divergence = comparison.divergence();
        if (divergence.isPresent()) {
            int attribute = divergence.get().attribute();
            for (Order order : favouring(divergence.get().order(), better.get(attribute), worse.get(attribute))) {
                candidates.add(
                        divergence.get().plain()
                                ? Suggestion.ordering(
                                        new TableEdits(tree).reorder(attribute, 0, order),
                                        "Reorder",
                                        attribute,
                                        order,
                                        Condition.ALWAYS)
                                : Suggestion.ordering(edits.reorder(path, order), "Reorder", attribute, order, path));
            }
        }
        if (divergence.map(Turn::plain).orElse(true)) {
            for (int attribute : edits.unused(path)) {
                if (better.get(attribute) != worse.get(attribute)) {
                    for (Order order :
                            favouring(edits.usualOrder(attribute), better.get(attribute), worse.get(attribute))) {
                        candidates.add(Suggestion.ordering(
                                edits.split(path, attribute, order), "Split on", attribute, order, path));
                    }
                }
            }
        }
        return Suggestion.best(tree, examples, candidates, progress);
    }

    /** The orders that prefer one value to another and differ from the given one by at most one move. */
    private static List<Order> favouring(Order order, int better, int worse) {
        return order.prefers(better, worse)
                ? List.of(order)
                : Stream.of(order.moved(better, order.rankOf(worse)), order.moved(worse, order.rankOf(better)))
                        .distinct()
                        .toList();
    }

    /**
     * An outcome that beats the winner and differs from the loser in as few attributes as can be; empty if nothing
     * beats the winner. To win at a node, an outcome must follow the winner's path to it and have a better value there.
     */
    public static Optional<Outcome> smallestChange(Tree tree, Outcome loser, Outcome winner) {
        Outcome best = null;
        int fewest = Integer.MAX_VALUE;
        Outcome following = loser;
        int changes = 0;
        for (Turn turn : tree.path(winner)) {
            int attribute = turn.attribute();
            boolean ahead = turn.order().prefers(loser.get(attribute), turn.value());
            if (turn.rank() > 0 && changes + (ahead ? 0 : 1) < fewest) {
                fewest = changes + (ahead ? 0 : 1);
                best = ahead
                        ? following
                        : following.with(attribute, turn.order().valueAt(turn.rank() - 1));
            }
            changes += loser.get(attribute) == turn.value() ? 0 : 1;
            following = following.with(attribute, turn.value());
        }
        return Optional.ofNullable(best);
    }
}
