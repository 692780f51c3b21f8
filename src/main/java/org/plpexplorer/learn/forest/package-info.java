/** Bagged and boosted forests. */
@NullMarked
package org.plpexplorer.learn.forest;

import org.jspecify.annotations.NullMarked;
