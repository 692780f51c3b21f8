/** Choice studies: recognising one in a table, giving it a row for each alternative, and reading its tasks. */
@NullMarked
package org.plpexplorer.io.read.study;

import org.jspecify.annotations.NullMarked;
