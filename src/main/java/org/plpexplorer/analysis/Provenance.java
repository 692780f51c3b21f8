package org.plpexplorer.analysis;

import java.util.OptionalDouble;
import org.plpexplorer.data.Tally;

/**
 * Where a learned model came from, and what was measured when it was learned.
 *
 * @param dataHash the {@link Fingerprint} of the examples
 * @param version the version of the program
 * @param test all zero if nothing was tested
 * @param gap as in {@link Learned}
 * @param seconds the time of learning alone
 */
public record Provenance(
        Recipe recipe, String dataHash, String version, Tally train, Tally test, OptionalDouble gap, double seconds) {

    public boolean tested() {
        return test.total() > 0;
    }

    public boolean optimal() {
        return gap.isPresent() && gap.getAsDouble() == 0;
    }

    public Provenance with(Recipe other) {
        return new Provenance(other, dataHash, version, train, test, gap, seconds);
    }
}
