package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.plpexplorer.task.Progress;

/** Sorts people into segments: latent classes, as many as the answers of held-out people bear out. */
final class Segmentation {
    private static final int MOST_FOUND = 6;
    private static final int FOLDS = 3;

    /** With fewer people for each class, its figures would be chance. */
    private static final int FEWEST = 6;

    /** One more class must gain so many standard errors. */
    private static final double CLEARLY = 2;

    /** It must also add this share to what is explained. In a large study any number of classes gains a little. */
    private static final double WORTHWHILE = 0.05;

    private Segmentation() {}

    /**
     * So many classes, or as many as are borne out.
     *
     * @param sample the people from whom the classes are learned, in random order
     */
    static LatentClasses of(List<Tradeoffs> sample, LatentClasses pooled, int wanted, Progress progress) {
        int count = wanted == CrowdLearner.AUTO ? count(sample, pooled.weights()[0].length, progress) : wanted;
        LatentClasses classes = pooled;
        while (classes.size() < count) {
            classes = classes.split(sample, progress);
        }
        return classes;
    }

    /** Each person's segment, from 0 for the largest, with no number left out. */
    static int[] members(List<Tradeoffs> people, LatentClasses classes) {
        int count = classes.size();
        int[] found = people.stream().mapToInt(classes::classOf).toArray();
        int[] sizes = new int[count];
        Arrays.stream(found).forEach(k -> sizes[k]++);
        List<Integer> bySize = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingInt(k -> -sizes[k]))
                .toList();
        return Arrays.stream(found).map(bySize::indexOf).toArray();
    }

    private static int count(List<Tradeoffs> people, int terms, Progress progress) {
        int most = Math.min(MOST_FOUND, people.size() / FEWEST);
        if (most < 2) {
            return 1;
        }
        List<List<Tradeoffs>> train = IntStream.range(0, FOLDS)
                .mapToObj(fold -> IntStream.range(0, people.size())
                        .filter(i -> i % FOLDS != fold)
                        .mapToObj(people::get)
                        .toList())
                .toList();
        List<LatentClasses> folds = train.parallelStream()
                .map(part -> LatentClasses.pooled(part, terms, progress))
                .toList();
        double blind = people.stream()
                .mapToDouble(person -> person.likelihood(new double[terms]))
                .sum();
        double[] before = heldOut(people, folds);
        for (int count = 1; count < most; count++) {
            progress.advance((double) count / most, "Finding segments");
            List<LatentClasses> fewer = folds;
            folds = IntStream.range(0, FOLDS)
                    .parallel()
                    .mapToObj(fold -> fewer.get(fold).split(train.get(fold), progress))
                    .toList();
            double[] after = heldOut(people, folds);
            StreamingStatistics gains = new StreamingStatistics();
            for (int i = 0; i < after.length; i++) {
                gains.addValue(after[i] - before[i]);
            }

            if (gains.getSum() <= CLEARLY * gains.getStandardDeviation() * Math.sqrt(after.length)
                    || gains.getSum() < WORTHWHILE * (Arrays.stream(after).sum() - blind)
                    || Arrays.stream(after).sum() <= blind) {
                return count;
            }
            before = after;
        }
        return most;
    }

    private static double[] heldOut(List<Tradeoffs> people, List<LatentClasses> folds) {
        return IntStream.range(0, people.size())
                .mapToDouble(i -> folds.get(i % FOLDS).likelihood(people.get(i)))
                .toArray();
    }
}
