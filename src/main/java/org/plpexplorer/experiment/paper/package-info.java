/** The experiments of Liu and Truszczynski (GCAI 2016), run again and set beside the published numbers. */
@NullMarked
package org.plpexplorer.experiment.paper;

import org.jspecify.annotations.NullMarked;
