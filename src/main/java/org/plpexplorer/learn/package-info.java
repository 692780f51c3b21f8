/** Learners: stateless functions of examples, settings and a seed. */
@NullMarked
package org.plpexplorer.learn;

import org.jspecify.annotations.NullMarked;
