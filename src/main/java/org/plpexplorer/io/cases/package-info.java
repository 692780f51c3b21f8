/** Case bases from tables, multi-label ARFF and JSON, and the generated sample. */
@NullMarked
package org.plpexplorer.io.cases;

import org.jspecify.annotations.NullMarked;
