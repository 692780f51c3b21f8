package org.plpexplorer.model;

import java.util.List;
import java.util.Optional;

/**
 * The paths of two outcomes through a tree. They are the same in the tree's full and collapsed forms, except that a
 * value in none of a node's groups ends a full path and goes on in a chain.
 *
 * @param shared how many nodes both leave with the same rank; the next, if there is one, is the divergence node
 */
public record Comparison(Outcome first, Outcome second, List<Turn> firstPath, List<Turn> secondPath, int shared) {
    public Comparison {
        firstPath = List.copyOf(firstPath);
        secondPath = List.copyOf(secondPath);
    }

    static Comparison of(Tree tree, Outcome first, Outcome second) {
        List<Turn> firstPath = tree.path(first);
        List<Turn> secondPath = tree.path(second);
        int shared = 0;
        while (shared < firstPath.size()
                && firstPath.get(shared).rank() == secondPath.get(shared).rank()) {
            shared++;
        }
        return new Comparison(first, second, firstPath, secondPath, shared);
    }

    /** The first outcome's turn at the divergence node; empty if both reach the same leaf. */
    public Optional<Turn> divergence() {
        return shared < firstPath.size() ? Optional.of(firstPath.get(shared)) : Optional.empty();
    }

    public Verdict verdict() {
        return divergence()
                .map(turn -> Verdict.ofLead(secondPath.get(shared).rank() - turn.rank()))
                .orElse(Verdict.EQUIVALENT);
    }

    /** The path in the full form that the first outcome has taken after so many nodes. */
    public Condition pathTo(int nodes) {
        Condition path = Condition.ALWAYS;
        for (Turn turn : firstPath.subList(0, nodes)) {
            path = path.and(turn.question(), turn.group());
        }
        return path;
    }
}
