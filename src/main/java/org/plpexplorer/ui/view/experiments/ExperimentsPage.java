package org.plpexplorer.ui.view.experiments;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.figure.Exhibit;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.figure.Result;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.ExperimentController;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.PageView;

/** Curves and tables that compare learners. */
public final class ExperimentsPage extends PageView {
    private static final Duration BETWEEN_LOOKS = Duration.millis(100);

    private final ExperimentController actions;
    private final ExperimentForm form;
    private final ReadingsView readings;
    private final Node side;
    private final Timeline looks = new Timeline(new KeyFrame(BETWEEN_LOOKS, event -> look()));

    /** What was in focus when the running experiment began. Choosing another result turns away from it. */
    private Optional<Integer> focusAtStart = Optional.empty();

    private @Nullable Result shown;

    public ExperimentsPage(Context context, Controllers controllers) {
        super(Page.EXPERIMENTS, context, controllers);
        Ui.addSheet(this, ExperimentsPage.class, "experiments.css");
        actions = controllers.experiments();
        form = new ExperimentForm(
                workspace, () -> controllers.learn().recipeProperty().get().settings());
        readings = new ReadingsView(context, controllers.export(), actions);
        // One button for both, so that it keeps the keyboard's focus.
        Button button = Ui.wide(Ui.withId(Ui.button("", null, this::runOrStop, Styles.ACCENT), "run"));
        ObservableValue<Boolean> idle = actions.running().map(Optional::isEmpty);
        button.textProperty().bind(idle.map(yes -> yes ? "Run" : "Stop and keep what is done"));
        button.graphicProperty().bind(idle.map(yes -> new FontIcon(yes ? Feather.PLAY : Feather.SQUARE)));
        Node top = Ui.guarded(button, idle.flatMap(yes -> yes ? form.whyNot() : new SimpleStringProperty("")));
        side = new VBox(Ui.styled(top, "side", "run-bar"), Ui.growing(sidePanel(21.5, form)));
        looks.setCycleCount(Animation.INDEFINITE);
        focus.subscribe(now -> {
            form.follow();
            update();
        });
        actions.running().subscribe((before, now) -> update());
        // Only when it is chosen: a result that is merely still in sight must not untick the dataset in focus.
        focus.map(now -> now.item()
                        .filter(ResultItem.class::isInstance)
                        .map(ResultItem.class::cast)
                        .map(ResultItem::result))
                .subscribe(chosen -> chosen.filter(Readings.class::isInstance)
                        .map(Readings.class::cast)
                        .ifPresent(form::adoptData));
    }

    /** Asks for a clone of the authors' datasets, and reproduces the paper from it. */
    public static void reproduce(Context context, Controllers controllers) {
        PaperDialog.show(context, controllers);
    }

    @Override
    public boolean export() {
        if (getCenter() instanceof ExhibitsView exhibits) {
            exhibits.export();
        } else if (getCenter() instanceof ReadingsView view) {
            view.export();
        } else {
            workspace.refuse("Run an experiment first.");
        }
        return true;
    }

    private void runOrStop() {
        if (actions.running().getValue().isPresent()) {
            actions.stop();
            return;
        }
        focusAtStart = workspace.focus().item().map(Item::id);
        actions.run(form.experiment(), form.subjects());
    }

    private void look() {
        actions.running()
                .getValue()
                .flatMap(ExperimentController.Running::started)
                .ifPresent(readings::watch);
    }

    private void update() {
        Optional<ResultItem> chosen =
                workspace.focus().item().filter(ResultItem.class::isInstance).map(ResultItem.class::cast);
        boolean watch = actions.running().getValue().isPresent()
                && (chosen.isEmpty() || chosen.map(Item::id).equals(focusAtStart));
        boolean hasData = workspace.focus().data().isPresent();
        if (watch) {
            shown = null;
            setCenter(readings);
            // The first look comes early.
            looks.playFrom(BETWEEN_LOOKS.multiply(0.6));
        } else {
            looks.stop();
            chosen.map(ResultItem::result).or(this::lastReadings).ifPresentOrElse(this::show, () -> {
                shown = null;
                setCenter(hasData ? nothingYet() : nothingOpen());
            });
        }
        setRight(hasData && !(getCenter() instanceof ExhibitsView) ? side : null);
    }

    /** With no result chosen, the page stays on the readings that it has, or else shows the latest. */
    private Optional<Result> lastReadings() {
        List<Result> all = workspace.project().all(ResultItem.class).stream()
                .map(ResultItem::result)
                .filter(Readings.class::isInstance)
                .toList();
        return all.stream()
                .filter(result -> result == shown)
                .findFirst()
                .or(() -> all.stream().reduce((earlier, later) -> later));
    }

    private void show(Result result) {
        if (result == shown) {
            return;
        }
        shown = result;
        Node back = Ui.shownWhen(
                Ui.button(
                        "New experiment",
                        Feather.PLUS,
                        () -> workspace.focus().data().ifPresent(data -> workspace.choose(data.id()))),
                focus.map(now -> now.data().isPresent()));
        if (result instanceof Readings measured) {
            readings.show(measured);
            form.adopt(measured.experiment());
            setCenter(readings);
        } else if (result instanceof FigureResult one) {
            setCenter(
                    new ExhibitsView(context, controllers.export(), List.of(one.figure(), one.raw()), List.of(), back));
        } else if (result instanceof Reproduction paper) {
            List<Exhibit> all = new ArrayList<>(paper.tables());
            all.addAll(paper.figures());
            all.add(paper.raw());
            Node save = Ui.button(
                    "Save page and CSVs…",
                    Feather.FILE_TEXT,
                    () -> controllers.export().reproduction(paper),
                    Styles.ACCENT);
            setCenter(new ExhibitsView(context, controllers.export(), all, paper.notes(), save, back));
        }
    }

    private Node nothingYet() {
        return Ui.emptyState(
                Feather.TRENDING_UP,
                "No experiment yet",
                "Press Run to see how accuracy grows with the number of examples. With several datasets ticked, the learners are also ranked.",
                reproduceButton());
    }

    private Node nothingOpen() {
        return Ui.emptyState(
                Feather.DATABASE,
                "No data yet",
                "Open a table to compare learners on, or run the paper's own experiments.",
                Ui.button("Open a file…", Feather.FOLDER, controllers.open()::chooseFile, Styles.ACCENT),
                reproduceButton());
    }

    private Node reproduceButton() {
        return Ui.button("Reproduce the paper…", Feather.BOOK_OPEN, () -> reproduce(context, controllers));
    }
}
