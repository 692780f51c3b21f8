/** Experiments that compare learners on the same splits: curves and tables. */
@NullMarked
package org.plpexplorer.experiment;

import org.jspecify.annotations.NullMarked;
