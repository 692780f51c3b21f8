/** The Cases page. */
@NullMarked
package org.plpexplorer.ui.view.cases;

import org.jspecify.annotations.NullMarked;
