package org.plpexplorer.data;

import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;

/** An outcome with what to call it. */
public record NamedOutcome(String name, Outcome outcome) {
    public static NamedOutcome of(Dataset dataset, int row) {
        return new NamedOutcome(dataset.nameOf(row), dataset.outcomes().get(row));
    }

    /** An outcome that is called by its values. */
    public static NamedOutcome of(Domain domain, Outcome outcome) {
        return new NamedOutcome(outcome.describe(domain), outcome);
    }

    /** A row of the dataset's {@link Dataset#examples examples}, which may be one that a judgment added. */
    public static NamedOutcome of(Dataset dataset, Outcomes ofExamples, int row) {
        return row < dataset.outcomes().size() && dataset.hasNames()
                ? of(dataset, row)
                : of(dataset.domain(), ofExamples.get(row));
    }
}
