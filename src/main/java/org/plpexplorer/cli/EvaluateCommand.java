package org.plpexplorer.cli;

import java.nio.file.Path;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Model;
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
        Estimate estimate = watching(progress -> Accuracy.estimate(model, dataset, progress));
        warnIfEstimated(model, examples);
        if (json) {
            Json.print(
                    out(),
                    Json.putEstimate(Json.object(), estimate)
                            .put("unseen", examples.outcomes().withUnseenValues()));
        } else {
            out().println("Accuracy: " + Findings.estimate(estimate));
            printEquivalences(model, examples);
        }
    }
}
