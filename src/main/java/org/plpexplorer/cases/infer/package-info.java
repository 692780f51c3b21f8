/** From the preferences of similar problems to a recommendation. */
@NullMarked
package org.plpexplorer.cases.infer;

import org.jspecify.annotations.NullMarked;
