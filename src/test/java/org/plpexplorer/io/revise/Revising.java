package org.plpexplorer.io.revise;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Revision;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/** Reads and changes the tables that tests write out. */
final class Revising {
    private Revising() {}

    static Sheet sheet(String csv) {
        return Sheet.read(new Input("t.csv", csv.getBytes(UTF_8)), Dialect.GUESS.withHeader(true), Progress.NONE);
    }

    static Dataset read(String csv) {
        return Draft.of(sheet(csv)).build(Progress.NONE).dataset();
    }

    static Dataset edited(Dataset dataset, UnaryOperator<TableEdit> change) {
        TableEdit edit = change.apply(TableEdit.of(dataset));
        return new Revision(
                        dataset,
                        Rereading.of(dataset, edit).build(Progress.NONE).dataset(),
                        edit.rows())
                .dataset();
    }

    static Dataset set(Dataset dataset, int row, String heading, String text) {
        return edited(dataset, start -> start.setting(new int[] {row}, heading, text));
    }

    static FileUpdate update(Dataset dataset, String csv) {
        return FileUpdate.of(dataset, sheet(csv), Progress.NONE);
    }

    static Dataset updated(Dataset dataset, FileUpdate update) {
        Dataset revised =
                new Revision(dataset, update.draft().build(Progress.NONE).dataset(), update.rows()).dataset();
        return revised.withSource(update.rememberedIn(revised.source()));
    }

    /** For each row of the file, the row that it was. */
    static List<Integer> matches(FileUpdate update) {
        return IntStream.range(0, update.rows().size())
                .map(update.rows()::was)
                .boxed()
                .toList();
    }

    /** Each row as the attributes read it. */
    static List<String> rows(Dataset dataset) {
        return IntStream.range(0, dataset.outcomes().size())
                .mapToObj(row -> dataset.outcomes().get(row).describe(dataset.domain()))
                .toList();
    }

    /** The strict examples by the names of their rows, sorted. */
    static List<String> strict(Dataset dataset, Examples examples) {
        List<String> pairs = new ArrayList<>();
        examples.forEachStrict((better, worse, weight) ->
                pairs.add(dataset.nameOf(better) + ">" + dataset.nameOf(worse) + (weight == 1 ? "" : "*" + weight)));
        return pairs.stream().sorted().toList();
    }

    static Dataset preferring(Dataset dataset, int better, int worse) {
        return dataset.judged(
                dataset.domain(),
                Judgment.of(NamedOutcome.of(dataset, better), NamedOutcome.of(dataset, worse), Verdict.BETTER));
    }
}
