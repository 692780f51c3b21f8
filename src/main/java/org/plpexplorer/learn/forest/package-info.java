/**
 * Bagged and boosted forests, and the additive model.
 *
 * <p>The last two take Newton steps on a logistic loss. A row's <em>pull</em> is minus the loss's gradient, its
 * <em>stiffness</em> the second derivative, and the <em>dispersion</em> is how noisy the pulls are for their stiffness.
 */
@NullMarked
package org.plpexplorer.learn.forest;

import org.jspecify.annotations.NullMarked;
