/** Experiments that compare learners on the same splits: curves and tables. */
@NullMarked
package org.plpexplorer.analysis.experiment;

import org.jspecify.annotations.NullMarked;
