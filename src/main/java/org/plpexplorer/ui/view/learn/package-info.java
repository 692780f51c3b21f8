/** The Learn page. */
@NullMarked
package org.plpexplorer.ui.view.learn;

import org.jspecify.annotations.NullMarked;
