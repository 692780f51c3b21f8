/**
 * Attributes, outcomes, trees and forests, and what they mean. Every type is immutable, except four that hold the state
 * of one computation: {@link Duels}, {@link Extents}, {@link Offer} and {@link RankSort}.
 */
@NullMarked
package org.plpexplorer.model;

import org.jspecify.annotations.NullMarked;
