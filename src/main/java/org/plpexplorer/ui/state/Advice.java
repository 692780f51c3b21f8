package org.plpexplorer.ui.state;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.task.Progress;

/**
 * A recommendation with all that the page shows of it worked out, which is too slow for the JavaFX thread.
 *
 * @param method the method's settings in words
 */
public record Advice(CaseBase base, String method, Recommendation recommendation, List<Option> options) {
    private static final int MOST = 50;

    /** A solution, with how many of the neighbours' preferences are for and against it. */
    public record Option(Solution solution, double probability, int supporting, int contradicting) {}

    public static Advice of(Recommender recommender, Problem problem, Progress progress) {
        Recommendation recommendation = recommender.recommend(problem, progress);
        List<Option> options = recommendation.top(MOST).stream()
                .map(ranked -> {
                    progress.check();
                    Recommendation.Evidence evidence = recommendation.evidence(ranked.solution());
                    return new Option(
                            ranked.solution(),
                            ranked.probability(),
                            evidence.supporting().size(),
                            evidence.contradicting().size());
                })
                .toList();
        CaseBase base = recommender.base();
        return new Advice(base, recommender.method().describe(base.features()), recommendation, options);
    }

    /** The options as a table with headings. */
    public Stream<List<String>> rows() {
        return Stream.concat(
                Stream.of(List.of("solution", "probability", "supporting", "contradicting")),
                options.stream()
                        .map(option -> List.of(
                                base.space().describe(option.solution()),
                                String.format(Locale.US, "%.5f", option.probability()),
                                String.valueOf(option.supporting()),
                                String.valueOf(option.contradicting()))));
    }
}
