/** The kinds of solution, their distances and medians, and the search among them. */
@NullMarked
package org.plpexplorer.cases.space;

import org.jspecify.annotations.NullMarked;
