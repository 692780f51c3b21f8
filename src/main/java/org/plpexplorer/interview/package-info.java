/**
 * Chooses the questions that reveal a person's tree soonest, and finds contradictions in the answers.
 *
 * <p>{@code Posterior} weighs all trees that are built from {@code Maxim}s and {@code FullOrders}. A {@code Committee} of trees
 * drawn from it picks the next question. {@code Weighing} is the rival explanation, that the person adds up points.
 */
@NullMarked
package org.plpexplorer.interview;

import org.jspecify.annotations.NullMarked;
