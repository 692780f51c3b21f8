/** What every view is built from: theme, widgets, dialogs and background work. */
@NullMarked
package org.plpexplorer.ui.kit;

import org.jspecify.annotations.NullMarked;
