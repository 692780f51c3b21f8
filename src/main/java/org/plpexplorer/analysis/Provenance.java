package org.plpexplorer.analysis;

import java.util.Optional;
import java.util.OptionalDouble;
import org.plpexplorer.data.Tally;

/**
 * Where a learned model came from, and what was measured when it was learned.
 *
 * @param dataHash the {@link Fingerprint} of the examples
 * @param version the version of the program
 * @param estimate on the examples that were held out
 * @param baselines beside a single tree that was tested, unless time ran out
 * @param gap as in {@link Learned}
 * @param seconds the time of learning alone
 * @param choices where tasks or people were held out
 */
public record Provenance(
        Recipe recipe,
        String dataHash,
        String version,
        Tally train,
        Estimate estimate,
        Optional<Baselines> baselines,
        OptionalDouble gap,
        double seconds,
        Optional<ChoiceScores> choices) {

    /** All zero if nothing was tested. */
    public Tally test() {
        return estimate.tally();
    }

    public boolean tested() {
        return estimate.isMeasured();
    }

    public boolean optimal() {
        return gap.isPresent() && gap.getAsDouble() == 0;
    }

    public Provenance with(Recipe other) {
        return new Provenance(other, dataHash, version, train, estimate, baselines, gap, seconds, choices);
    }
}
