/** The immutable document and its history. */
@NullMarked
package org.plpexplorer.project;

import org.jspecify.annotations.NullMarked;
