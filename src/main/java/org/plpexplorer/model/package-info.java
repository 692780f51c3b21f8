/** Attributes, outcomes, trees and forests, and what they mean. Every type here is immutable. */
@NullMarked
package org.plpexplorer.model;

import org.jspecify.annotations.NullMarked;
