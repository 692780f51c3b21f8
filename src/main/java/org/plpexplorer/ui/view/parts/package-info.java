/** Pieces that several pages share. */
@NullMarked
package org.plpexplorer.ui.view.parts;

import org.jspecify.annotations.NullMarked;
