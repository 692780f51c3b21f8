/** The Interview page. */
@NullMarked
package org.plpexplorer.ui.view.interview;

import org.jspecify.annotations.NullMarked;
