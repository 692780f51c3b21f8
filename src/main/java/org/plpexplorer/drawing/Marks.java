package org.plpexplorer.drawing;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;

/**
 * What is painted on a picture without changing its layout.
 *
 * @param emphasised places that stand out, such as search results
 * @param controls whether to paint what is only of use on screen, such as the buttons that fold
 */
public record Marks(
        @Nullable Selection selection,
        Set<NodeAddress> emphasised,
        Set<NodeAddress> pinned,
        @Nullable Trail trail,
        boolean controls) {
    public static final Marks NONE = new Marks(null, Set.of(), Set.of(), null, false);

    /** A place, one row of it, and perhaps one of its {@linkplain Box.Slot members}, which is otherwise {@link Condition#ANY}. */
    public record Selection(NodeAddress address, int row, int member) {
        public static Selection of(NodeAddress address) {
            return of(address, 0);
        }

        public static Selection of(NodeAddress address, int row) {
            return new Selection(address, row, Condition.ANY);
        }
    }

    /** Only the paths of a comparison, as for an export. */
    static Marks of(Trail trail) {
        return new Marks(null, Set.of(), Set.of(), trail, false);
    }
}
