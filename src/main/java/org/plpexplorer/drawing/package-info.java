/** Layout and painting on Graphics2D. The screen and every export share it. */
@NullMarked
package org.plpexplorer.drawing;

import org.jspecify.annotations.NullMarked;
