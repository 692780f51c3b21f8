/** Judges case-based reasoning, and explains it with trees. */
@NullMarked
package org.plpexplorer.analysis.cases;

import org.jspecify.annotations.NullMarked;
