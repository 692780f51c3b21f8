/** What an edit did, and which edit or change would help. */
@NullMarked
package org.plpexplorer.explain.advice;

import org.jspecify.annotations.NullMarked;
