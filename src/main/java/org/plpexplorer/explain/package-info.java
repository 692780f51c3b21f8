/** Why a model decides as it does: evidence, rankings and words. */
@NullMarked
package org.plpexplorer.explain;

import org.jspecify.annotations.NullMarked;
