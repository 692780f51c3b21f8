package org.plpexplorer.cases.space;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** The sets of some items. A trait is an item; its attribute has the values "no" and "yes". */
public final class Subsets implements SolutionSpace {
    private static final List<Distance> MEASURES = List.of(Distance.HAMMING, Distance.F, Distance.JACCARD);
    private static final int MAX_ITEMS = 1_000;

    private final Domain domain;
    private final Distance measure;
    private final ItemLists lists;
    private final int items;
    private final Map<Integer, DistanceCounts> spreadBySize = new ConcurrentHashMap<>();

    public Subsets(List<String> items, Distance measure) {
        measure.requireAmong("sets", MEASURES);
        this.domain = ItemLists.domain(items, List.of("no", "yes"), 1, MAX_ITEMS);
        this.measure = measure;
        this.lists = new ItemLists(items);
        this.items = items.size();
    }

    /** The set of the items with these indexes. */
    public Solution of(int... members) {
        int[] values = new int[items];
        for (int member : members) {
            values[member] = 1;
        }
        return solution(Outcome.of(values));
    }

    @Override
    public Domain domain() {
        return domain;
    }

    @Override
    public Distance measure() {
        return measure;
    }

    @Override
    public List<Distance> measures() {
        return MEASURES;
    }

    @Override
    public SolutionSpace under(Distance other) {
        return new Subsets(domain.names(), other);
    }

    @Override
    public double size() {
        return Math.scalb(1.0, items);
    }

    @Override
    public int traits() {
        return items;
    }

    @Override
    public Solution solution(Outcome values) {
        Combinations.requireIn(domain, values);
        BitSet traits = new BitSet(items);
        for (int item = 0; item < items; item++) {
            if (values.get(item) == 1) {
                traits.set(item);
            }
        }
        return new Solution(values, traits);
    }

    @Override
    public int moves() {
        return items;
    }

    @Override
    public Solution move(Solution from, int move) {
        return solution(from.values().with(move, from.has(move) ? 0 : 1));
    }

    @Override
    public double distance(double shared, double first, double second) {
        double both = first + second;
        double differing = both - 2 * shared;
        if (measure == Distance.HAMMING) {
            return differing / items;
        }
        return differing == 0 ? 0 : differing / (measure == Distance.F ? both : both - shared);
    }

    @Override
    public DistanceCounts spread(Solution centre) {
        return spreadBySize.computeIfAbsent(measure == Distance.HAMMING ? 0 : centre.traitCount(), size -> {
            DistanceCounts spread = new DistanceCounts();
            for (int kept = 0; kept <= size; kept++) {
                double ways = CombinatoricsUtils.binomialCoefficientDouble(size, kept);
                for (int added = 0; added <= items - size; added++) {
                    spread.add(distance(kept, size, kept + added), ways);
                    ways = ways / (added + 1) * (items - size - added);
                }
            }
            return spread;
        });
    }

    /** The Jaccard median is NP-hard, so it is left to search. */
    @Override
    public Optional<Solution> exactMedian(Map<Solution, Double> votes) {
        return switch (measure) {
            case HAMMING -> Optional.of(majority(votes));
            case F -> Optional.of(medianOfF(votes));
            default -> Optional.empty();
        };
    }

    private Solution majority(Map<Solution, Double> votes) {
        double[] support = new double[items];
        votes.forEach((solution, weight) -> {
            for (int item = 0; item < items; item++) {
                support[item] += solution.has(item) ? weight : -weight;
            }
        });
        return of(IntStream.range(0, items).filter(item -> support[item] > 0).toArray());
    }

    /**
     * Once the median's size is fixed, each item adds its own amount to the sum of F-measures, so the best items are
     * taken for each size in turn, in O(items² × votes). Dembczyński, Waegeman, Cheng and Hüllermeier, NIPS 2011.
     */
    private Solution medianOfF(Map<Solution, Double> votes) {
        Solution best = of();
        double most = votes.getOrDefault(best, 0.0);
        for (int size = 1; size <= items; size++) {
            double[] gain = new double[items];
            for (Map.Entry<Solution, Double> vote : votes.entrySet()) {
                double share = 2 * vote.getValue() / (size + vote.getKey().traitCount());
                for (int item = 0; item < items; item++) {
                    gain[item] += vote.getKey().has(item) ? share : 0;
                }
            }
            Solution candidate = of(IntStream.range(0, items)
                    .boxed()
                    .sorted(Comparator.comparingDouble(item -> -gain[item]))
                    .limit(size)
                    .mapToInt(Integer::intValue)
                    .toArray());
            if (candidate.sum(gain) > most) {
                best = candidate;
                most = candidate.sum(gain);
            }
        }
        return best;
    }

    @Override
    public String describe(Solution solution) {
        return lists.join(IntStream.range(0, items)
                .filter(solution::has)
                .mapToObj(item -> domain.get(item).name())
                .toList());
    }

    @Override
    public Solution parse(String words) {
        return of(lists.items(words, domain));
    }

    @Override
    public String words() {
        return "sets chosen from " + Words.count(items, "item");
    }
}
