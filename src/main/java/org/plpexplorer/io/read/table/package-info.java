/** From bytes to a table of text: CSV, Excel and ARFF. */
@NullMarked
package org.plpexplorer.io.read.table;

import org.jspecify.annotations.NullMarked;
