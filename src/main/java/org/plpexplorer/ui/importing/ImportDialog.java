package org.plpexplorer.ui.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.PrefLib;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Modal;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.Ui;

/** The import preview. Nothing that is open changes until the user confirms it. */
public final class ImportDialog {
    /** The endings of the files that it reads, for a file picker. */
    public static final FilePicker.Kind DATA = FilePicker.Kind.of(
            "Data", "csv", "tsv", "tab", "txt", "data", "dat", "xlsx", "xlsm", "xls", "gz", "arff", "soc", "soi", "toc",
            "toi", "cat");

    private static final double WIDTH = 1_180;
    private static final double HEIGHT = 760;

    private static final double LEAST_WIDTH = 1_120;
    private static final double LEAST_HEIGHT = 660;
    private static final double MARGIN = 40;

    /** Text is enlarged only while the screen is so many times as high, or there would be no room for the table. */
    private static final double LEAST_LINES = 45;

    private final ImportState state = new ImportState();
    private final Stage stage = new Stage();
    private final StackPane waiting = new StackPane();
    private final FilePicker picker;
    private final double textSize;

    private ImportDialog(Window owner, FilePicker picker, String name, boolean again, Consumer<Dataset> done) {
        this.picker = picker;

        Rectangle2D screen =
                Screen.getScreensForRectangle(owner.getX(), owner.getY(), owner.getWidth(), owner.getHeight()).stream()
                        .findFirst()
                        .orElse(Screen.getPrimary())
                        .getVisualBounds();
        textSize = Math.min(Theme.fontSize(owner.getScene()), screen.getHeight() / LEAST_LINES);
        BorderPane root = new BorderPane();
        root.setTop(top(name));
        root.setCenter(body());
        root.setBottom(footer(again ? "Apply" : "Open dataset", done));

        Ui.addSheet(root, ImportDialog.class, "importing.css");
        Scene scene = new Scene(root);
        Theme.style(scene, textSize);
        if (owner instanceof Stage main) {
            stage.getIcons().setAll(main.getIcons());
        }
        stage.initOwner(owner);
        stage.initModality(Modal.of(stage.showingProperty()));
        stage.setTitle((again ? "How to read " : "Open ") + name);
        stage.setScene(scene);
        stage.setWidth(Math.min(WIDTH * Math.max(1, textSize / Theme.BASE_FONT), screen.getWidth() - MARGIN));
        stage.setHeight(Math.min(HEIGHT * Math.max(1, textSize / Theme.BASE_FONT), screen.getHeight() - MARGIN));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);

        // GTK sometimes opens a window at its least size, so that size must be a good one too.
        stage.setMinWidth(Math.min(stage.getWidth(), LEAST_WIDTH));
        stage.setMinHeight(Math.min(stage.getHeight(), LEAST_HEIGHT));
        Dialogs.addUsualKeys(root, stage::close);
        stage.setOnHidden(event -> state.close());
        stage.show();
        // While the file loads, Cancel is the only control. With the focus there, Enter would close the preview.
        root.requestFocus();
    }

    /**
     * Previews a table, a PrefLib file, or a dataset's folder in the format of the paper's authors.
     *
     * @param picker asks for further files, such as one of pairs
     * @param done gets the dataset, unless the user cancels
     */
    public static void open(Window owner, FilePicker picker, Path file, Consumer<Dataset> done) {
        ImportDialog dialog = new ImportDialog(owner, picker, Input.nameOf(file), false, done);
        if (PrefLib.isOne(Input.nameOf(file))) {
            dialog.askForAttributes(file);
        } else {
            dialog.state.open((dialect, progress) -> Draft.open(file, dialect, progress), null);
        }
    }

    /** Previews cells that were copied from a spreadsheet. */
    public static void paste(Window owner, FilePicker picker, String clipboardText, Consumer<Dataset> done) {
        String name = "Pasted cells";
        new ImportDialog(owner, picker, name, false, done)
                .state.open(
                        (dialect, progress) -> Draft.of(
                                Sheet.read(Input.of(name, clipboardText), dialect.withCharset(UTF_8), progress)),
                        null);
    }

    /** Previews the table of a dataset that is open, as it is read now, starting at the column with a heading. */
    public static void again(Window owner, FilePicker picker, Draft draft, String heading, Consumer<Dataset> done) {
        new ImportDialog(owner, picker, draft.sheet().file(), true, done)
                .state.resume(draft, draft.sheet().table().indexOf(heading));
    }

    private void askForAttributes(Path file) {
        new Latest()
                .run(
                        progress -> {
                            Input input = Input.of(file);
                            return Map.entry(input, PrefLib.read(input));
                        },
                        read -> waiting.getChildren()
                                .setAll(Ui.emptyState(
                                        Feather.GRID,
                                        "Describe the alternatives",
                                        "%s ranked %s. A tree needs to know their attributes: choose a table with a row for each, and a column with their names or numbers."
                                                .formatted(
                                                        Words.count(
                                                                (double) read.getValue()
                                                                        .voters(),
                                                                "voter"),
                                                        Words.list(
                                                                read.getValue().alternatives())),
                                        Ui.button(
                                                "Choose the table…",
                                                Feather.FOLDER,
                                                () -> chooseAttributes(read.getKey()),
                                                Styles.ACCENT))),
                        state::refuse);
    }

    private void chooseAttributes(Input ballots) {
        picker.open(stage, "Choose the table of alternatives", List.of(DATA))
                .ifPresent(table -> state.open((dialect, progress) -> Draft.open(table, dialect, progress), ballots));
    }

    private Node top(String name) {
        FormatBar format = new FormatBar(state);
        Label title = Ui.label(name, "title");
        Label read = Ui.label("", "muted");
        state.onPlan(plan -> {
            Sheet sheet = plan.look().written().sheet();
            read.setText(Words.count(sheet.rows(), "row") + ", " + Words.count(sheet.width(), "column"));
        });
        Ui.shownWhen(Ui.rigid(read), state.plan.isNotNull());
        return Ui.styled(
                new VBox(
                        Ui.row(title, read, Ui.spacer(), Ui.rigid(Ui.ownHeight(new Deferred(format::summary)))),
                        format.choices()),
                "bar",
                "import-top");
    }

    private Node body() {
        Label problem = Ui.withId(Ui.notice("", "danger"), "import-problem");
        state.problem.subscribe(text -> problem.setText(text));
        ProgressIndicator spinner = Ui.shownWhen(new ProgressIndicator(), state.busy.and(state.plan.isNull()));
        Node failed = Ui.shownWhen(
                Ui.emptyState(
                        Feather.FILE_TEXT,
                        "This cannot be read as it is",
                        "Correct the file and open it again, or change how it is read, above."),
                state.plan
                        .isNull()
                        .and(state.problem.isNotEmpty())
                        .and(state.busy.not())
                        .and(Bindings.isEmpty(waiting.getChildren())));
        Ui.shownWhen(waiting, state.plan.isNull().and(state.busy.not()));
        // Deferred parts appear in the order in which they are made. Were the table first, it would fill this room
        // with rows for a moment.
        Node column = Ui.ownHeight(new Deferred(state.plan.isNotNull(), () -> new ColumnPane(state).node()));
        VBox table = new VBox(
                12,
                Ui.growing(new Deferred(state.plan.isNotNull(), () -> new PreviewTable(state, textSize).node())),
                column);

        StackPane middle = Ui.growing(new StackPane(table, failed, waiting, spinner));
        VBox left = Ui.growing(Ui.styled(new VBox(problem, middle), "import-body"));
        middle.setMinHeight(0);
        left.setMinSize(0, 0);
        Runnable choosePairs = () ->
                picker.open(stage, "Choose a file of pairs", List.of(DATA)).ifPresent(state::usePreferences);
        Deferred questions = new Deferred(
                state.plan.isNotNull(),
                () -> Ui.scroll(Ui.styled(
                        new VBox(new PreferencePane(state, choosePairs).node(), new NotesPane(state).node()), "page")));
        Node right = Ui.ems(Ui.styled(questions, "side", "side-right"), 25);
        HBox body = new HBox(left, right);
        body.setMinHeight(0);
        return body;
    }

    private Node footer(String confirm, Consumer<Dataset> done) {
        Label summary = Ui.label("");
        state.imported.subscribe(
                imported -> summary.setText(imported == null ? "" : Findings.contents(imported.dataset())));
        Label reason = Ui.fixed("", "muted");
        reason.textProperty().bind(state.whyNot);
        Button cancel = Ui.button("Cancel", null, stage::close);
        cancel.setCancelButton(true);
        Button open = Ui.withId(
                Ui.button(
                        confirm,
                        Feather.CHECK,
                        () -> {
                            Dataset dataset =
                                    requireNonNull(state.imported.get()).dataset();
                            stage.close();
                            done.accept(dataset);
                        },
                        Styles.ACCENT),
                "import-open");
        open.setDefaultButton(true);
        return Ui.styled(
                Ui.row(summary, Ui.spacer(), reason, cancel, Ui.guarded(open, state.whyNot)),
                "footer",
                "import-footer");
    }
}
