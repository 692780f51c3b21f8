/** The JSON of models and projects. What is read is checked, and errors say where. */
@NullMarked
package org.plpexplorer.io.json;

import org.jspecify.annotations.NullMarked;
