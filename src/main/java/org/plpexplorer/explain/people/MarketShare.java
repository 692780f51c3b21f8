package org.plpexplorer.explain.people;

import java.util.Arrays;
import java.util.List;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Taste;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * A product's share of first choices: the mean of each person's chance of choosing it.
 *
 * @param margin half the width of its 95% interval, for other people like these
 */
public record MarketShare(double share, double margin) {
    public static final int MOST_PRODUCTS = 1_000;

    /** For each of some products, which have the attributes of the crowd's forest, when all are on offer. */
    public static List<MarketShare> of(Crowd crowd, Outcomes products, Progress progress) {
        if (products.size() == 0 || products.size() > MOST_PRODUCTS) {
            throw new BadInputException("Shares need from 1 to " + Words.count(MOST_PRODUCTS, "product") + ".");
        }
        Stall stall = new Stall(crowd, products);
        double[] sums = new double[products.size()];
        for (Taste person : crowd.people()) {
            progress.check();
            double[] chances = stall.chances(person);
            Arrays.setAll(sums, product -> sums[product] + chances[product]);
        }
        return Arrays.stream(sums)
                .mapToObj(sum -> of(sum, crowd.people().size()))
                .toList();
    }

    /**
     * The margin is that of a poll in which each person chooses once (Agresti and Coull). The spread of the people's
     * chances would give a narrower one, which forgets that those chances were themselves learned from few answers.
     */
    private static MarketShare of(double sum, int people) {
        double middle = (sum + 2) / (people + 4);
        return new MarketShare(sum / people, 1.96 * Math.sqrt(middle * (1 - middle) / (people + 4)));
    }

    /** Such as "34.2% ± 5.1". */
    public String words() {
        return new Estimate(new Tally(share, 1 - share, 0), margin).words();
    }
}
