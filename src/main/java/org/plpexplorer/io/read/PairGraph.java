package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;

/** Listed pairs as a graph over rows, with an edge from the better to the worse. */
final class PairGraph {
    private static final int DONE = -1;

    private final long[] edges;
    private final long[] ties;

    PairGraph(Examples examples) {
        edges = sorted(examples.strict());
        ties = sorted(examples.equivalent());
    }

    private static long[] sorted(Pairs pairs) {
        return IntStream.range(0, pairs.size())
                .mapToLong(i -> edge(pairs.first(i), pairs.second(i)))
                .sorted()
                .distinct()
                .toArray();
    }

    private static long edge(int from, int to) {
        return (long) from << 32 | to;
    }

    private static boolean has(long[] sorted, int from, int to) {
        return Arrays.binarySearch(sorted, edge(from, to)) >= 0;
    }

    /** Each two rows that are preferred both ways, or one way and also tied. */
    void contradictions(Consumer<int[]> found) {
        for (long edge : edges) {
            int from = (int) (edge >> 32);
            int to = (int) edge;
            if (has(edges, to, from) ? from < to : has(ties, from, to) || has(ties, to, from)) {
                found.accept(new int[] {from, to});
            }
        }
    }

    /**
     * Cycles with no row in common, among the pairs that go only one way. A depth-first search takes a cycle off its
     * path as soon as the newest row has an edge back, so it finds one if there is any, in time about linear.
     */
    void cycles(Consumer<int[]> found) {
        Map<Integer, Integer> depths = new HashMap<>();
        List<Step> path = new ArrayList<>();
        for (long edge : edges) {
            visit((int) (edge >> 32), path, depths, found);
            while (!path.isEmpty()) {
                Step last = path.get(path.size() - 1);
                if (last.worse.hasNext()) {
                    visit(last.worse.nextInt(), path, depths, found);
                } else {
                    depths.put(path.remove(path.size() - 1).row, DONE);
                }
            }
        }
    }

    private void visit(int row, List<Step> path, Map<Integer, Integer> depths, Consumer<int[]> found) {
        if (depths.putIfAbsent(row, path.size()) != null) {
            return;
        }
        int[] worse = worseThan(row);
        path.add(new Step(row, Arrays.stream(worse).iterator()));
        int back = Arrays.stream(worse)
                .map(next -> depths.getOrDefault(next, DONE))
                .max()
                .orElse(DONE);
        if (back != DONE) {
            List<Step> cycle = path.subList(back, path.size());
            found.accept(cycle.stream().mapToInt(Step::row).toArray());
            cycle.forEach(step -> depths.put(step.row, DONE));
            cycle.clear();
        }
    }

    private int[] worseThan(int row) {
        return Arrays.stream(edges, start(row), start(row + 1))
                .mapToInt(edge -> (int) edge)
                .filter(to -> !has(edges, to, row))
                .toArray();
    }

    private int start(int row) {
        int at = Arrays.binarySearch(edges, edge(row, 0));
        return at < 0 ? -at - 1 : at;
    }

    private record Step(int row, PrimitiveIterator.OfInt worse) {}
}
