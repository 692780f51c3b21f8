/** The report on a model: one HTML page that needs nothing else. */
@NullMarked
package org.plpexplorer.io.report;

import org.jspecify.annotations.NullMarked;
