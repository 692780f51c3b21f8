package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Hits;
import org.plpexplorer.analysis.Predictions;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Person;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evaluate", description = "Measure the accuracy of a saved model on data.")
final class EvaluateCommand extends Subcommand {
    @Mixin
    private ModelInput modelInput;

    @Parameters(index = "1", paramLabel = "DATA", description = "A table with the model's attributes, or a project.")
    private Path data;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private DataInput input;

    @Override
    public void run() {
        GivenModel given = modelInput.read();
        Model model = given.model();
        Dataset dataset =
                input.saved(data, given).orElseGet(() -> input.table().load(data, given.saved(), err(), remarks(json)));
        Examples examples = dataset.examples();
        Hits hits = watching(progress -> Predictions.of(model, dataset, progress));
        Optional<Crowd> crowd = Predictions.predicting(model, dataset);
        crowd.ifPresentOrElse(known -> noteStrangers(known, dataset), () -> warnIfEstimated(model, examples));
        noteIfLearnedFrom(given.saved().provenance(), examples);
        if (json) {
            Json.print(
                    out(),
                    Json.putHits(Json.object(), hits)
                            .put("unseen", examples.outcomes().withUnseenValues()));
            return;
        }
        if (hits.first().isMeasured()) {
            out().println("First choices: " + hits.first().words() + " of "
                    + Words.count(hits.first().tally().total(), "task"));
        }
        out().println("Accuracy: " + Findings.estimate(hits.pairs()));
        if (crowd.isEmpty()) {
            printEquivalences(model, examples);
        }
    }

    private void noteIfLearnedFrom(@Nullable Provenance learned, Examples examples) {
        if (learned != null && Fingerprint.matches(learned.dataHash(), examples)) {
            err().println("Note: the model was learned from this data, so these figures flatter it."
                    + (learned.tested() ? " Held out, when it was learned: " + Findings.heldOut(learned) : ""));
        }
    }

    private void noteStrangers(Crowd crowd, Dataset dataset) {
        long strangers = dataset.people().stream()
                .map(Person::name)
                .map(crowd.finder())
                .filter(Optional::isEmpty)
                .count();
        if (dataset.people().isEmpty()) {
            err().println("Note: the data does not say who chose, so every choice is predicted by the whole crowd.");
        } else if (strangers > 0) {
            err().printf(
                            "Note: the model does not know %s of the %s people, and predicts them by the whole crowd.%n",
                            Words.number((double) strangers),
                            Words.number(dataset.people().size()));
        }
    }
}
