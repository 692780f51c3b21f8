package org.plpexplorer.ui.state;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.Duel;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.Method;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.task.Progress;

/**
 * A recommendation, with what it came from.
 *
 * @param method as it was fitted to the case base
 */
public record Advice(CaseBase base, Method method, Recommendation recommendation) {
    private static final int MOST = 50;

    public static Advice of(Recommender recommender, Problem problem, Progress progress) {
        return new Advice(recommender.base(), recommender.method(), recommender.recommend(problem, progress));
    }

    /** The solutions that are shown. */
    public List<Inference.Ranked> options() {
        return recommendation.top(MOST);
    }

    /** The options as a table with headings, each with the points for and against it in its standing. */
    public Stream<List<String>> rows() {
        return Stream.concat(
                Stream.of(List.of("solution", "probability", "supporting", "contradicting")),
                options().stream().map(option -> {
                    Duel standing = recommendation.standing(option.solution());
                    return List.of(
                            base.space().describe(option.solution()),
                            String.format(Locale.US, "%.5f", option.probability()),
                            String.format(Locale.US, "%.2f", standing.supporting()),
                            String.format(Locale.US, "%.2f", standing.contradicting()));
                }));
    }
}
