package org.plpexplorer.explain.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Offer;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Taste;

/**
 * The chances of products that a user composed, whose numbers may lie outside the range that people saw. A person's own
 * model is no guide there: somebody who always took one brand would take it at any price. So scores are taken at the
 * nearest number seen, and the crowd's mean slope adjusts everybody's odds for the rest of the way. For one thread.
 */
final class Stall {
    /** The chance of what somebody never chooses, so that a bad enough offer can still drive them to it. */
    private static final double NEVER = 1e-9;

    private final Offer asked;
    private final Offer within;

    /** By product, what its numbers beyond the ends add to its log odds. */
    private final double[] beyond;

    private final boolean tilted;

    Stall(Crowd crowd, Outcomes products) {
        MeanScores mean = MeanScores.of(crowd, crowd.people(), products.domain());
        int[] rows = IntStream.range(0, products.size()).toArray();
        List<Outcome> nearest = new ArrayList<>();
        beyond = new double[rows.length];
        for (int row : rows) {
            Outcome product = products.get(row);
            for (Axis axis : crowd.axes()) {
                List<Double> knots = axis.knots();
                double number = product.number(axis.attribute());
                if (!knots.isEmpty() && (number < knots.get(0) || number > knots.get(knots.size() - 1))) {
                    boolean above = number > knots.get(0);
                    double end = knots.get(above ? knots.size() - 1 : 0);
                    beyond[row] += (number - end) * mean.slopeBeyond(axis.attribute(), above);
                    product = product.withNumber(axis.attribute(), end);
                }
            }
            nearest.add(product);
        }
        asked = new Offer(crowd, products, rows);
        within = new Offer(crowd, Outcomes.of(products.domain(), nearest), rows);
        // Where the chains alone predict, as under a pinned root, scores must not overrule them.
        tilted = Arrays.stream(beyond).anyMatch(odds -> odds != 0)
                && crowd.people().stream().anyMatch(person -> person.strictness() < 1);
    }

    double[] chances(Taste person) {
        double[] chances = asked.withChains(person, within.byScores(person.scores()));
        if (!tilted) {
            return chances;
        }
        Arrays.setAll(chances, i -> Math.log(Math.max(NEVER, chances[i])) + beyond[i]);
        return Offer.logit(chances);
    }
}
