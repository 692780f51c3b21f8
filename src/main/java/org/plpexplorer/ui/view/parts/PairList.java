package org.plpexplorer.ui.view.parts;

import java.util.List;
import java.util.function.IntFunction;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.advice.Changes;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.ui.state.Context;

/** Pairs of outcomes, any of which opens on the Compare page. */
public final class PairList {
    private PairList() {}

    /** The pairs are rows of the given outcomes, which are those of the dataset's examples. */
    public static void show(
            Context context, String heading, Dataset dataset, Outcomes outcomes, List<Changes.Pair> pairs) {
        IntFunction<NamedOutcome> better =
                index -> NamedOutcome.of(dataset, outcomes, pairs.get(index).better());
        IntFunction<NamedOutcome> worse =
                index -> NamedOutcome.of(dataset, outcomes, pairs.get(index).worse());
        Chooser.show(
                context.window(),
                heading,
                pairs.size(),
                index -> (pairs.get(index).better() >= dataset.outcomes().size() ? "Your judgment: " : "")
                        + better.apply(index).labelled(),
                index -> "over " + worse.apply(index).labelled(),
                index -> context.workspace().compare(better.apply(index), worse.apply(index)));
    }
}
