/** A model for each person. */
@NullMarked
package org.plpexplorer.learn.people;

import org.jspecify.annotations.NullMarked;
