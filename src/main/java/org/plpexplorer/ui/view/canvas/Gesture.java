package org.plpexplorer.ui.view.canvas;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import org.plpexplorer.drawing.Palette;

/** Something on the drawing that is being dragged. */
interface Gesture {
    /** Follows the pointer, in the picture's coordinates. */
    void moveTo(Point2D point);

    void drop();

    /** Shows what a drop would do. */
    void paint(Graphics2D graphics, Palette palette);
}
