/** The window's frame and pages. */
@NullMarked
package org.plpexplorer.ui.view;

import org.jspecify.annotations.NullMarked;
