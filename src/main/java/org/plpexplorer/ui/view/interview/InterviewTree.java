package org.plpexplorer.ui.view.interview;

import java.util.List;
import java.util.Optional;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.History;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;

/** Keeps the interview's tree in the project, as one model of the dataset, for as long as the user has not edited it. */
final class InterviewTree {
    static final String ANSWER = "Answer a question";
    static final String TAKE_BACK = "Take back an answer";

    static final String NAME = "Interview tree";

    private InterviewTree() {}

    /**
     * The project with a dataset's new answers and the tree for them.
     *
     * @param before the tree for the answers until now, by which the model is recognised in a project that was opened
     */
    static Project updated(History history, DatasetItem data, Tree before, Tree after) {
        Project project = history.project().with(data);
        Optional<ModelItem> own = own(history, data.id(), before);
        if (data.dataset().judgments().isEmpty()) {
            return own.map(item -> project.without(item.id())).orElse(project);
        }
        return project.with(new ModelItem(
                own.map(ModelItem::id).orElseGet(project::freeId),
                data.id(),
                own.map(ModelItem::name).orElseGet(() -> project.freeName(NAME)),
                after,
                null));
    }

    /** The model that the next answer would replace. */
    static Optional<ModelItem> own(History history, int datasetId, Tree current) {
        List<ModelItem> candidates = history.project().modelsOf(datasetId).stream()
                .filter(item -> item.pinned().isEmpty() && item.provenance() == null)
                .toList();
        return candidates.stream()
                .filter(item -> lastWrittenHere(history, item))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(item ->
                                item.name().startsWith(NAME) && item.model().equals(current))
                        .findFirst());
    }

    private static boolean lastWrittenHere(History history, ModelItem item) {
        for (History.Step step = history.past(); step != null; step = step.next()) {
            if (step.project()
                    .find(ModelItem.class, item.id())
                    .filter(earlier -> earlier.model() == item.model())
                    .isEmpty()) {
                return step.name().equals(ANSWER) || step.name().equals(TAKE_BACK);
            }
        }
        return false;
    }
}
