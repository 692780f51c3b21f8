/** From the user's files to datasets: what each column means, and where the preferences come from. */
@NullMarked
package org.plpexplorer.io.read;

import org.jspecify.annotations.NullMarked;
