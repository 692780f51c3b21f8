/** Judges case-based reasoning, and explains it with trees. */
@NullMarked
package org.plpexplorer.cases.evaluation;

import org.jspecify.annotations.NullMarked;
