package org.plpexplorer.ui.controller;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Workspace;

/** Keeps the interview's tree in the project, as one model of the dataset, for as long as the user has not edited it. */
final class InterviewTree {
    private final Workspace workspace;

    /** By a model's id, the trees that the interview has put there. Undo brings earlier ones back; an edit makes another. */
    private final Map<Integer, Set<Model>> written = new HashMap<>();

    InterviewTree(Workspace workspace) {
        this.workspace = workspace;
        workspace.onOpening(written::clear);
    }

    /**
     * The project with a dataset's new answers and the tree for them.
     *
     * @param before the tree for the answers until now, by which the model is recognised in a project that was opened
     */
    Project updated(DatasetItem data, Tree before, Tree after) {
        Project project = workspace.project().with(data);
        Optional<ModelItem> own = own(data.id(), before);
        if (data.dataset().judgments().isEmpty()) {
            return own.map(item -> project.without(item.id())).orElse(project);
        }
        int id = own.map(ModelItem::id).orElseGet(workspace::freeId);
        written.computeIfAbsent(id, any -> Collections.newSetFromMap(new IdentityHashMap<>()))
                .add(after);
        return project.with(new ModelItem(
                id,
                data.id(),
                own.map(ModelItem::name).orElseGet(() -> project.freeName(InterviewController.TREE_NAME)),
                after,
                null));
    }

    /** The model that the next answer would replace. */
    Optional<ModelItem> own(int datasetId, Tree current) {
        List<ModelItem> candidates = workspace.project().modelsOf(datasetId).stream()
                .filter(item -> item.pinned().isEmpty() && item.provenance() == null)
                .toList();
        return candidates.stream()
                .filter(item -> written.getOrDefault(item.id(), Set.of()).contains(item.model()))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(item -> item.name().startsWith(InterviewController.TREE_NAME)
                                && item.model().equals(current))
                        .findFirst());
    }
}
