package org.plpexplorer.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.io.report.ReportRows;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.chart.ChartView;

/** Times what a user does in the real window, and how long each step holds the JavaFX thread. It needs a display.
 * With the argument {@code memory} it also looks for leaks. */
public final class WindowBench {
    private static final int ROUNDS = 100;

    private final Puppet app;
    private final Map<String, List<String>> table = new LinkedHashMap<>();

    private WindowBench(Puppet app) {
        this.app = app;
    }

    public static void main(String[] arguments) throws IOException {
        try (Puppet app = new Puppet(1280, 720)) {
            WindowBench bench = new WindowBench(app);
            Puppet.pause(3_000);
            for (int[] size : new int[][] {{2_000, 6}, {20_000, 12}, {2_000, 200}}) {
                Path file = GeneratedTable.write(app.folder.resolve("offers.csv"), size[0], size[1]);
                // A week later the first 100 rows are gone.
                List<String> lines = new ArrayList<>(Files.readAllLines(file));
                lines.subList(1, 101).clear();
                Files.write(app.folder.resolve(Puppet.TO_OPEN), lines);
                bench.journey(file);
                bench.study(GeneratedTable.writeStudy(app.folder.resolve("study.csv"), size[0] / 10));
                bench.cases();
            }
            System.out.println(
                    "| Step | 2,000 rows of 6, first use: ms (thread held) | 20,000 rows of 12 | 2,000 rows of 200 |\n|---|--:|--:|--:|");
            bench.table.forEach(
                    (step, cells) -> System.out.println("| " + step + " | " + String.join(" | ", cells) + " |"));

            if (List.of(arguments).contains("memory")) {
                bench.memory(GeneratedTable.write(app.folder.resolve("offers.csv"), 2_000, 6));
            }
        }
    }

    private void time(String step, Runnable work) {
        System.err.println(step);
        Puppet.pause(300);
        app.longestWait.set(0);
        double seconds = Stopwatch.once(work);
        Puppet.pause(200);
        table.computeIfAbsent(step, name -> new ArrayList<>())
                .add("%,.0f (%,.0f)".formatted(1e3 * seconds, app.longestWait.get() / 1e6));
    }

    /** A page that is out of sight still has the last table's words, which would be taken for the new answer. */
    private void blank(String... phrases) {
        Puppet.run(() -> app.stage.getScene().getRoot().lookupAll(".label").forEach(node -> {
            if (node instanceof Label label
                    && !label.textProperty().isBound()
                    && label.getText() != null
                    && Stream.of(phrases).anyMatch(label.getText()::contains)) {
                label.setText("");
            }
        }));
    }

    private void preview(Path file) {
        Puppet.run(() -> app.controllers.open().open(file));
        Puppet.press("Higher is better");
    }

    private static void confirm() {
        Puppet.press("Open dataset");
        Puppet.await(() -> Window.getWindows().size() == 1);
        Puppet.awaitText("Offer 1");
        Puppet.awaitText("comparisons");
    }

    private void journey(Path file) {
        time("Preview a CSV file", () -> preview(file));
        time("Open it", WindowBench::confirm);
        time("Filter the rows", () -> {
            Puppet.run(() -> Puppet.first(TextField.class).orElseThrow().setText("offer 77"));
            Puppet.awaitText(" rows");
        });
        time("Show the Learn page", () -> app.show(Page.LEARN));
        time("Learn the compact tree, with cross-validation", () -> {
            app.learn(Settings.DEFAULT);
            app.drawing();
        });
        time("Size against accuracy, until the first point", () -> {
            Puppet.press("Size against accuracy");
            Puppet.await(() ->
                    Puppet.first(ChartView.class).flatMap(ChartView::figure).isPresent());
            app.awaitJobs();
        });
        Puppet.press("Size against accuracy");
        time("Edit: new drawing, class, accuracy, fixed and broken", app::editRoot);
        time("Suggest an edit", () -> {
            Puppet.press("Suggest an edit");
            Puppet.awaitText("more examples");
        });
        time("Compare", () -> {
            app.show(Page.COMPARE);
            app.drawing();
        });
        time("I disagree, and its edits", () -> {
            Puppet.press("I disagree: B is better");
            Puppet.awaitText("What decides for you?");
        });
        Puppet.run(app.workspace::undo);
        time("Rank", () -> {
            app.show(Page.RANKING);
            Puppet.await(() -> rankedRows() > 0);
        });
        int all = Puppet.read(WindowBench::rankedRows);
        time("Set a must-have", () -> {
            Puppet.run(() -> app.controllers
                    .data()
                    .require(
                            "Feature 2",
                            List.of(new MustHave("Feature 2", MustHave.Relation.AT_MOST, List.of("7000")))));
            Puppet.await(() -> rankedRows() > 0 && rankedRows() < all);
        });
        exports();
        forests();
        interviewAndEdit();
        time("A learning curve of three learners", () -> {
            app.show(Page.EXPERIMENTS);
            Puppet.press("Run");
            app.awaitJobs();
        });
        blank("Choose a line", "Which do you prefer?", "What it prefers");
        dialogs();
        time(
                "Switch to dark, and back",
                () -> twice(() -> app.context
                        .theme()
                        .darkProperty()
                        .set(!app.context.theme().darkProperty().get())));
        time(
                "Enlarge the text, and back",
                () -> twice(() -> app.context
                        .theme()
                        .textScaleProperty()
                        .set(2.25 - app.context.theme().textScaleProperty().get())));

        time("Save the project", () -> {
            Puppet.run(app.controllers.project()::save);
            Puppet.await(() -> !app.workspace.unsaved());
        });
        app.closeProject();
        time("Open the project", () -> {
            Puppet.run(() -> app.controllers.open().open(app.folder.resolve("saved.plp")));
            app.awaitJobs();
        });
        app.closeProject();
    }

    private static int rankedRows() {
        return Puppet.first(TableView.class).map(rows -> rows.getItems().size()).orElse(0);
    }

    private void interviewAndEdit() {
        time("The interview's first question", () -> {
            app.show(Page.INTERVIEW);
            Puppet.press("Start the questions");
            Puppet.awaitText("Which do you prefer?");
        });
        for (int answer = 1; answer <= 6; answer++) {
            String count = Words.count(answer, "answer");
            Runnable answering = () -> {
                Puppet.run(() -> app.controllers.interview().answer(Verdict.BETTER, ""));
                Puppet.awaitText(count);
            };
            if (answer == 6) {
                Puppet.pause(1_500);
                time("Its next question, after two seconds of thought", answering);
            } else {
                answering.run();
                app.awaitJobs();
            }
        }
        Puppet.press("Add a person…");
        Puppet.press("Add a person");
        Puppet.press("Start the questions");
        Puppet.awaitText("No answers yet");
        Puppet.run(() -> app.controllers.interview().answer(Verdict.WORSE, ""));
        Puppet.awaitText("1 answer");
        time("Two people together", () -> {
            Puppet.press("Together");
            Puppet.awaitText("Where you differ");
        });
        Puppet.press("Me");
        app.show(Page.DATA);
        time("Edit a cell", () -> {
            Puppet.run(() ->
                    app.controllers.table().edit(table -> table.setting(new int[] {0}, "Name", "Renamed offer")));
            app.awaitJobs();
            Puppet.awaitFrame();
        });
        time("Update from a file", () -> {
            Puppet.run(app.controllers.table()::chooseUpdate);
            Puppet.press("Update");
            app.awaitJobs();
            Puppet.awaitFrame();
        });
    }

    private void study(Path file) {
        time("Open a study of a tenth as many people, and learn them, with the test", () -> {
            Puppet.run(() -> app.controllers.open().open(file));
            Puppet.press("Open dataset");
            Puppet.awaitText(" segments");
            app.awaitJobs();
        });
        for (String part : List.of("Priorities", "Each person", "Shares", "Segments")) {
            time("People: " + part, () -> {
                Puppet.press(part);
                Puppet.awaitFrame();
            });
        }
        app.closeProject();
    }

    private void cases() {
        time("Open the sample of cases, and recommend", () -> {
            Puppet.press("What to pack");
            Puppet.awaitText("This one is better");
        });
        app.closeProject();
    }

    private static void twice(Runnable change) {
        for (int turn = 0; turn < 2; turn++) {
            Puppet.run(change);
            Puppet.awaitFrame();
        }
    }

    private void dialogs() {
        for (String entry : List.of(
                "Attributes and values…",
                "Export report…",
                "Open cases…",
                "What is a PLP-tree?",
                "Keyboard shortcuts")) {
            time("Show " + entry.replace("…", ""), () -> {
                app.menu(entry);
                Puppet.await(() -> Window.getWindows().size() == 2);
                Puppet.awaitFrame();
            });
            Puppet.run(() -> {
                Window dialog = Window.getWindows().get(1);
                dialog.fireEvent(new WindowEvent(dialog, WindowEvent.WINDOW_CLOSE_REQUEST));
            });
        }
    }

    private void exports() {
        app.show(Page.MODEL);
        for (PictureFormat format : PictureFormat.values()) {
            time("Export " + format, () -> {
                Puppet.press("Export");
                Puppet.press(format.name());
                Puppet.press("Save…");
                app.awaitJobs();
            });
        }
        time("Export the report", () -> {
            Puppet.run(() -> app.controllers.export().report(ReportRows.ALL, app.workspace.recentMatchups()));
            app.awaitJobs();
        });
    }

    private void forests() {
        time(
                "Learn exact CICP, with cross-validation",
                () -> app.learn(Settings.of(Shape.CICP, Settings.Method.EXACT)));
        time(
                "Learn a boosted forest, with cross-validation",
                () -> app.learn(Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 0)));
        time("Learn 5,000 greedy trees, with cross-validation", () -> {
            app.learn(Settings.of(Shape.CICP, Settings.Method.GREEDY).asForest(Settings.Ensemble.BAGGED, 0));
            Puppet.awaitForestPictures();
        });
        time("The parts of its lead on a pair", () -> {
            app.show(Page.COMPARE);
            Puppet.awaitText("Choose a line");
        });
    }

    private void memory(Path file) {
        for (int round = 1; round <= ROUNDS; round++) {
            preview(file);
            confirm();
            app.learn(Settings.of(Shape.CICP, Settings.Method.GREEDY));
            app.drawing();
            for (Page page : Page.values()) {
                app.show(page);
                Puppet.awaitFrame();
            }
            app.closeProject();
            if (round == 10 || round % 50 == 0) {
                Puppet.pause(500);
                System.gc();
                System.out.printf(
                        "Heap after %d rounds of open, learn and close: %.1f MB%n",
                        round,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
            }
        }
    }
}
