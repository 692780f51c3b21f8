package org.plpexplorer.model;

/** A place in a tree that can be pointed at. */
public sealed interface NodeAddress {
    NodeAddress ROOT = new Reached(Condition.ALWAYS);

    /** The node or leaf of the full form that a path of groups leads to. */
    record Reached(Condition path) implements NodeAddress {}

    /**
     * One of the tree's {@link Tree#tables}. It keeps this address when its groups change or other attributes move.
     *
     * @param earlier how many tables on the same attribute come before it
     */
    record Tabled(int attribute, int earlier) implements NodeAddress {}
}
