package org.plpexplorer.cases.infer;

import java.util.List;
import java.util.function.IntPredicate;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.task.Progress;

/** A way to pick neighbours and draw a conclusion from them. It holds settings only, so it outlives new answers. */
public sealed interface Method permits SlidesMethod, TunedMethod {
    /** The problems as this method compares them, which is what {@link #neighbours} expects. */
    default Retrieval adapt(Retrieval plain) {
        return plain;
    }

    /** The neighbours of a problem among the cases that pass a test, nearest first. */
    List<Neighbour> neighbours(Retrieval retrieval, List<Case> cases, Problem query, IntPredicate eligible);

    Inference estimate(
            SolutionSpace space, Retrieval retrieval, Problem query, List<Neighbour> neighbours, Progress progress);

    /** Its settings in a sentence. */
    String describe(List<Feature> features);
}
