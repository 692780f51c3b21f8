/** What a forest has learned, and why it decides as it does. */
@NullMarked
package org.plpexplorer.explain.forest;

import org.jspecify.annotations.NullMarked;
