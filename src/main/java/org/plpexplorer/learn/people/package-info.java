/**
 * A model for each person, by two Markov chain Monte Carlo samplers in which a <em>walker</em> holds one person's state.
 *
 * <p>One draws a <em>chain</em>, which here is a short list of {@code Aspects} in order of importance; a person <em>slips</em>
 * when they choose blindly instead. The other draws the weights of additive {@code Features}. {@code CrowdLearner} runs both.
 */
@NullMarked
package org.plpexplorer.learn.people;

import org.jspecify.annotations.NullMarked;
