/** The drawing of a tree on screen, and what the mouse and keyboard do on it. */
@NullMarked
package org.plpexplorer.ui.view.canvas;

import org.jspecify.annotations.NullMarked;
