/** The import preview: shows what was understood of a file, and lets each guess be changed. */
@NullMarked
package org.plpexplorer.ui.importing;

import org.jspecify.annotations.NullMarked;
