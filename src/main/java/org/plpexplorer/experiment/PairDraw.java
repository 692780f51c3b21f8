package org.plpexplorer.experiment;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.task.Progress;

/**
 * Strict examples in random order, without replacement, so that a smaller sample is the start of a larger one. It is a
 * Fisher-Yates shuffle of the pairs' numbers that stores only what has moved, and costs by the sample, not by the pairs.
 */
final class PairDraw {
    private final Examples pool;
    private final Pairs drawn;

    /** A stretch of equal ratings, whose pairs are numbered from {@code first}. */
    private record Run(long first, int from, int to, int end) {}

    PairDraw(Examples pool, int most, RandomGenerator random, Progress progress) {
        this.pool = pool;
        NavigableMap<Long, Run> runs = new TreeMap<>();
        long[] implied = {0};
        pool.ratings().forEachRun((from, to, end) -> {
            if (to < end) {
                runs.put(implied[0], new Run(implied[0], from, to, end));
                implied[0] += (long) (to - from) * (end - to);
            }
        });
        Ratings rated = pool.ratings();
        Pairs listed = pool.strict();
        Map<Long, Long> moved = new HashMap<>();
        Pairs.Builder pairs = new Pairs.Builder(most);
        for (long place = 0; place < most; place++) {
            progress.check();
            long other = random.nextLong(place, implied[0] + listed.size());
            long number = moved.getOrDefault(other, other);
            moved.put(other, moved.getOrDefault(place, place));
            if (number < implied[0]) {
                Run run = runs.floorEntry(number).getValue();
                long within = number - run.first();
                int worse = run.end() - run.to();
                pairs.add(
                        rated.row(run.from() + (int) (within / worse)),
                        rated.row(run.to() + (int) (within % worse)),
                        1);
            } else {
                int i = (int) (number - implied[0]);
                pairs.add(listed.first(i), listed.second(i), listed.weight(i));
            }
        }
        drawn = pairs.build();
    }

    Examples first(int count) {
        return Examples.listed(
                pool.outcomes(),
                new Pairs(
                        drawn.firsts().limit(count).toArray(),
                        drawn.seconds().limit(count).toArray(),
                        drawn.weights().limit(count).toArray()));
    }
}
