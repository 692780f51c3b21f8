package org.plpexplorer.library;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** A model with the rows that it ranks and compares. It never changes, and any thread may use it. */
public final class Ranker {
    private final ModelFile saved;
    private final Dataset rows;

    /**
     * A row in a ranking.
     *
     * @param rank from 1; equally good rows share it
     * @param row its number in the table, from 1
     */
    public record Place(int rank, String name, int row) {
        @Override
        public String toString() {
            return rank + ". " + name;
        }
    }

    Ranker(ModelFile saved, Dataset rows) {
        this.saved = saved;
        this.rows = rows.readAs(saved.model().domain());
    }

    /** A saved model, on a table that has its columns. */
    public static Ranker load(Path modelFile, Spreadsheet table) {
        ModelFile saved = ModelFile.read(modelFile);
        return new Ranker(saved, table.rowsIn(saved.model().domain()));
    }

    /** The same model on another table, which needs no label. */
    public Ranker on(Spreadsheet table) {
        return new Ranker(saved, table.rowsIn(model().domain()));
    }

    public Model model() {
        return saved.model();
    }

    /** Its accuracy on rows that it has not seen, as measured when it was learned. */
    public Estimate accuracy() {
        return saved.provenance() == null ? Estimate.NONE : saved.provenance().estimate();
    }

    /** All rows, best first. */
    public List<Place> ranking() {
        Ranking ranking = Ranking.of(model(), rows.outcomes(), any -> true, Progress.NONE);
        return IntStream.range(0, ranking.rows().length)
                .mapToObj(place -> new Place(
                        ranking.ranks()[place], rows.nameOf(ranking.rows()[place]), ranking.rows()[place] + 1))
                .toList();
    }

    /** Which of two rows is better, and why. Each is given by its name, or by its number from 1. */
    public String explain(String first, String second) {
        NamedOutcome one = find(first);
        NamedOutcome other = find(second);
        return model().match(
                        tree -> Reasons.of(tree, one, other).reason(),
                        forest ->
                                LeadWords.of(forest, one, other, Progress.NONE).reason());
    }

    private NamedOutcome find(String name) {
        return NamedOutcome.find(rows, name)
                .orElseThrow(() -> new BadInputException("%s has no row \"%s\".".formatted(rows.name(), name)));
    }

    /** Writes a model file, which the window and the commands open. */
    public void save(Path file) {
        saved.write(file);
    }
}
