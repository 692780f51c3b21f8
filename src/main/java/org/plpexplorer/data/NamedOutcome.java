package org.plpexplorer.data;

import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;

/** An outcome with what to call it, and its label in the data, such as "Stars 4", or else the empty string. */
public record NamedOutcome(String name, Outcome outcome, String label) {
    public static NamedOutcome of(Dataset dataset, int row) {
        return new NamedOutcome(
                dataset.nameOf(row),
                dataset.outcomes().get(row),
                dataset.source()
                        .label()
                        .filter(labels -> !labels.text(row).isBlank())
                        .map(labels -> labels.name() + " " + labels.text(row))
                        .orElse(""));
    }

    /** An outcome that is called by its values. */
    public static NamedOutcome of(Domain domain, Outcome outcome) {
        return new NamedOutcome(outcome.describe(domain), outcome, "");
    }

    /** The name, with the label if there is one. */
    public String labelled() {
        return label.isEmpty() ? name : name + " (" + label + ")";
    }

    /** A row of the dataset's {@link Dataset#examples examples}, which may be one that a judgment added. */
    public static NamedOutcome of(Dataset dataset, Outcomes ofExamples, int row) {
        return row < dataset.outcomes().size() ? of(dataset, row) : of(dataset.domain(), ofExamples.get(row));
    }
}
