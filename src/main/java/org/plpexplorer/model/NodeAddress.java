package org.plpexplorer.model;

/** A place in a tree that can be pointed at. */
public sealed interface NodeAddress {
    NodeAddress ROOT = new Reached(Condition.ALWAYS);

    /** The node or leaf of the full form that a path leads to. */
    record Reached(Condition path) implements NodeAddress {}

    /** One of the tree's {@link Tree#tables}. */
    record Tabled(int attribute) implements NodeAddress {}
}
