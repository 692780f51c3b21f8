/** The People page. */
@NullMarked
package org.plpexplorer.ui.view.people;

import org.jspecify.annotations.NullMarked;
