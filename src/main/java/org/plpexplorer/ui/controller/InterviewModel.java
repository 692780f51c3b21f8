package org.plpexplorer.ui.controller;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Party;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Round;
import org.plpexplorer.ui.state.Workspace;

/** Keeps the model for a person's answers in the project, for as long as they have not edited it. */
final class InterviewModel {
    private final Workspace workspace;

    /** By a model's id, the trees that the interview has put there. Undo brings earlier ones back; an edit makes another. */
    private final Map<Integer, Set<Node>> written = new HashMap<>();

    InterviewModel(Workspace workspace) {
        this.workspace = workspace;
        workspace.onOpening(written::clear);
    }

    /** How the person's model is learned, if it is a forest of their answers and not the interview's tree. */
    Optional<Settings> forest(DatasetItem data) {
        Dataset dataset = data.dataset();
        return workspace
                .project()
                .modelOf(data, dataset.party().current())
                .filter(item -> item.model().asForest().isPresent())
                .map(ModelItem::provenance)
                .filter(learned -> dataset.given().strictCount() == 0
                        || Fingerprint.matches(
                                learned.dataHash(), dataset.withoutGiven().examples()))
                .map(learned -> learned.recipe().settings());
    }

    /** The project with a dataset's new answers, and with their tree or else what was learned from them. */
    Project updated(Round before, Round after, Optional<Trained> learned) {
        DatasetItem data = after.data();
        Party party = data.dataset().party();
        Project project = workspace.project().with(data);
        Optional<Settings.Ensemble> wanted = learned.map(Trained::provenance).map(InterviewModel::kindOf);
        Optional<ModelItem> own = project.modelOf(data, party.current())
                .filter(item -> item.pinned().isEmpty())
                .filter(item -> wanted.isEmpty()
                        ? isUnedited(item, before)
                        : wanted.equals(Optional.ofNullable(item.provenance()).map(InterviewModel::kindOf)));
        boolean skip = after.answers() == before.answers()
                && after.said().size() != before.said().size();
        if (learned.isEmpty() && skip) {
            return project;
        }
        if (after.answers() == 0) {
            return own.map(item -> project.without(item.id())).orElse(project);
        }
        int id = own.map(ModelItem::id).orElseGet(workspace::freeId);
        written.computeIfAbsent(id, any -> new HashSet<>())
                .add(after.interview().tree().root());
        String kind = learned.map(
                        trained -> trained.provenance().recipe().settings().title())
                .orElse("Interview tree");
        String name = own.map(ModelItem::name)
                .orElseGet(() -> project.freeName(
                        party.members().size() == 1 ? kind : party.current().person() + ": " + kind));
        return project.with(data.with(data.dataset().withParty(party.changed(wishes -> wishes.withModel(id)))))
                .with(new ModelItem(
                        id,
                        data.id(),
                        name,
                        learned.map(Trained::model).orElse(after.interview().tree()),
                        learned.map(Trained::provenance).orElse(null)));
    }

    private static Settings.Ensemble kindOf(Provenance learned) {
        return learned.recipe().settings().ensemble();
    }

    /** Whether the interview wrote this tree. After opening a project, that is known only by its fitting the answers. */
    private boolean isUnedited(ModelItem item, Round before) {
        return item.model()
                .asTree()
                .map(Tree::root)
                .filter(root -> item.provenance() == null
                        && (written.getOrDefault(item.id(), Set.of()).contains(root)
                                || root.equals(before.interview().tree().root())))
                .isPresent();
    }
}
