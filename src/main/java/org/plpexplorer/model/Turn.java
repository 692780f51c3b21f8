package org.plpexplorer.model;

/**
 * One node on an outcome's path, and the group by which the outcome leaves it.
 *
 * @param rank where the outcome stands there; lower is better
 * @param table the table that the node is, if the tree is a chain
 */
public record Turn(LocalPreference preference, int group, double rank, NodeAddress.Tabled table) {
    public Question question() {
        return preference.question();
    }

    public int attribute() {
        return preference.attribute();
    }
}
