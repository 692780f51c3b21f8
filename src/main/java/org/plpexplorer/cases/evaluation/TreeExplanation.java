package org.plpexplorer.cases.evaluation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Source;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

/** Explains a recommendation by a PLP-tree over the attributes of the solutions. */
public final class TreeExplanation {
    private TreeExplanation() {}

    /** The neighbours' preferences as a dataset, each with its neighbour's weight. */
    public static Dataset dataset(Recommendation recommendation) {
        Map<Outcome, Integer> rows = new LinkedHashMap<>();
        ToIntFunction<Solution> row = solution -> rows.computeIfAbsent(solution.values(), values -> rows.size());
        Pairs.Builder pairs = new Pairs.Builder();
        for (Recommendation.Statement statement : recommendation.statements()) {
            Preference preference = statement.preference();
            pairs.add(
                    row.applyAsInt(preference.better()),
                    row.applyAsInt(preference.worse()),
                    statement.neighbour().weight());
        }
        String problem = recommendation.problem().name();
        return new Dataset(
                "Preferences near " + (problem.isBlank() ? "the problem" : problem),
                Source.NONE,
                Examples.listed(
                        Outcomes.of(recommendation.space().domain(), List.copyOf(rows.keySet())), pairs.build()));
    }

    /** A tree learned from {@link #dataset}. Its accuracy is on those same preferences. */
    public static Trained learn(Recommendation recommendation, Settings settings, Progress progress) {
        return Trained.learn(
                dataset(recommendation), new Recipe(settings, Protocol.NONE, Settings.DEFAULT_SEED), progress);
    }
}
