package org.plpexplorer.model;

import java.util.List;

/**
 * The points of one attribute at which an additive model has a score: some numbers, and then some values. Between two
 * numbers the score runs straight, so that it follows a price that is dragged. Any other value scores 0.
 *
 * @param knots none, or two or more, rising
 * @param values of the attribute; {@link Attribute#UNSEEN} stands for a number that is missing
 */
public record Axis(int attribute, List<Double> knots, List<Integer> values) {
    /** An outcome's score as a weighted sum of the scores of two points. */
    public record Blend(int low, double ofLow, int high, double ofHigh) {
        private static final Blend NOTHING = new Blend(0, 0, 0, 0);

        /** From the scores of all axes, among which this one's start at a place. */
        public double score(List<Double> scores, int start) {
            return ofLow * scores.get(start + low) + ofHigh * scores.get(start + high);
        }
    }

    public Axis {
        knots = List.copyOf(knots);
        values = List.copyOf(values);
        Groups.checkCuts(Quantity.array(knots));
        if (knots.size() == 1 || knots.size() + values.size() == 0) {
            throw new BadInputException("Scores need a value, or two numbers or more.");
        }
    }

    public int size() {
        return knots.size() + values.size();
    }

    /**
     * Interpolates between the two nearest knots. Outside the knots it extrapolates along the line through the first
     * and the last, whose slope is less noisy than that of the outermost stretch.
     */
    public Blend blend(Outcomes outcomes, int row) {
        double number = outcomes.number(row, attribute);
        if (Double.isNaN(number)) {
            int place = values.indexOf(outcomes.value(row, attribute));
            return place < 0 ? Blend.NOTHING : new Blend(knots.size() + place, 1, 0, 0);
        }
        if (knots.isEmpty()) {
            return Blend.NOTHING;
        }
        int low = 0;
        int high = knots.size() - 1;
        if (number >= knots.get(low) && number < knots.get(high)) {
            while (knots.get(low + 1) <= number) {
                low++;
            }
            high = low + 1;
        }
        double along = (number - knots.get(low)) / (knots.get(high) - knots.get(low));
        return new Blend(low, 1 - along, high, along);
    }
}
