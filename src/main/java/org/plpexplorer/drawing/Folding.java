package org.plpexplorer.drawing;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;

/**
 * Which nodes of a tree are unfolded: those above a depth, and those that the user opened, but not those that the user
 * closed.
 */
public record Folding(int depth, Set<Condition> opened, Set<Condition> closed) {
    public static final Folding NONE = toDepth(Integer.MAX_VALUE);

    public Folding {
        opened = Set.copyOf(opened);
        closed = Set.copyOf(closed);
    }

    /** Shows so many levels of cards. */
    public static Folding toDepth(int depth) {
        return new Folding(depth, Set.of(), Set.of());
    }

    public boolean isOpen(Condition path) {
        return opened.contains(path) || (path.size() < depth && !closed.contains(path));
    }

    /** With the node at a path unfolded, and all above it. */
    public Folding revealing(Condition path) {
        Set<Condition> more = new HashSet<>(opened);
        more.add(path);
        for (Condition above = path; !above.isAlways(); above = above.parent()) {
            more.add(above.parent());
        }
        return new Folding(depth, more, closed);
    }

    /** With each of the places unfolded that is a node of the full form. */
    public Folding revealing(Collection<NodeAddress> spots) {
        Folding folding = this;
        for (NodeAddress spot : spots) {
            if (spot instanceof NodeAddress.Reached reached) {
                folding = folding.revealing(reached.path());
            }
        }
        return folding;
    }

    public Folding closing(Condition path) {
        Set<Condition> fewer = new HashSet<>(opened);
        Set<Condition> more = new HashSet<>(closed);
        fewer.remove(path);
        more.add(path);
        return new Folding(depth, fewer, more);
    }
}
