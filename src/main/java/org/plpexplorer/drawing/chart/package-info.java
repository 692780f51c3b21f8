/** Figures as JFreeChart charts, for the screen and for print. */
@NullMarked
package org.plpexplorer.drawing.chart;

import org.jspecify.annotations.NullMarked;
