/** Chooses the questions that reveal a person's tree soonest, and finds contradictions in the answers. */
@NullMarked
package org.plpexplorer.interview;

import org.jspecify.annotations.NullMarked;
