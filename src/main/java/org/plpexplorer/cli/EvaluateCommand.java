package org.plpexplorer.cli;

import java.nio.file.Path;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Tally;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Model;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evaluate", description = "Measure the accuracy of a saved model on data.")
final class EvaluateCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
    private Path modelFile;

    @Parameters(index = "1", paramLabel = "DATA", description = "A table with the model's attributes.")
    private Path data;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private DataOptions reading;

    @Override
    public void run() {
        ModelFile saved = ModelFile.read(modelFile);
        Model model = saved.model();
        Examples examples = reading.load(data, saved, err(), remarks(json)).given();
        Tally tally = watching(progress -> Accuracy.of(model, examples, progress));
        warnIfEstimated(model, examples);
        if (json) {
            Json.print(
                    out(),
                    Json.putTally(Json.object(), tally)
                            .put("unseen", examples.outcomes().withUnseenValues()));
        } else {
            out().println("Accuracy: " + Findings.tally(tally));
            printEquivalences(model, examples);
        }
    }
}
