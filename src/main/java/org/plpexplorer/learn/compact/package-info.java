/** The default tree: a short chain of thresholds, ties and exceptions that may end in a plain number. */
@NullMarked
package org.plpexplorer.learn.compact;

import org.jspecify.annotations.NullMarked;
