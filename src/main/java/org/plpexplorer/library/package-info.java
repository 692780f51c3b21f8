/** The short way in for other Java programs: read a table, learn, rank and explain. */
@NullMarked
package org.plpexplorer.library;

import org.jspecify.annotations.NullMarked;
