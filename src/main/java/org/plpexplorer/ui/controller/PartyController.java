package org.plpexplorer.ui.controller;

import java.util.function.UnaryOperator;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;

/** The people who choose together from the dataset in focus. */
public final class PartyController {
    private final Services services;
    private final Workspace workspace;

    PartyController(Services services) {
        this.services = services;
        this.workspace = services.workspace();
    }

    /** The newcomer starts with nothing said, and it is their turn. */
    public void add() {
        int id = workspace.focus().data().orElseThrow().id();
        services.dialogs().prompt("Add a person", "Partner", name -> {
            change(id, "Add " + name, party -> withShownModel(party).joinedBy(Wishes.of(name)));
            workspace.pageProperty().set(Page.INTERVIEW);
        });
    }

    /** Somebody who was alone keeps the model that they were looking at. */
    private Party withShownModel(Party party) {
        return workspace
                .focus()
                .model()
                .filter(any -> party.members().size() == 1)
                .map(model -> party.changed(wishes -> wishes.withModel(model.id())))
                .orElse(party);
    }

    public void rename() {
        DatasetItem item = workspace.focus().data().orElseThrow();
        String old = item.dataset().party().current().person();
        services.dialogs()
                .prompt(
                        "Rename " + old,
                        old,
                        name -> change(
                                item.id(), "Rename " + old, party -> party.changed(wishes -> wishes.named(name))));
    }

    /** Their answers, pins and must-haves go with them. Their models stay. */
    public void remove() {
        DatasetItem item = workspace.focus().data().orElseThrow();
        String name = item.dataset().party().current().person();
        change(item.id(), "Remove " + name, Party::left);
        workspace.say("Removed " + name + ". Undo brings them back.");
    }

    public void turnTo(int member) {
        workspace.turnTo(workspace.focus().data().orElseThrow(), member);
    }

    /** Lets one of the dataset's models speak for a member. */
    public void speakFor(int member, ModelItem model) {
        change(
                model.datasetId(),
                "Rank by " + model.name(),
                party -> party.turnTo(member)
                        .changed(wishes -> wishes.withModel(model.id()))
                        .turnTo(party.turn()));
    }

    private void change(int id, String step, UnaryOperator<Party> change) {
        workspace.project().find(DatasetItem.class, id).ifPresent(item -> {
            workspace.commit(
                    step,
                    item.with(
                            item.dataset().withParty(change.apply(item.dataset().party()))));
            workspace.choose(id);
        });
    }
}
