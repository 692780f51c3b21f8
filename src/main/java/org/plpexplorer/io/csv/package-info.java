/** Writing CSV in which text stays text. */
@NullMarked
package org.plpexplorer.io.csv;

import org.jspecify.annotations.NullMarked;
