/** From the cells of one column to the values of an attribute. */
@NullMarked
package org.plpexplorer.io.read.values;

import org.jspecify.annotations.NullMarked;
