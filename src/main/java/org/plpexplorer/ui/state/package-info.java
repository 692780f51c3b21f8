/** What the window shows, as observable values that know no controls. */
@NullMarked
package org.plpexplorer.ui.state;

import org.jspecify.annotations.NullMarked;
