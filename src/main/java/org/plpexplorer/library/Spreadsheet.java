package org.plpexplorer.library;

import java.nio.file.Path;
import java.util.List;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Role;
import org.plpexplorer.task.Progress;

/**
 * A table from a file, read with the guesses of the import preview. It never changes: each method gives a new one.
 * Mistakes in the file or in a column's name throw a {@link org.plpexplorer.model.BadInputException}.
 */
public final class Spreadsheet {
    private final Draft draft;

    private Spreadsheet(Draft draft) {
        this.draft = draft;
    }

    /** Reads CSV, TSV, Excel or ARFF. A choice study is recognised, and needs no label. */
    public static Spreadsheet read(Path file) {
        return new Spreadsheet(Draft.open(file, Dialect.GUESS, Progress.NONE).recognised(Progress.NONE));
    }

    public Spreadsheet highestIsBest(String column) {
        return ratedBy(column, LabelOrder.of(Direction.HIGHER));
    }

    public Spreadsheet lowestIsBest(String column) {
        return ratedBy(column, LabelOrder.of(Direction.LOWER));
    }

    /** Rated by a column of words, all of which are listed. */
    public Spreadsheet bestFirst(String column, String... labels) {
        return ratedBy(column, LabelOrder.of(List.of(labels)));
    }

    private Spreadsheet ratedBy(String column, LabelOrder order) {
        return new Spreadsheet(
                draft.withRole(draft.sheet().indexOf(column), Role.LABEL).withOrder(order));
    }

    /** With a column that is not to be learned from. */
    public Spreadsheet ignoring(String column) {
        return new Spreadsheet(draft.withRole(draft.sheet().indexOf(column), Role.IGNORED));
    }

    /** What the reader noticed and a user should know, such as rows without a label. */
    public List<String> notes() {
        return draft.build(Progress.NONE).dataset().source().notes();
    }

    /** The default tree, as the window and the command line learn it. */
    public Ranker learn() {
        return learn(Settings.DEFAULT);
    }

    public Ranker learn(Settings settings) {
        Dataset dataset = draft.build(Progress.NONE).dataset();
        Trained trained = Trained.learn(
                dataset, new Recipe(settings, Recipe.DEFAULT.protocol(), Recipe.DEFAULT.seed()), Progress.NONE);
        return new Ranker(new ModelFile(trained.model(), trained.provenance()).labelledAs(dataset), dataset);
    }

    /** The rows alone, as a model reads them. */
    Dataset rowsIn(Domain domain) {
        return draft.headedAs(domain).withoutLabel().build(domain).dataset();
    }
}
