/** Measuring and explaining models. */
@NullMarked
package org.plpexplorer.analysis;

import org.jspecify.annotations.NullMarked;
