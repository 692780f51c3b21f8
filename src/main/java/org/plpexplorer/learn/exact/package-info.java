/** Searches for the best tree of a class. */
@NullMarked
package org.plpexplorer.learn.exact;

import org.jspecify.annotations.NullMarked;
