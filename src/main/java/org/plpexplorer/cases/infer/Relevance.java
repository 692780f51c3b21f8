package org.plpexplorer.cases.infer;

import java.util.Arrays;
import java.util.List;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.task.Progress;

/** How much each feature has to do with the ideal solutions. */
final class Relevance {
    private Relevance() {}

    /**
     * For each feature, the share of the variance of the inferred ideals that it explains, less what chance would: the
     * squared correlation for a number, the correlation ratio for a nominal feature. The greatest is scaled to 1.
     *
     * @param deviations by case and trait
     */
    static double[] of(List<Feature> features, Retrieval retrieval, double[][] deviations, Progress progress) {
        int traits = deviations[0].length;
        double[] ones = new double[deviations.length];
        Arrays.fill(ones, 1);
        double[] mean = TunedMethod.mean(traits, ones, row -> deviations[row]);
        double noise = Arrays.stream(deviations)
                        .mapToDouble(row -> dot(row, row))
                        .average()
                        .orElse(0)
                - dot(mean, mean);
        double[] explained = new double[features.size()];
        for (int f = 0; f < explained.length; f++) {
            progress.check();
            float[] column = retrieval.column(f);
            boolean numeric = features.get(f).isNumeric();
            double[][] sums = new double[features.get(f).values().size() + 1][traits];
            double[] sizes = new double[sums.length];
            for (int row = 0; row < column.length; row++) {
                int group = numeric ? 0 : (int) column[row] + 1;
                double x = numeric ? column[row] : 1;
                sizes[group] += x * x;
                for (int trait = 0; trait < traits; trait++) {
                    sums[group][trait] += x * (deviations[row][trait] - mean[trait]);
                }
            }
            double sum = numeric ? 0 : noise;
            for (int group = 0; group < sums.length; group++) {
                sum += sizes[group] > 0 ? dot(sums[group], sums[group]) / sizes[group] - noise : 0;
            }
            explained[f] = Math.max(0, sum);
        }
        double most = Arrays.stream(explained).max().orElse(0);
        return Arrays.stream(explained)
                .map(amount -> most > 1e-9 ? amount / most : 1)
                .toArray();
    }

    static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }
}
