package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.List;
import org.plpexplorer.app.RankingFile;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rank", description = "Write a table's rows best first, with a rank column. Ties share a rank.")
final class RankCommand extends Subcommand {
    @Mixin
    private ModelInput modelInput;

    @Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A table with the model's attributes, or a project. It needs no label.")
    private Path data;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.csv",
            description = "The file to write.")
    private Path output;

    @Mixin
    private ShortlistOptions wanted;

    @Mixin
    private DataInput input;

    @Override
    public void run() {
        checkOutput(output, List.of("csv", "tsv"));
        GivenModel given = modelInput.read();
        Model model = given.model();
        Dataset dataset = input.saved(data, given).orElse(null);
        RankingFile file = RankingFile.USUAL;
        if (dataset == null) {
            Draft draft = input.table().outcomes(data, model.domain());
            dataset = DataOptions.report(draft.build(model.domain()), err());
            file = RankingFile.like(draft.sheet(), data);
        }
        Dataset screened = wanted.applyTo(dataset);
        int most = wanted.top().orElse(Integer.MAX_VALUE);
        Shortlist shortlist = watching(progress -> Shortlist.of(model, screened, progress));
        Ranking ranking = shortlist.ranking().first(most);
        file.write(ranking, dataset.source().table(), output);
        out().printf(
                        "Wrote %s in %s to %s.%n",
                        Words.count(ranking.rows().length, "row"), Words.count(ranking.tiers(), "tier"), output);
        shortlist.cutTie(most).ifPresent(out()::println);
        shortlist.costs().forEach(cost -> out().println(cost.sentences()));
        model.asForest()
                .map(Forest::rule)
                .filter(rule -> !rule.ranking().equals(rule))
                .ifPresent(rule -> out().println("A majority can run in a circle, so the rows are ranked by Borda. "
                        + rule.ranking().words()));
    }
}
