package org.plpexplorer.analysis;

import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Model;

/** Judges a model by examples. */
public final class Accuracy {
    private Accuracy() {}

    /** How the model decides the strict examples. */
    public static Tally of(Model model, Examples examples) {
        return examples.tally(model.tiers(examples.outcomes()));
    }

    /** How many of the equivalence examples the model leaves equivalent. */
    public static double equivalentsKept(Model model, Examples examples) {
        return examples.equivalentsKept(model.tiers(examples.outcomes()));
    }
}
