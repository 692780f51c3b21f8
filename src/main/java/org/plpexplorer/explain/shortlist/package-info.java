/** The outcomes that meet the must-haves, and what those cost. */
@NullMarked
package org.plpexplorer.explain.shortlist;

import org.jspecify.annotations.NullMarked;
