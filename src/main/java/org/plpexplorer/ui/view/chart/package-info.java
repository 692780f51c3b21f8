/** A figure on the screen, and its export. */
@NullMarked
package org.plpexplorer.ui.view.chart;

import org.jspecify.annotations.NullMarked;
