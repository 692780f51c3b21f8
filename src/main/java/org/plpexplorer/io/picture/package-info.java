/** Drawings as PNG, SVG and PDF files. */
@NullMarked
package org.plpexplorer.io.picture;

import org.jspecify.annotations.NullMarked;
