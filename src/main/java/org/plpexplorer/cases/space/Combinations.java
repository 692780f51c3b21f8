package org.plpexplorer.cases.space;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** Every outcome of a domain. The distance is the share of attributes that differ; a trait is one value of one. */
public final class Combinations implements SolutionSpace {
    private static final int MAX_VALUES = 10_000;

    private final Domain domain;
    private final int[] firstTrait;

    private final DistanceCounts spread;

    public Combinations(Domain domain) {
        this.domain = domain;
        firstTrait = new int[domain.size() + 1];

        double[] counts = new double[domain.size() + 1];
        counts[0] = 1;
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            int values = domain.get(attribute).size();
            firstTrait[attribute + 1] = firstTrait[attribute] + values;

            for (int differing = attribute + 1; differing > 0; differing--) {
                counts[differing] += counts[differing - 1] * (values - 1);
            }
        }
        if (domain.size() == 0 || traits() > MAX_VALUES || domain.combinations() > 1e300) {
            throw new BadInputException("The solutions have %s with %s in all, which is too %s."
                    .formatted(
                            Words.count(domain.size(), "attribute"),
                            Words.count(traits(), "value"),
                            domain.size() == 0 ? "few" : "many"));
        }

        spread = DistanceCounts.of(counts, domain.size());
    }

    static void requireIn(Domain domain, Outcome values) {
        boolean fits = values.size() == domain.size();
        for (int attribute = 0; fits && attribute < values.size(); attribute++) {
            fits = values.get(attribute) >= 0
                    && values.get(attribute) < domain.get(attribute).size();
        }
        if (!fits) {
            throw new BadInputException(
                    "A solution needs one known value for each of " + Words.list(domain.names()) + ".");
        }
    }

    @Override
    public Domain domain() {
        return domain;
    }

    @Override
    public Distance measure() {
        return Distance.HAMMING;
    }

    @Override
    public double size() {
        return domain.combinations();
    }

    @Override
    public int traits() {
        return firstTrait[domain.size()];
    }

    @Override
    public Solution solution(Outcome values) {
        requireIn(domain, values);
        BitSet traits = new BitSet();
        for (int attribute = 0; attribute < values.size(); attribute++) {
            traits.set(firstTrait[attribute] + values.get(attribute));
        }
        return new Solution(values, traits);
    }

    @Override
    public int moves() {
        return traits();
    }

    @Override
    public Solution move(Solution from, int move) {
        int found = Arrays.binarySearch(firstTrait, move);
        int attribute = found >= 0 ? found : -found - 2;
        return solution(from.values().with(attribute, move - firstTrait[attribute]));
    }

    @Override
    public double distance(double shared, double first, double second) {
        return (first + second - 2 * shared) / (2 * domain.size());
    }

    @Override
    public DistanceCounts spread(Solution centre) {
        return spread;
    }

    @Override
    public Optional<Solution> exactMedian(Map<Solution, Double> votes) {
        int[] values = new int[domain.size()];
        for (int attribute = 0; attribute < values.length; attribute++) {
            double[] support = new double[domain.get(attribute).size()];
            for (Map.Entry<Solution, Double> vote : votes.entrySet()) {
                support[vote.getKey().values().get(attribute)] += vote.getValue();
            }
            for (int value = 1; value < support.length; value++) {
                if (support[value] > support[values[attribute]]) {
                    values[attribute] = value;
                }
            }
        }
        return Optional.of(solution(Outcome.of(values)));
    }

    @Override
    public String describe(Solution solution) {
        return IntStream.range(0, domain.size())
                .mapToObj(a -> domain.get(a).name() + "="
                        + domain.get(a).label(solution.values().get(a)))
                .collect(joining(", "));
    }

    @Override
    public Solution parse(String words) {
        int[] values = new int[domain.size()];
        Arrays.fill(values, Attribute.UNSEEN);
        for (Setting setting : Setting.parseAll(words)) {
            int attribute = domain.indexOf(setting.name());
            values[attribute] = setting.valueOf(domain.get(attribute));
        }
        return solution(Outcome.of(values));
    }

    @Override
    public String words() {
        return "combinations of " + Words.count(domain.size(), "attribute");
    }
}
