package org.plpexplorer.cli;

import java.nio.file.Path;
import org.plpexplorer.analysis.Ranking;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.CsvText;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rank", description = "Write a table's rows best first, with a rank column. Ties share a rank.")
final class RankCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
    private Path modelFile;

    @Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A table with the model's attributes. It needs no label.")
    private Path data;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.csv",
            description = "The file to write.")
    private Path output;

    @Mixin
    private DataOptions reading;

    @Override
    public void run() {
        checkOutput(output);
        Model model = ModelFile.read(modelFile).model();
        Dataset dataset = reading.loadOutcomes(data, model.domain(), err());
        Ranking ranking = watching(progress -> Ranking.of(model, dataset.outcomes(), row -> true, progress));
        CsvText.write(output, ranking.cells(dataset.source().table()));
        out().printf(
                        "Wrote %s in %s to %s.%n",
                        Words.count(ranking.rows().length, "row"), Words.count(ranking.tiers(), "tier"), output);
    }
}
