package org.plpexplorer.drawing;

import java.awt.Graphics2D;
import org.plpexplorer.task.Progress;

/** Anything that can be exported as a picture. Its units are pixels at a scale of 1. */
public interface Drawable {
    double width();

    double height();

    /** How large a unit is on the page of a PDF. */
    default double pointsPerUnit() {
        return 1;
    }

    /** Paints all of it, background too, from the origin. */
    void paint(Graphics2D graphics, Progress progress);
}
