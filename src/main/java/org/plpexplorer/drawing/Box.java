package org.plpexplorer.drawing;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.plpexplorer.model.NodeAddress;

/** Something in a picture that stands for a place in the tree. */
public sealed interface Box permits CardBox, TableBox, Box.End, Box.Fold {
    NodeAddress spot();

    Rectangle2D bounds();

    /** Where its values are drawn, row by row and best first. */
    default List<Slot> slots() {
        return List.of();
    }

    /** The place of one value of one local preference. On a card the row is 0. */
    record Slot(int row, int value, Rectangle2D area) {}

    /** A leaf, with how many are better. The label is its tier or score, or says that the plain order follows. */
    record End(NodeAddress.Reached spot, Rectangle2D bounds, double above, String label) implements Box {}

    /** A subtree that is folded away. The label says what it hides. */
    record Fold(NodeAddress.Reached spot, Rectangle2D bounds, String label) implements Box {}
}
