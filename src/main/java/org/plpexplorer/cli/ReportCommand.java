package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Source;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.report.Report;
import org.plpexplorer.io.report.ReportRows;
import org.plpexplorer.model.Domain;
import org.plpexplorer.table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Write one HTML page on a model: its tree, ranking, comparisons and accuracy.")
final class ReportCommand extends Subcommand {
    @Mixin
    private ModelInput modelInput;

    @Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A table with the model's attributes, read as for evaluate, or a project.")
    private Path data;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.html",
            description = "The file to write.")
    private Path output;

    @Option(
            names = "--compare",
            arity = "2",
            paramLabel = "OUTCOME",
            description = "Explain two outcomes, given as for compare. May be repeated.")
    private List<String> compared = new ArrayList<>();

    @Option(
            names = "--show",
            split = ",",
            paramLabel = "COLUMN",
            description = "Further columns for the ranking, such as Notes,Link.")
    private List<String> shown = new ArrayList<>();

    @Mixin
    private ShortlistOptions wanted;

    @Mixin
    private DataInput input;

    @Override
    public void run() {
        checkOutput(output, List.of("html", "htm"));
        GivenModel given = modelInput.read();
        ModelFile saved = given.saved();
        Domain domain = given.domain();
        Optional<Dataset> kept = input.saved(data, given);
        Dataset read = kept.orElseGet(() -> input.table().loadAsGiven(data, saved, err(), remarks(false)));
        List<NamedOutcome> outcomes = compared.stream()
                .map(text -> OutcomeOptions.find(text, domain, read))
                .toList();

        Report report = new Report(
                given.name(),
                saved.model(),
                saved.provenance(),
                wanted.applyTo(read),
                new ReportRows(
                        wanted.top(),
                        shown.stream()
                                .map(heading ->
                                        ShortlistOptions.column(read, heading).name())
                                .toList()),
                IntStream.range(0, outcomes.size() / 2)
                        .mapToObj(pair -> outcomes.subList(2 * pair, 2 * pair + 2))
                        .toList(),
                dataWords(given, kept.isPresent() ? Source.NONE : read.source()),
                input.together(data, given));
        Optional<Market> market = input.market(data, given);
        watching(progress -> {
            report.write(output, market, progress);
            return output;
        });
        out().println("Wrote " + output + ".");
    }

    /** The label may have come from the model, which {@code plp learn} will not have. */
    private List<String> dataWords(GivenModel given, Source source) {
        List<String> words = new ArrayList<>(input.words(data, given).toList());
        List<Column> columns = source.table().columns();
        int label = source.labelColumn();
        if (label != Source.NO_COLUMN
                && label < columns.size() - 1
                && words.stream().noneMatch(word -> word.startsWith("--label="))) {
            words.add("--label=" + columns.get(label).name());
        }
        return words;
    }
}
