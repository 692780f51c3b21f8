package org.plpexplorer.ui.state;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Predictions;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.SingleColumns;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.TreeClass;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Latest;

/** The class and accuracy of each model in the project, measured in the background whenever it or its data changes. */
public final class Scoreboard {
    private final Workspace workspace;
    private Project measured = Project.EMPTY;
    private final Latest measuring = new Latest();
    private final ObjectProperty<Map<Integer, Score>> scores = new SimpleObjectProperty<>(Map.of());

    /**
     * One model against one dataset.
     *
     * @param code its class, or for a forest its number of trees
     * @param equivalents how many equivalence examples were looked at: for a forest, none
     * @param sameData whether the model is as it was learned, from exactly these examples
     * @param warning what casts doubt on its accuracy, if it was learned from these examples
     */
    public record Score(
            Model model,
            Dataset dataset,
            String code,
            String kind,
            long size,
            Tally tally,
            boolean sampled,
            double equivalentsKept,
            double equivalents,
            boolean sameData,
            Optional<String> warning) {
        /** @param own the dataset with the answers of the model's owner, whose turn it need not be */
        static Score of(ModelItem item, Dataset dataset, Dataset own, Progress progress) {
            Model model = item.model();
            Dataset read = own.readAs(model.domain());
            Examples examples = read.examples();

            Provenance provenance = item.provenance();
            boolean sameData = provenance != null && Fingerprint.matches(provenance.dataHash(), examples);
            Optional<int[]> tiers = model.asTree().map(tree -> tree.tiers(examples.outcomes(), progress));
            // A forest is slow to judge, and if it learned from all of these examples it has been judged already.
            Tally tally = provenance != null && sameData && provenance.train().total() == examples.strictCount()
                    ? provenance.train()
                    : tiers.map(examples::tally).orElseGet(() -> Predictions.tally(model, read, progress));
            Optional<TreeClass> treeClass = model.asTree().map(TreeClass::of);
            boolean isTree = treeClass.isPresent();
            String code = treeClass
                    .map(TreeClass::code)
                    .orElseGet(() -> Words.count(model.trees().size(), "tree"));
            String kind = treeClass.map(TreeClass::describe).orElseGet(() -> Findings.kind(model));
            return new Score(
                    model,
                    dataset,
                    code,
                    kind,
                    model.size(),
                    tally,
                    Predictions.predicting(model, read).isEmpty() && Accuracy.isEstimate(model, examples),
                    tiers.map(examples::equivalentsKept).orElse(0.0),
                    isTree ? examples.equivalentCount() : 0,
                    sameData,
                    provenance != null && sameData
                            ? SingleColumns.repeatingTheLabel(
                                    examples, provenance.recipe().settings().pins())
                            : Optional.empty());
        }
    }

    public Scoreboard(Workspace workspace) {
        this.workspace = workspace;
        workspace.subscribe(() -> {
            if (measured != workspace.project()) {
                measured = workspace.project();
                measureNext();
            }
        });
    }

    /** Changes whenever a score arrives. */
    public ObservableValue<Map<Integer, Score>> scores() {
        return scores;
    }

    /** A model's score; empty while it is being measured. */
    public Optional<Score> of(ModelItem item) {
        return Optional.ofNullable(scores.get().get(item.id()))
                .filter(score -> score.model() == item.model() && score.dataset() == datasetOf(item));
    }

    private @Nullable Dataset datasetOf(ModelItem item) {
        return workspace
                .project()
                .find(DatasetItem.class, item.datasetId())
                .map(DatasetItem::dataset)
                .orElse(null);
    }

    private void measureNext() {
        List<ModelItem> models = workspace.project().all(ModelItem.class);
        Map<Integer, Score> current = new HashMap<>();
        models.forEach(item -> of(item).ifPresent(score -> current.put(item.id(), score)));
        scores.set(current);
        Stream.concat(workspace.focus().model().stream(), models.stream())
                .filter(item -> !current.containsKey(item.id()))
                .findFirst()
                .ifPresentOrElse(this::measure, measuring::cancel);
    }

    private void measure(ModelItem item) {
        Dataset dataset = requireNonNull(datasetOf(item));
        Dataset own = workspace.project().datasetFor(item).dataset();
        measuring.run(
                progress -> Score.of(item, dataset, own, progress),
                score -> {
                    Map<Integer, Score> more = new HashMap<>(scores.get());
                    more.put(item.id(), score);
                    scores.set(more);
                    measureNext();
                },
                tooLong -> workspace.refuse(String.valueOf(tooLong.getMessage())));
    }
}
