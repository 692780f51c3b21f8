/** The entry point of PLP Explorer. */
@NullMarked
package org.plpexplorer;

import org.jspecify.annotations.NullMarked;
