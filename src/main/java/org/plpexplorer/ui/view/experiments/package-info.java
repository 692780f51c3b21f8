/** The Experiments page. */
@NullMarked
package org.plpexplorer.ui.view.experiments;

import org.jspecify.annotations.NullMarked;
