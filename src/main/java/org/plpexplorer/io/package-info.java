/** Model and project files, exports, and writing files safely. */
@NullMarked
package org.plpexplorer.io;

import org.jspecify.annotations.NullMarked;
