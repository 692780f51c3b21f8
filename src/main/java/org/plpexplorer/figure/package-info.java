/** Figures and tables as plain data, whatever was measured. */
@NullMarked
package org.plpexplorer.figure;

import org.jspecify.annotations.NullMarked;
