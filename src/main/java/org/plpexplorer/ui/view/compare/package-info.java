/** The Compare page. */
@NullMarked
package org.plpexplorer.ui.view.compare;

import org.jspecify.annotations.NullMarked;
