/** Progress and cancellation of long work. */
@NullMarked
package org.plpexplorer.task;

import org.jspecify.annotations.NullMarked;
