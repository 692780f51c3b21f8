/** Starts the window and wires its state, controllers and views together. */
@NullMarked
package org.plpexplorer.ui;

import org.jspecify.annotations.NullMarked;
