/**
 * The default tree: a short chain of thresholds, ties and exceptions that may end in a plain number.
 *
 * <p>{@code CompactLearner} samples weighted pairs ({@code Contests}) from the examples, which with their rows are the
 * {@code Testimony}. Each attribute is coded ({@code Encoded}), gets a direction ({@code Trends}), and is reduced to a few
 * ordered slots ({@code Criterion}). A tree under construction is a {@code Lineup} of {@code Link}s, which
 * {@code LineupSearch} improves, asking a {@code Judge} what each is worth. {@code Wording} turns the result into nodes.
 */
@NullMarked
package org.plpexplorer.learn.compact;

import org.jspecify.annotations.NullMarked;
