package org.plpexplorer.bench;

import java.util.stream.DoubleStream;
import org.hipparchus.stat.StatUtils;

/** Times work for the benchmarks. */
final class Stopwatch {
    private Stopwatch() {}

    /** The seconds that one run takes. */
    static double once(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** The median of some runs, in seconds, after as many unmeasured ones. */
    static double median(int runs, Runnable work) {
        for (int i = 0; i < runs; i++) {
            work.run();
        }
        return median(DoubleStream.generate(() -> once(work)).limit(runs).toArray());
    }

    static double median(double... figures) {
        return StatUtils.percentile(figures, 50);
    }
}
