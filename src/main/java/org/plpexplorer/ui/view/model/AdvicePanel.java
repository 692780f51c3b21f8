package org.plpexplorer.ui.view.model;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.explain.advice.BestEdit;
import org.plpexplorer.explain.advice.Changes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.view.parts.PairList;

/** The inspector's part on what the last edit fixed and broke, and on the edit that would help most. */
final class AdvicePanel extends VBox {
    private final Context context;
    private final EditController edit;
    private final Latest counting = new Latest();
    private final Latest searching = new Latest();
    private final FlowPane changes = Ui.flow();
    private final VBox offer = new VBox(Ui.GAP);
    private Focus last;

    AdvicePanel(Context context, ObservableValue<Focus> focus, EditController edit, EditActions actions) {
        super(Ui.GAP);
        this.context = context;
        this.edit = edit;
        changes.setHgap(2);
        Button suggest = Ui.button("Suggest an edit", Feather.ZAP, this::suggest, Styles.SMALL);
        suggest.disableProperty().bind(searching.busyProperty());
        getChildren()
                .addAll(
                        Ui.shownWhen(changes, Bindings.isNotEmpty(changes.getChildren())),
                        Ui.flow(
                                suggest,
                                Ui.shownWhen(
                                        actions.relearnRest.button("Relearn the rest", Styles.SMALL),
                                        focus.map(now -> now.model()
                                                .filter(item -> !item.pinned().isEmpty())
                                                .isPresent()))),
                        Ui.shownWhen(Ui.styled(offer, "notice"), Bindings.isNotEmpty(offer.getChildren())));
        Ui.shownWhen(this, actions.relearnRest.whyNot().map(String::isEmpty));
        last = context.workspace().focus();
        focus.when(edit.dragging().map(held -> !held)).subscribe(this::follow);
        context.workspace().onOpening(() -> {
            last = context.workspace().focus();
            stop();
            changes.getChildren().clear();
        });
    }

    private void stop() {
        searching.cancel();
        counting.cancel();
        offer.getChildren().clear();
    }

    private void follow(Focus now) {
        Focus before = last;
        last = now;
        boolean sameItem = before.model().map(ModelItem::id).equals(now.model().map(ModelItem::id))
                && before.member() == now.member();
        if (sameItem && before.tree().orElse(null) == now.tree().orElse(null)) {
            return;
        }
        stop();
        if (!sameItem
                || before.tree().isEmpty()
                || now.tree().isEmpty()
                || !before.tree().get().domain().equals(now.tree().get().domain())) {
            changes.getChildren().clear();
            return;
        }
        Dataset dataset = now.modelData().orElseThrow();
        counting.run(
                progress -> {
                    Examples examples = dataset.examples();
                    return Changes.between(
                            before.tree().orElseThrow().tiers(examples.outcomes(), progress),
                            now.tree().orElseThrow().tiers(examples.outcomes(), progress),
                            examples,
                            dataset.outcomes().size());
                },
                found -> changes.getChildren()
                        .setAll(
                                Ui.fixed("Last change:"),
                                link("fixed", found.fixed(), found, dataset),
                                link("broke", found.broken(), found, dataset)));
    }

    private Hyperlink link(String verb, Changes.Listed listed, Changes all, Dataset dataset) {
        String heading = "Examples that it " + verb
                + (listed.first().size() < listed.count()
                        ? " (the first " + listed.first().size() + ")"
                        : "");
        Hyperlink link = Ui.link(
                verb + (all.estimated() ? " about " : " ") + Words.number(listed.count()),
                () -> PairList.show(context, heading, dataset, all.outcomes(), listed.first()));
        link.setDisable(listed.first().isEmpty());
        link.setPadding(new Insets(0, 4, 0, 4));
        return Ui.withId(link, verb);
    }

    private void suggest() {
        Focus now = context.workspace().focus();
        Tree tree = now.tree().orElseThrow();
        offer.getChildren().setAll(Ui.text("Looking…"));
        searching.run(
                progress -> BestEdit.find(
                        tree,
                        now.modelData().orElseThrow(),
                        now.model().orElseThrow().pinned(),
                        progress),
                found -> found.ifPresentOrElse(
                        best -> offer.getChildren()
                                .setAll(
                                        Ui.text(best.words() + " That gets " + Words.count(best.gain(), "more example")
                                                + " right."),
                                        Ui.button(
                                                "Make this edit",
                                                Feather.CHECK,
                                                () -> edit.accept(tree, best.edit()),
                                                Styles.SMALL,
                                                Styles.ACCENT)),
                        () -> offer.getChildren()
                                .setAll(Ui.text("No single edit was found that gets more examples right."))));
    }
}
