package org.plpexplorer.model;

/**
 * One node on an outcome's path, and the value by which the outcome leaves it.
 *
 * @param plain whether the node belongs to the tree's plain order
 */
public record Turn(int attribute, Order order, int value, boolean plain) {
    public int rank() {
        return order.rankOf(value);
    }
}
