package org.plpexplorer.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.plpexplorer.task.Progress;

/** Preferences over the outcomes of a domain. */
public sealed interface Model permits Tree, Forest {
    Domain domain();

    /** The number of local preferences: branching nodes and table rows. */
    long size();

    Verdict verdict(Outcome first, Outcome second);

    /**
     * Each outcome's tier: 0 for the best, the same for equivalent outcomes, and no number left out. Tiers agree with
     * verdicts, except in a forest that decides by majority: see {@link Rule#ranking}.
     */
    int[] tiers(Outcomes outcomes, Progress progress);

    default int[] tiers(Outcomes outcomes) {
        return tiers(outcomes, Progress.NONE);
    }

    /** The model itself if it is a tree, and otherwise its members. */
    List<Tree> trees();

    /** Applies the function for its kind. This is the way to treat trees and forests differently. */
    <T> T match(Function<Tree, T> ifTree, Function<Forest, T> ifForest);

    default Optional<Tree> asTree() {
        return match(Optional::of, forest -> Optional.empty());
    }

    default Optional<Forest> asForest() {
        return match(tree -> Optional.empty(), Optional::of);
    }

    /** What predicts each person's choices, if this is a model of people. */
    default Optional<Crowd> asCrowd() {
        return asForest().map(Forest::crowd);
    }
}
