package org.plpexplorer.learn;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;

/** Generated tables for the tests and benchmarks of the searches. */
public final class Synthetic {
    private Synthetic() {}

    /** Attributes with the given numbers of values. */
    public static Domain domain(int... sizes) {
        return new Domain(IntStream.range(0, sizes.length)
                .mapToObj(a -> new Attribute(
                        "A" + a,
                        IntStream.range(0, sizes[a]).mapToObj(v -> "v" + v).toList()))
                .toList());
    }

    /** So many attributes with the same number of values. */
    public static Domain uniform(int attributes, int values) {
        return domain(IntStream.generate(() -> values).limit(attributes).toArray());
    }

    /** Rows of two-valued attributes, each of which has its second value with the given chance. */
    public static Outcomes sparse(RandomGenerator random, int attributes, int rows, double density) {
        short[][] columns = new short[attributes][rows];
        for (short[] column : columns) {
            for (int row = 0; row < rows; row++) {
                column[row] = (short) (random.nextDouble() < density ? 1 : 0);
            }
        }
        return new Outcomes(uniform(attributes, 2), columns);
    }

    /** Rows rated in equally full levels by a noisy sum, in which each attribute counts for less than the one before. */
    public static Examples scored(RandomGenerator random, Outcomes outcomes, double decay, int levels) {
        double[] scores =
                random.doubles(outcomes.size()).map(noise -> 0.4 * noise).toArray();
        for (int a = 0; a < outcomes.domain().size(); a++) {
            double weight =
                    Math.pow(decay, a) / Math.max(1, outcomes.domain().get(a).size() - 1);
            for (int row = 0; row < scores.length; row++) {
                scores[row] += weight * outcomes.value(row, a);
            }
        }
        double[] sorted = Arrays.stream(scores).sorted().toArray();
        return Examples.rated(
                outcomes,
                Ratings.of(Arrays.stream(scores)
                        .mapToInt(score -> (int) ((long) Arrays.binarySearch(sorted, score) * levels / sorted.length))
                        .toArray()));
    }

    /** The same for rows drawn at random. */
    public static Examples scored(RandomGenerator random, Domain domain, int rows, int levels) {
        return scored(random, Fixtures.outcomes(random, domain, rows), 0.7, levels);
    }
}
