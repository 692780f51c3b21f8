package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Weights;
import org.plpexplorer.model.Order;

/**
 * What answers say about the order of one attribute's values.
 *
 * <p>Beforehand every order is possible, and the listed order and its reverse are likelier. The orders of the values that the answers mention are built by inserting one value after another at every
 * place. That is exact up to four values; beyond, the partial orders are thinned by systematic resampling, as in a
 * particle filter, so that k values cost O(k³) and not k!.
 */
final class ValueOrders {
    private static final double AS_LISTED = 0.1;
    private static final int MOST_KEPT = 24;

    private final Answers answers;
    private final int attribute;
    private final int size;
    private final List<Order> favoured;
    private final double favouredShare;
    private final Map<BitSet, Belief> beliefs = new HashMap<>();

    ValueOrders(Answers answers, int attribute, @Nullable Order pinned) {
        this.answers = answers;
        this.attribute = attribute;
        size = answers.domain().get(attribute).size();
        favoured = pinned != null
                ? List.of(pinned)
                : List.of(
                        Order.natural(size),
                        Order.of(IntStream.range(0, size)
                                .map(rank -> size - 1 - rank)
                                .toArray()));
        favouredShare = pinned != null ? 1 : AS_LISTED;
    }

    /** The belief after some strict answers, all of which differ in the attribute. */
    Belief given(BitSet strict) {
        return beliefs.computeIfAbsent(strict, Belief::new);
    }

    /** Orders of the mentioned values, as indices into them, with their weights. */
    private record Partial(List<int[]> orders, double[] logs) {
        Partial inserting(int value, int[][] wins) {
            Partial kept = orders.size() > MOST_KEPT ? thinned() : this;
            List<int[]> longer = new ArrayList<>();
            double[] weights = new double[kept.orders.size() * (value + 1)];
            double logPlaces = Math.log(value + 1);
            for (int i = 0; i < kept.orders.size(); i++) {
                int[] order = kept.orders.get(i);
                int slips = 0;
                for (int other : order) {
                    slips += wins[other][value];
                }
                for (int place = 0; place <= value; place++) {
                    int[] inserted = Arrays.copyOf(order, value + 1);
                    System.arraycopy(order, place, inserted, place + 1, value - place);
                    inserted[place] = value;
                    weights[longer.size()] = kept.logs[i] + slips * Answers.SLIP - logPlaces;
                    longer.add(inserted);
                    if (place < value) {
                        slips += wins[value][order[place]] - wins[order[place]][value];
                    }
                }
            }
            return new Partial(longer, weights);
        }

        private Partial thinned() {
            Weights weights = new Weights(logs);
            double[] even = new double[MOST_KEPT];
            Arrays.fill(even, weights.logTotal() - Math.log(MOST_KEPT));
            return new Partial(
                    IntStream.range(0, MOST_KEPT)
                            .mapToObj(i -> orders.get(weights.at((i + 0.5) / MOST_KEPT)))
                            .toList(),
                    even);
        }
    }

    /** A distribution over the orders. */
    final class Belief {
        private final List<Integer> mentioned = new ArrayList<>();
        private final List<int[]> free;

        /** Of the favoured orders, and then the free ones. */
        private final Weights weights;

        private Belief(BitSet strict) {
            int most = Math.min(size, 2 * strict.cardinality());
            int[][] wins = new int[most][most];
            int[] slips = new int[favoured.size()];
            for (int answer = strict.nextSetBit(0); answer >= 0; answer = strict.nextSetBit(answer + 1)) {
                int better = answers.get(answer).winner().get(attribute);
                int worse = answers.get(answer).loser().get(attribute);
                wins[mention(better)][mention(worse)]++;
                for (int i = 0; i < slips.length; i++) {
                    slips[i] += favoured.get(i).prefers(better, worse) ? 0 : 1;
                }
            }
            Partial partial = new Partial(List.of(new int[0]), new double[] {Math.log(1 - favouredShare)});
            for (int value = 0; value < mentioned.size() && favouredShare < 1; value++) {
                partial = partial.inserting(value, wins);
            }
            free = favouredShare < 1 ? partial.orders() : List.of();
            double[] logs = new double[slips.length + free.size()];
            for (int i = 0; i < slips.length; i++) {
                logs[i] = Math.log(favouredShare / slips.length) + slips[i] * Answers.SLIP;
            }
            System.arraycopy(partial.logs(), 0, logs, slips.length, free.size());
            weights = new Weights(logs);
        }

        private int mention(int value) {
            if (!mentioned.contains(value)) {
                mentioned.add(value);
            }
            return mentioned.indexOf(value);
        }

        /** The log-probability of the answers, over all orders. */
        double evidence() {
            return weights.logTotal();
        }

        Order draw(RandomGenerator random) {
            int drawn = weights.at(random.nextDouble());
            if (drawn < favoured.size()) {
                return favoured.get(drawn);
            }
            int[] order = free.get(drawn - favoured.size());
            int[] values = Shuffle.permutation(size, random);
            for (int rank = 0, next = 0; next < order.length; rank++) {
                if (mentioned.contains(values[rank])) {
                    values[rank] = mentioned.get(order[next++]);
                }
            }
            return Order.of(values);
        }

        /** The values by their expected place, so that those never asked about stand in the middle. */
        Order expected() {
            double[] places = new double[size];
            for (int i = 0; i < favoured.size(); i++) {
                for (int value = 0; value < size; value++) {
                    places[value] +=
                            weights.share(i) * offCentre(favoured.get(i).rankOf(value), size);
                }
            }
            for (int i = 0; i < free.size(); i++) {
                for (int rank = 0; rank < mentioned.size(); rank++) {
                    places[mentioned.get(free.get(i)[rank])] +=
                            weights.share(favoured.size() + i) * offCentre(rank, mentioned.size());
                }
            }
            // Rounded, so that ties keep the listed order.
            return Order.of(IntStream.range(0, size)
                    .boxed()
                    .sorted(Comparator.comparingLong(value -> Math.round(1e9 * places[value])))
                    .mapToInt(Integer::intValue)
                    .toArray());
        }
    }

    private static double offCentre(int rank, int among) {
        return (rank + 1.0) / (among + 1) - 0.5;
    }
}
