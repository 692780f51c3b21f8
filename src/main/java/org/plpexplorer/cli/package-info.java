/** The command line: arguments, printing and exit codes. */
@NullMarked
package org.plpexplorer.cli;

import org.jspecify.annotations.NullMarked;
