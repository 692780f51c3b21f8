/** The Data and Ranking pages: outcomes as tables. */
@NullMarked
package org.plpexplorer.ui.view.data;

import org.jspecify.annotations.NullMarked;
