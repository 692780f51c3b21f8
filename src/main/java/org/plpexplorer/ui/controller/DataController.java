package org.plpexplorer.ui.controller;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.DomainChanges;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Workspace;

/** Changes to the dataset in focus and to the items of the project. */
public final class DataController {
    private final Services services;
    private final Workspace workspace;

    DataController(Services services) {
        this.services = services;
        this.workspace = services.workspace();
    }

    /** Changes attributes or values, with the trees and examples following. Throws if that cannot be done. */
    public void change(Function<Domain, DomainEdit> change) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        DomainEdit edit = change.apply(item.dataset().domain());
        workspace.commit(edit.name(), DomainChanges.apply(workspace.project(), item, edit));
    }

    /** Adds an attribute. If there are outcomes already, they have an empty value in it. */
    public void addAttribute(Attribute attribute) {
        Dataset dataset = workspace.focus().dataset().orElseThrow();
        boolean inUse = dataset.outcomes().size() > 0 || !dataset.judgments().isEmpty();
        if (dataset.source().table().indexOf(attribute.name()) >= 0
                && dataset.domain().find(attribute.name()) < 0) {
            throw new BadInputException(
                    "The table has a column called " + attribute.name() + " already. Choose another name.");
        }
        change(domain -> DomainEdit.addAttribute(
                domain, inUse ? attribute.widenedBy(Attribute.of(attribute.name(), "")) : attribute));
    }

    /** Records the user's answer about two outcomes as the model in focus describes them. */
    public void judge(Judgment judgment) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        workspace.commit(
                "Record a judgment",
                item.with(item.dataset()
                        .judged(workspace.focus().modelData().orElseThrow().domain(), judgment)));
    }

    public void forget(Judgment judgment) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        workspace.commit("Remove a judgment", item.with(item.dataset().forgetting(judgment)));
    }

    /** Sets what learners must keep to. */
    public void pin(Pins pins) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        workspace.commit("Change the pins", item.with(item.dataset().withPins(pins)));
    }

    /** Sets the must-haves on one column. */
    public void require(String column, List<MustHave> mustHaves) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        Map<Boolean, List<MustHave>> old =
                item.dataset().mustHaves().stream().collect(Collectors.partitioningBy(one -> one.isOn(column)));
        if (!mustHaves.equals(old.get(true))) {
            workspace.commit(
                    "Change a must-have",
                    item.with(item.dataset()
                            .withMustHaves(Stream.of(old.getOrDefault(false, List.of()), mustHaves)
                                    .flatMap(List::stream)
                                    .toList())));
        }
    }

    /** Adds a tree with no preferences yet to the dataset in focus. */
    public void newTree() {
        DatasetItem item = workspace.focus().data().orElseThrow();
        workspace.add(
                "New tree",
                id -> new ModelItem(
                        id, item.id(), "My tree", new Tree(item.dataset().domain(), Node.LEAF), null));
    }

    /** Adds a copy of the model in focus, or of the open tree of a forest. */
    public void duplicate() {
        Focus focus = workspace.focus();
        ModelItem item = focus.model().orElseThrow();
        workspace.add(
                "Copy " + focus.title(),
                id -> focus.member() == Focus.NO_MEMBER
                        ? item.placed(id, item.datasetId())
                        : new ModelItem(
                                        id,
                                        item.datasetId(),
                                        focus.title(),
                                        focus.tree().orElseThrow(),
                                        null)
                                .widenedFor(focus.dataset().orElseThrow()));
    }

    public void rename() {
        workspace
                .focus()
                .item()
                .ifPresent(item -> services.dialogs().prompt("Rename", item.name(), name -> {
                    if (name.isEmpty()) {
                        throw new BadInputException("Type a name.");
                    }
                    if (name.equals(item.name())) {
                        return;
                    }
                    // Commands find a project's datasets and models by name.
                    if (!workspace.project().freeName(name).equals(name)) {
                        throw new BadInputException("Something in the project is called " + name + " already.");
                    }
                    workspace
                            .project()
                            .find(Item.class, item.id())
                            .ifPresent(now -> workspace.commit("Rename " + item.name(), now.named(name)));
                }));
    }

    public void delete() {
        workspace.focus().item().ifPresent(item -> {
            workspace.commit("Delete " + item.name(), workspace.project().without(item.id()));
            workspace.say("Deleted " + item.name() + ". Undo brings it back.");
        });
    }
}
