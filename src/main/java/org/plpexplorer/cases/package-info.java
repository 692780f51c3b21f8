/** Case bases: problems, each with what was preferred for it. */
@NullMarked
package org.plpexplorer.cases;

import org.jspecify.annotations.NullMarked;
