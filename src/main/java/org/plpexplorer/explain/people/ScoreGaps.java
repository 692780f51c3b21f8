package org.plpexplorer.explain.people;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Axis;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Scores;

/**
 * How much each attribute counts with each person: by how much their score for it differs, on average, between two
 * options that were offered together. The range of the scores would not do, as one freak price can make it huge.
 */
final class ScoreGaps {
    private static final int PAIRS = 400;

    /** By person, each attribute's share of the sum of those differences. */
    private final double[][] shares;

    ScoreGaps(Crowd crowd, Dataset dataset) {
        Outcomes pairs = pairs(dataset);
        Axis.Blend[][] blends = crowd.axes().stream()
                .map(axis -> IntStream.range(0, pairs.size())
                        .mapToObj(row -> axis.blend(pairs, row))
                        .toArray(Axis.Blend[]::new))
                .toArray(Axis.Blend[][]::new);
        shares = crowd.people().stream()
                .map(person -> {
                    double[] gaps = new double[dataset.domain().size()];
                    int at = 0;
                    for (int axis = 0; axis < blends.length; axis++) {
                        for (int row = 0; row < pairs.size(); row += 2) {
                            gaps[crowd.axes().get(axis).attribute()] +=
                                    Math.abs(blends[axis][row].score(person.scores(), at)
                                            - blends[axis][row + 1].score(person.scores(), at));
                        }
                        at += crowd.axes().get(axis).size();
                    }
                    double all = StatUtils.sum(gaps);
                    return Arrays.stream(gaps)
                            .map(gap -> all == 0 ? 0 : gap / all)
                            .toArray();
                })
                .toArray(double[][]::new);
    }

    /** Two rows at a time: of one task if there are tasks, and made up if there is no data. */
    private static Outcomes pairs(Dataset dataset) {
        Outcomes outcomes = dataset.outcomes().size() > 1
                ? dataset.outcomes()
                : Outcomes.of(dataset.domain(), Scores.rivals(dataset.domain()));
        Tasks tasks = dataset.given().tasks();
        SplittableRandom random = new SplittableRandom(Settings.DEFAULT_SEED);
        return outcomes.select(IntStream.range(0, PAIRS)
                .flatMap(pair -> {
                    if (tasks.isEmpty()) {
                        return random.ints(2, 0, outcomes.size());
                    }
                    int[] rows = tasks.rowsOf(random.nextInt(tasks.size()));
                    return Arrays.stream(Shuffle.permutation(rows.length, random))
                            .limit(2)
                            .map(place -> rows[place]);
                })
                .toArray());
    }

    /** Each attribute's mean share with some people. Their scores are not averaged first, or opposite tastes would cancel. */
    double[] of(List<Integer> people) {
        double[] mean = new double[shares[0].length];
        people.forEach(person ->
                Arrays.setAll(mean, attribute -> mean[attribute] + shares[person][attribute] / people.size()));
        return mean;
    }
}
