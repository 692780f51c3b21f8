package org.plpexplorer.experiment;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * The sizes at which a curve is measured.
 *
 * @param listed the sizes themselves; if there are none, they follow from the rest
 * @param even whether the steps are equal, and do not grow by one factor
 */
public record Sizes(List<Integer> listed, int steps, int largest, boolean even) {
    public static final int MAX_STEPS = 1_000;
    public static final int MAX_SIZE = 2_000_000;
    public static final Sizes DEFAULT = new Sizes(List.of(), 20, 1_000, false);

    private static final int FEWEST_EXAMPLES = 5;
    private static final int SMALL_FOREST = 100;

    public Sizes {
        listed = listed.stream().distinct().sorted().toList();
        if (!listed.isEmpty()) {
            steps = listed.size();
            largest = listed.get(steps - 1);
        }
        if (steps < 1 || steps > MAX_STEPS) {
            throw new BadInputException("A curve needs from 1 to " + Words.count(MAX_STEPS, "size") + ".");
        }
        if (largest < 1 || largest > MAX_SIZE || listed.stream().anyMatch(size -> size < 1)) {
            throw new BadInputException("A size must be from 1 to " + Words.number(MAX_SIZE) + ".");
        }
    }

    /** The numbers of examples, none above what is available. */
    int[] ofExamples(long available) {
        return rising(FEWEST_EXAMPLES, available, 0);
    }

    /** The numbers of trees. Small ones are odd, because the tied votes of even ones would make a curve zigzag. */
    int[] ofTrees() {
        return rising(1, largest, SMALL_FOREST);
    }

    private int[] rising(int smallest, long available, int oddBelow) {
        int last = (int) Math.min(largest, available);
        if (!listed.isEmpty()) {
            return listed.stream()
                    .mapToInt(size -> Math.min(size, last))
                    .distinct()
                    .toArray();
        }
        int count = Math.min(steps, last);
        double first = Math.min(smallest, last - count + 1);
        int[] sizes = new int[count];
        for (int i = 0; i < count - 1; i++) {
            long size = even
                    ? Math.round((i + 1.0) * last / count)
                    : rounded(first * Math.pow(last / first, i / (count - 1.0)));
            size = Math.max(size, i == 0 ? 1 : sizes[i - 1] + 1);
            sizes[i] = (int) Math.min(last - (count - 1 - i), !even && size < oddBelow ? size | 1 : size);
        }
        sizes[count - 1] = last;
        return sizes;
    }

    /** To two significant digits. */
    private static long rounded(double size) {
        return Math.round(BigDecimal.valueOf(size).round(new MathContext(2)).doubleValue());
    }
}
