/** What the window and the command line both do. Its messages name no option and no button. */
@NullMarked
package org.plpexplorer.app;

import org.jspecify.annotations.NullMarked;
