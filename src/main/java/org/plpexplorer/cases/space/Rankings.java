package org.plpexplorer.cases.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/**
 * The orders of some items; an item's attribute is its place. A trait is "A is before B" under Kendall's distance and
 * "A is among the first k" under the footrule. Either distance is then the number of traits that differ.
 */
public final class Rankings implements SolutionSpace {
    private static final List<Distance> MEASURES = List.of(Distance.KENDALL, Distance.FOOTRULE);
    private static final int MAX_ITEMS = 30;

    private final Domain domain;
    private final Distance measure;
    private final ItemLists lists;
    private final int items;
    private final int farthest;
    private final DistanceCounts spread;

    public Rankings(List<String> names, Distance measure) {
        measure.requireAmong("rankings", MEASURES);
        this.items = names.size();
        this.domain = ItemLists.domain(
                names, IntStream.rangeClosed(1, items).mapToObj(Words::ordinal).toList(), 2, MAX_ITEMS);
        this.measure = measure;
        this.lists = new ItemLists(names);
        this.farthest = measure == Distance.KENDALL ? items * (items - 1) / 2 : items * items / 2;
        this.spread =
                DistanceCounts.of(measure == Distance.KENDALL ? countByInversions() : countByDisplacement(), farthest);
    }

    /** Each further item goes before none, one or more of the earlier ones. */
    private double[] countByInversions() {
        double[] counts = new double[farthest + 1];
        counts[0] = 1;
        for (int earlier = 1; earlier < items; earlier++) {
            for (int total = farthest; total > 0; total--) {
                for (int passed = 1; passed <= Math.min(earlier, total); passed++) {
                    counts[total] += counts[total - passed];
                }
            }
        }
        return counts;
    }

    /** Goes along the places, keeping how many items are still on their way to a later one; each costs 2 a step. */
    private double[] countByDisplacement() {
        double[][] counts = new double[items + 2][farthest + 1];
        counts[0][0] = 1;
        for (int place = 0; place < items; place++) {
            double[][] next = new double[items + 2][farthest + 1];
            for (int open = 0; open <= items; open++) {
                for (int total = 2 * open; total <= farthest; total++) {
                    int before = total - 2 * open;
                    next[open][total] = (2 * open + 1) * counts[open][before]
                            + (open + 1) * (open + 1) * counts[open + 1][before]
                            + (open > 0 ? counts[open - 1][before] : 0);
                }
            }
            counts = next;
        }
        return counts[0];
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
        return new Rankings(domain.names(), other);
    }

    @Override
    public double size() {
        return CombinatoricsUtils.factorialDouble(items);
    }

    @Override
    public int traits() {
        return measure == Distance.KENDALL ? farthest : items * (items - 1);
    }

    @Override
    public Solution solution(Outcome places) {
        Combinations.requireIn(domain, places);
        BitSet traits = new BitSet(traits());
        int taken = 0;
        for (int item = 0; item < items; item++) {
            taken |= 1 << places.get(item);
            if (measure == Distance.FOOTRULE) {
                traits.set(item * (items - 1) + places.get(item), (item + 1) * (items - 1));
            } else {
                for (int other = 0; other < item; other++) {
                    traits.set(item * (item - 1) / 2 + other, places.get(item) < places.get(other));
                }
            }
        }
        if (Integer.bitCount(taken) < items) {
            throw incomplete();
        }
        return new Solution(places, traits);
    }

    private BadInputException incomplete() {
        return new BadInputException(
                "A ranking names each of %s once, best first.".formatted(Words.list(domain.names())));
    }

    @Override
    public List<Solution> all() {
        List<Solution> all = new ArrayList<>(
                List.of(solution(Outcome.of(IntStream.range(0, items).toArray()))));
        for (int item = 1; item < items; item++) {
            for (Solution ranking : List.copyOf(all)) {
                for (int place = 0; place < item; place++) {
                    all.add(move(ranking, item * items + place));
                }
            }
        }
        return all;
    }

    @Override
    public Solution random(RandomGenerator random) {
        return solution(Outcome.of(Shuffle.permutation(items, random)));
    }

    @Override
    public int moves() {
        return items * items;
    }

    /** Takes one item to another place; those between close up. */
    @Override
    public Solution move(Solution from, int move) {
        int moved = move / items;
        int left = from.values().get(moved);
        int entered = move % items;
        int[] places = new int[items];
        for (int item = 0; item < items; item++) {
            int place = from.values().get(item);
            int closed = place > left ? place - 1 : place;
            places[item] = closed >= entered ? closed + 1 : closed;
        }
        places[moved] = entered;
        return solution(Outcome.of(places));
    }

    @Override
    public double distance(double shared, double first, double second) {
        return (first + second - 2 * shared) / farthest;
    }

    @Override
    public DistanceCounts spread(Solution centre) {
        return spread;
    }

    @Override
    public String describe(Solution solution) {
        return lists.joinInOrder(IntStream.range(0, items)
                .boxed()
                .sorted(Comparator.comparingInt(solution.values()::get))
                .map(item -> domain.get(item).name())
                .toList());
    }

    @Override
    public Solution parse(String words) {
        int[] order = lists.items(words, domain);
        if (order.length != items || Arrays.stream(order).distinct().count() != items) {
            throw incomplete();
        }
        int[] places = new int[items];
        for (int place = 0; place < items; place++) {
            places[order[place]] = place;
        }
        return solution(Outcome.of(places));
    }

    @Override
    public String words() {
        return "rankings of " + Words.count(items, "item");
    }
}
