package org.plpexplorer.ui.view;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.model.EditActions;

/** The whole window: menus and toolbar, then the first screen or the project, with jobs and notices floating over it. */
public final class MainView extends BorderPane {
    public MainView(
            Context context,
            Controllers controllers,
            TreeDisplay display,
            ObservableList<Path> recentFiles,
            Runnable quit) {
        Workspace workspace = context.workspace();
        EditActions edits = new EditActions(context, controllers.edit(), display);
        Pages pages = new Pages(context, controllers, display, edits);
        Actions actions = new Actions(context, controllers, pages);
        Node toolbar = toolbar(workspace, actions);
        setTop(new VBox(new Menus(context, controllers, actions, edits, recentFiles, quit), toolbar));

        Node welcome = new WelcomeView(controllers, actions, recentFiles);
        BorderPane project = new BorderPane(
                pages,
                null,
                null,
                null,
                Ui.shownWhen(
                        new Sidebar(context, actions, controllers.edit().dragging()),
                        context.theme().sidebarProperty()));
        project.setMinSize(0, 0);
        VBox floating = Ui.column(toast(workspace), new JobBar(context.jobs()));
        floating.setAlignment(Pos.BOTTOM_CENTER);
        floating.setPickOnBounds(false);
        floating.setFillWidth(false);
        floating.setStyle("-fx-max-width: 56em;");
        // Above the buttons that pages have at their foot.
        floating.setPadding(new Insets(0, Ui.WIDE, 64, Ui.WIDE));
        StackPane body = new StackPane(welcome, floating);
        body.setMinSize(0, 0);
        setCenter(body);
        ObservableValue<Boolean> started = workspace.watch(
                now -> !now.project().items().isEmpty() || now.history().past() != null);
        Ui.shownWhen(toolbar, started);
        started.subscribe(open -> body.getChildren().set(0, open ? project : welcome));

        setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        setOnDragDropped(event -> {
            List<File> files = Objects.requireNonNullElse(event.getDragboard().getFiles(), List.of());
            event.setDropCompleted(!files.isEmpty());
            Platform.runLater(() -> files.forEach(file -> controllers.open().open(file.toPath())));
        });
    }

    private static Node toolbar(Workspace workspace, Actions actions) {
        Label lastStep = Ui.label("", "muted", "fine");
        lastStep.textProperty()
                .bind(workspace.watch(now -> now.history().past() == null
                        ? ""
                        : Menus.named("Last step:", now.history().past())));
        HBox bar = Ui.row(
                actions.view.sidebar.button("", Styles.FLAT, Styles.BUTTON_ICON),
                actions.open.button("Open", Styles.FLAT),
                actions.save.button("Save", Styles.FLAT),
                new Separator(Orientation.VERTICAL),
                actions.undo.button("Undo", Styles.FLAT),
                actions.redo.button("Redo", Styles.FLAT),
                new Separator(Orientation.VERTICAL),
                actions.model.newTree.button("New tree", Styles.FLAT),
                actions.export.button("Export", Styles.FLAT),
                actions.model.report.button("Report", Styles.FLAT),
                Ui.spacer(),
                lastStep);
        bar.setSpacing(2);
        return Ui.styled(bar, "bar", "side", "tools");
    }

    /** The latest notice, for about as long as it takes to read. */
    private static Node toast(Workspace workspace) {
        Label toast = Ui.withId(Ui.text("", "toast"), "notice");
        toast.setMouseTransparent(true);

        PauseTransition stay = new PauseTransition();
        stay.setOnFinished(event -> toast.setText(""));
        workspace.notices().subscribe((before, notice) -> {
            toast.setText(notice.text());
            toast.getStyleClass().remove("refusal");
            if (notice.refusal()) {
                toast.getStyleClass().add("refusal");
            }
            stay.stop();
            stay.setDuration(javafx.util.Duration.seconds(2.5 + notice.text().length() / 16.0));
            stay.play();
        });
        return Ui.shownWhen(toast, toast.textProperty().isNotEmpty());
    }
}
