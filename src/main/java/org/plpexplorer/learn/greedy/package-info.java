/** The paper's greedy learner, and the best order of one question's groups. */
@NullMarked
package org.plpexplorer.learn.greedy;

import org.jspecify.annotations.NullMarked;
