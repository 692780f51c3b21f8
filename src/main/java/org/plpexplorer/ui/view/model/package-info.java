/** The Model page: seeing and editing one tree. */
@NullMarked
package org.plpexplorer.ui.view.model;

import org.jspecify.annotations.NullMarked;
