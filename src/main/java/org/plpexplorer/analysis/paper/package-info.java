/** The experiments of Liu and Truszczynski (GCAI 2016), run again and set beside the published numbers. */
@NullMarked
package org.plpexplorer.analysis.paper;

import org.jspecify.annotations.NullMarked;
