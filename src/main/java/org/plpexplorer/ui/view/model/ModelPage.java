package org.plpexplorer.ui.view.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.view.canvas.TreeCanvas;
import org.plpexplorer.ui.view.forest.ForestView;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.ScorePanel;
import org.plpexplorer.ui.view.parts.TreePane;

/** The model in focus: a tree to explore and edit, or a forest. */
public final class ModelPage extends PageView {
    private final TreePane pane;
    private final SearchBox search;
    private final SizePanel sizes;
    private final Node inspector;
    private @Nullable ForestView forest;

    public ModelPage(Context context, Controllers controllers, TreeDisplay display, EditActions actions) {
        super(Page.MODEL, context, controllers);
        pane = new TreePane(context, controllers.export(), display, editor(actions));
        pane.setBottom(new Leaders(context, focus));
        search = new SearchBox(display);
        pane.addToBar(
                Ui.shownWhen(
                        actions.addTable.button("Add attribute…"),
                        display.shown()
                                .map(shown -> shown.filter(ShownTree::collapsed).isPresent())),
                search);
        ObservableValue<Boolean> inForest = focus.map(now -> now.member() != Focus.NO_MEMBER);
        Label member = Ui.text("", "title");
        member.textProperty().bind(focus.map(Focus::title));
        Label weight = Ui.text("", "muted");
        weight.textProperty().bind(focus.map(ModelPage::scoring));
        Ui.shownWhen(weight, weight.textProperty().isNotEmpty());
        sizes = new SizePanel(context, focus, controllers.learn());
        inspector = sidePanel(
                23,
                Ui.shownWhen(new ScorePanel(context, focus), inForest.map(in -> !in)),
                Ui.shownWhen(
                        Ui.column(
                                member,
                                weight,
                                Ui.flow(
                                        backToForest(),
                                        Ui.button("Copy out to edit", Feather.COPY, controllers.data()::duplicate))),
                        inForest),
                sizes,
                new AdvicePanel(context, focus, controllers.edit(), actions),
                new Separator(),
                new SelectionPanel(display, actions, controllers.edit()));
        focus.subscribe(now -> show(now, display));
        workspace.onOpening(() -> {
            display.clear();
            display.show(workspace.focus());
        });
    }

    private static String scoring(Focus now) {
        return now.forest()
                .filter(forest -> now.member() != Focus.NO_MEMBER)
                .map(forest -> forest.members().get(now.member()))
                .filter(member -> !member.scores().isEmpty())
                .map(member -> String.format(
                        Locale.US,
                        "The number on a leaf is its score. The forest adds it up, times this tree's weight of %.3g.",
                        member.weight()))
                .orElse("");
    }

    private TreeCanvas.Editor editor(EditActions actions) {
        return new TreeCanvas.Editor() {
            private ContextMenu menu = new ContextMenu();

            @Override
            public void place(Marks.Selection value, int gap) {
                controllers.edit().regroup("Reorder", value, edits -> edits.place(value.member(), gap));
            }

            @Override
            public void tie(Marks.Selection value, int rank) {
                controllers.edit().regroup("Tie values of", value, edits -> edits.tie(value.member(), rank));
            }

            @Override
            public void dragLimits(Marks.Selection node, List<Double> limits, boolean dropped) {
                controllers.edit().dragLimits(node, limits, dropped);
            }

            @Override
            public void moveTable(NodeAddress.Tabled table, int place) {
                controllers.edit().moveTable(table, any -> place);
            }

            @Override
            public void showMenu(double screenX, double screenY) {
                menu.hide();
                menu = actions.popup();
                menu.show(context.window(), screenX, screenY);
            }
        };
    }

    private void show(Focus now, TreeDisplay display) {
        display.show(now);
        display.pinnedProperty().set(now.model().map(ModelItem::pinned).orElse(Set.of()));
        if (now.tree().filter(tree -> tree.size() == 0).isPresent()) {
            display.select(NodeAddress.ROOT);
        }
        if (now.forest().isPresent() && forest == null) {
            forest = new ForestView(context, controllers, focus);
        }
        setCenter(now.tree().isPresent() ? pane : now.forest().isPresent() ? forest : noModel("to see it here"));
        setRight(now.tree().isPresent() ? inspector : null);
    }

    public void showSizes() {
        sizes.open();
    }

    /** Puts the cursor in the search field. */
    public void find() {
        search.focusField();
    }

    @Override
    public Optional<TreePane> treePane() {
        return workspace.focus().tree().map(tree -> pane);
    }
}
