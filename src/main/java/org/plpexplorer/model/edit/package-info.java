/** Changes to trees and domains. Each gives a new, valid value, or says why it cannot. */
@NullMarked
package org.plpexplorer.model.edit;

import org.jspecify.annotations.NullMarked;
