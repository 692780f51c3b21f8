/** The results of experiments as files and as commands. */
@NullMarked
package org.plpexplorer.io.results;

import org.jspecify.annotations.NullMarked;
