package org.plpexplorer.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.io.CsvText;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;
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
        checkOutput(output, List.of("csv", "tsv"));
        Model model = ModelFile.read(modelFile).model();
        Draft draft = reading.outcomes(data, model.domain());
        Dataset dataset = DataOptions.report(draft.build(model.domain()), err());
        Ranking ranking = watching(progress -> Ranking.of(model, dataset.outcomes(), row -> true, progress));
        CsvText.write(
                output, ranking.cells(dataset.source().table()), separator(draft.sheet()), needsMark(draft.sheet()));
        out().printf(
                        "Wrote %s in %s to %s.%n",
                        Words.count(ranking.rows().length, "row"), Words.count(ranking.tiers(), "tier"), output);
        model.asForest()
                .map(Forest::rule)
                .filter(rule -> !rule.ranking().equals(rule))
                .ifPresent(rule -> out().println("A majority can run in a circle, so the rows are ranked by Borda. "
                        + rule.ranking().words()));
    }

    /** Cells are written as they were read, so the separator has to go on saying what their decimal mark is. */
    private char separator(Sheet sheet) {
        if (Input.extension(Input.nameOf(output)).equals("tsv")) {
            return '\t';
        }
        List<Spelling> spellings =
                sheet.table().columns().stream().map(Column::spelling).toList();
        boolean commas = spellings.stream().anyMatch(spelling -> spelling.notation() == Notation.COMMA);
        boolean points = spellings.stream()
                .anyMatch(spelling -> spelling.notation() == Notation.POINT
                        && !spelling.doubtful().isEmpty());
        return commas || (Objects.equals(sheet.dialect().separator(), ';') && !points) ? ';' : ',';
    }

    /** Whether there are letters outside ASCII, in a form that Excel reads rightly: any but unmarked UTF-8. */
    private boolean needsMark(Sheet sheet) {
        boolean ascii = sheet.table().columns().stream()
                .flatMap(column -> Stream.concat(
                        Stream.of(column.name()),
                        IntStream.range(0, column.entries()).mapToObj(column::entry)))
                .allMatch(text -> text.chars().allMatch(c -> c < 128));
        Charset charset = sheet.dialect().charset();
        return !ascii
                && (!sheet.sheets().isEmpty()
                        || (charset != null && !charset.equals(StandardCharsets.UTF_8))
                        || (Files.isRegularFile(data) && Input.of(data).isMarked()));
    }
}
