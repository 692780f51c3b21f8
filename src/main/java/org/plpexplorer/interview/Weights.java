package org.plpexplorer.interview;

import java.util.stream.IntStream;

/** The weights of some alternatives, given as logarithms because products of many probabilities underflow. */
final class Weights {
    private final double[] shares;
    private final double logTotal;

    Weights(double... logs) {
        double most = Double.NEGATIVE_INFINITY;
        for (double log : logs) {
            most = Math.max(most, log);
        }
        shares = new double[logs.length];
        double total = 0;
        for (int i = 0; i < logs.length; i++) {
            shares[i] = Math.exp(logs[i] - most);
            total += shares[i];
        }
        for (int i = 0; i < logs.length; i++) {
            shares[i] /= total;
        }
        logTotal = most + Math.log(total);
    }

    double logTotal() {
        return logTotal;
    }

    double share(int alternative) {
        return shares[alternative];
    }

    /** The alternative at a point from 0 to 1 when the shares are laid end to end. A random point draws one. */
    int at(double point) {
        int alternative = 0;
        for (double left = point - shares[0];
                left >= 0 && alternative < shares.length - 1;
                left -= shares[alternative]) {
            alternative++;
        }
        return alternative;
    }

    /** The first of the heaviest. */
    int heaviest() {
        return IntStream.range(0, shares.length)
                .reduce((best, next) -> shares[next] > shares[best] ? next : best)
                .orElseThrow();
    }
}
