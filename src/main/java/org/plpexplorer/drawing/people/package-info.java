/** What is known of people, as tiles and tables for the window, exports and the report. */
@NullMarked
package org.plpexplorer.drawing.people;

import org.jspecify.annotations.NullMarked;
