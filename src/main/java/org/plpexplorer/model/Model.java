package org.plpexplorer.model;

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
}
