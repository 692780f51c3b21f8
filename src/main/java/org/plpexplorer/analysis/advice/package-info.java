/** What an edit did, and which edit or change would help. */
@NullMarked
package org.plpexplorer.analysis.advice;

import org.jspecify.annotations.NullMarked;
