/** What the user's actions do: they start jobs, ask questions and commit changes to the state. */
@NullMarked
package org.plpexplorer.ui.controller;

import org.jspecify.annotations.NullMarked;
