package org.plpexplorer.cases.infer;

import java.util.List;
import java.util.Optional;
import org.plpexplorer.cases.Case;

/**
 * A case that a recommendation draws on.
 *
 * @param index its place in the case base
 * @param weight how much it counts, from 0 to 1
 * @param own whether it is the very problem that was asked about
 */
public record Neighbour(int index, Case stored, double distance, double weight, boolean own) {
    static Optional<Neighbour> ownAmong(List<Neighbour> neighbours) {
        return neighbours.stream().filter(Neighbour::own).findFirst();
    }
}
