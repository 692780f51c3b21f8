/** Datasets, their examples, and the counts that learners take from them. */
@NullMarked
package org.plpexplorer.data;

import org.jspecify.annotations.NullMarked;
