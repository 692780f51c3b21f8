/** A forest on the Model and Compare pages. */
@NullMarked
package org.plpexplorer.ui.view.forest;

import org.jspecify.annotations.NullMarked;
