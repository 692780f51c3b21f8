package org.plpexplorer.cli;

import java.nio.file.Path;
import org.plpexplorer.experiment.paper.Reproducer;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.experiment.paper.ReproductionSize;
import org.plpexplorer.io.results.PaperClone;
import org.plpexplorer.io.results.ReproductionFiles;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reproduce", description = "Compute the paper's tables and figures, beside the published numbers.")
final class ReproduceCommand extends Subcommand {
    @Parameters(paramLabel = "FOLDER", description = "A clone of " + PaperClone.ADDRESS + ".")
    private Path clone;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT_FOLDER",
            description = "Where the HTML page and the CSV files go.")
    private Path output;

    @Option(names = "--quick", description = "Fewer repeats and smaller forests, for a first look.")
    private boolean quick;

    @Option(names = "--paper-only", description = "Leave out the models that the paper does not have.")
    private boolean paperOnly;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random choices (default: 1).")
    private long seed = Settings.DEFAULT_SEED;

    @Override
    public void run() {
        ReproductionSize scale = quick ? ReproductionSize.QUICK : ReproductionSize.FULL;
        Reproducer reproducer =
                new Reproducer(PaperClone.load(clone, Progress.NONE), paperOnly ? scale.paperOnly() : scale, seed);
        ReproductionFiles.prepare(output);
        Reproduction reproduction = watching(reproducer::run);
        Path page = ReproductionFiles.write(reproduction, output, Progress.NONE);
        out().println(TableFormat.plain(reproduction.tables().get(0)));
        reproduction.notes().forEach(out()::println);
        out().println("Wrote " + page + " and the CSV files beside it.");
    }
}
