package org.plpexplorer.ui.view.parts;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;

/** One page of the window. It is built when it is first shown, and follows the workspace only while it is in sight. */
public abstract class PageView extends BorderPane {
    private static final double MOST_SIDE_SHARE = 0.38;

    protected final Context context;
    protected final Controllers controllers;
    protected final Workspace workspace;

    protected final ObservableValue<Boolean> inSight;

    /** The workspace's focus, as of the last time that this page was in sight. */
    protected final ObservableValue<Focus> focus;

    protected PageView(Page page, Context context, Controllers controllers) {
        this.context = context;
        this.controllers = controllers;
        this.workspace = context.workspace();
        // Not isEqualTo: the page property would hold that only weakly, and what listens through it could be collected.
        this.inSight = workspace.pageProperty().map(page::equals);
        this.focus = workspace.watch(Workspace::focus).when(inSight);
        setMinSize(0, 0);
        // Otherwise the tabs would take an arrow key that nothing here uses, and turn the page.
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isArrowKey() && !event.isAltDown() && !event.isShortcutDown()) {
                event.consume();
            }
        });
    }

    /** Puts the keyboard on the drawing if there is one, or else where Tab leads to the page's first control. */
    public void takeKeyboard() {
        treePane()
                .<Node>map(TreePane::canvas)
                .filter(canvas -> canvas.getScene() != null)
                .orElse(this)
                .requestFocus();
        if (getCenter() instanceof ForestPicture forest) {
            forest.takeKeyboard();
        }
    }

    /** Puts the keyboard on the page's tree or chart, and says whether there is one. */
    public boolean goToDrawing() {
        Optional<Node> drawing = Stream.of(".tree-canvas", ".chart-view", ".diagram-view")
                .flatMap(kind -> lookupAll(kind).stream())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .findFirst();
        drawing.ifPresent(Node::requestFocus);
        drawing.flatMap(any -> treePane()).ifPresent(pane -> pane.canvas().selectSomething());
        return drawing.isPresent();
    }

    /** The drawing that the View menu acts on, if the page shows one. */
    public Optional<TreePane> treePane() {
        return Optional.empty();
    }

    /** Exports what the page shows. Returns false if it has nothing of its own, and the model's picture is meant. */
    public boolean export() {
        if (getCenter() instanceof ForestPicture forest) {
            forest.export();
            return true;
        }
        treePane().ifPresent(TreePane::export);
        return treePane().isPresent();
    }

    /** The way back, for as long as the page shows only one tree of a forest. */
    protected final Node backToForest() {
        return Ui.shownWhen(
                Ui.button("Back to the forest", Feather.ARROW_LEFT, () -> workspace.openMember(Focus.NO_MEMBER)),
                focus.map(now -> now.member() != Focus.NO_MEMBER));
    }

    /** What the page shows while there is no dataset. */
    protected final Node noData(String purpose) {
        return Ui.emptyState(
                Feather.DATABASE,
                "No data yet",
                "Open a table " + purpose + ".",
                Ui.button("Open a file…", Feather.FOLDER, controllers.open()::chooseFile, Styles.ACCENT),
                Ui.button("Define attributes…", Feather.EDIT_3, () -> NewDomainDialog.show(context, controllers)));
    }

    /** What the page shows while there is no model. */
    protected final Node noModel(String purpose) {
        if (workspace.focus().data().isEmpty()) {
            return noData("to learn a tree from");
        }
        DatasetItem data = workspace.focus().data().orElseThrow();
        Stream<Node> own = Stream.of(
                Ui.guarded(
                        Ui.button("Learn a tree", Feather.PLAY, controllers.learn()::learnDefault, Styles.ACCENT),
                        new SimpleStringProperty(controllers.learn().whyNot().getValue())),
                Ui.button("Build by hand", Feather.EDIT_3, controllers.data()::newTree));
        Optional<Node> latest = workspace.project().all(ModelItem.class).stream()
                .filter(item -> CellReader.missing(
                                data.dataset().source().table(), item.model().domain())
                        .isEmpty())
                .reduce((earlier, later) -> later)
                .map(item -> Ui.button(
                        "Apply " + item.name(),
                        Feather.COPY,
                        () -> controllers.open().apply(item, data)));
        return Ui.emptyState(
                Feather.GIT_BRANCH,
                "No model yet",
                "Learn a tree from the data, or build one by hand, " + purpose + ".",
                Stream.concat(own, latest.stream()).toArray(Node[]::new));
    }

    /** A column at the right of a page. */
    public static Region sidePanel(double ems, Node... sections) {
        VBox content = Ui.styled(new VBox(sections), "page");
        content.setStyle("-fx-spacing: 16; -fx-padding: 14;");
        return side(ems, Ui.scroll(content));
    }

    /** As wide as asked, in units of the text size, but never so wide that large text crowds out the page itself. */
    public static Region side(double ems, Node content) {
        StackPane side = Ui.styled(new Deferred(() -> content), "side", "side-right");
        side.setStyle("-fx-pref-width: " + ems + "em; -fx-min-width: 0;");
        side.maxWidthProperty()
                .bind(side.sceneProperty()
                        .flatMap(Scene::widthProperty)
                        .map(width -> MOST_SIDE_SHARE * width.doubleValue())
                        .orElse(Double.MAX_VALUE));
        return side;
    }
}
