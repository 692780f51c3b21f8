/** Cells, numbers, units and dates, from text. Nothing here knows of preferences. */
@NullMarked
package org.plpexplorer.table;

import org.jspecify.annotations.NullMarked;
