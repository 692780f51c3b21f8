package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import org.plpexplorer.model.NodeAddress;

/** Something in a picture that stands for a place in the tree. */
public sealed interface Box permits CardBox, TableBox, Box.End, Box.Fold {
    NodeAddress address();

    Rectangle2D bounds();

    /** Where its values are drawn, row by row and best first. */
    default List<Slot> slots() {
        return List.of();
    }

    /** The spread of its number, if it asks about one and there are rows. */
    default Optional<SpreadStrip> strip() {
        return Optional.empty();
    }

    /**
     * The place of one value or band of one local preference. On a card the row is 0.
     *
     * @param member as in {@link Groups}, or {@link #SEVERAL}
     */
    record Slot(int row, int group, int member, Rectangle2D area) {
        /** Stands for no single member: the "5 more" at the end of a long tie, or "lower is better". */
        public static final int SEVERAL = -3;
    }

    /** A leaf, with how many are better. The label is its tier or its score. */
    record End(NodeAddress.Reached address, Rectangle2D bounds, double above, String label) implements Box {}

    /** A subtree that is folded away. The label says what it hides. */
    record Fold(NodeAddress.Reached address, Rectangle2D bounds, String label) implements Box {}
}
