/** Changes to the table of a dataset: edits, updates from a newer file, and reading it again in the same way. */
@NullMarked
package org.plpexplorer.io.revise;

import org.jspecify.annotations.NullMarked;
