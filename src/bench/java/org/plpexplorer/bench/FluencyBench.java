package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.chart.ChartView;
import org.plpexplorer.ui.view.parts.TreePane;

/** How fluent the real window is: edits and curves on Car Evaluation, a huge tree, and a million rows. It needs a display. */
public final class FluencyBench {
    private final Puppet app;

    private FluencyBench(Puppet app) {
        this.app = app;
    }

    public static void main(String[] arguments) throws IOException {
        try (Puppet app = new Puppet(1280, 720)) {
            FluencyBench bench = new FluencyBench(app);
            Puppet.pause(3_000);
            Dataset cars = new Dataset("Car Evaluation", Source.NONE, Reference.table("CE"));
            Puppet.run(() -> app.workspace.add("Open", id -> new DatasetItem(id, cars)));
            bench.editing();
            bench.curve();
            app.closeProject();
            bench.panning();
            app.closeProject();
            bench.millionRows();
        }
    }

    private void editing() {
        for (Settings settings : List.of(Settings.DEFAULT, Settings.of(Shape.CICP, Settings.Method.GREEDY))) {
            app.learn(settings);
            app.drawing();
            double[] seconds = DoubleStream.generate(() -> {
                        Puppet.pause(400);
                        return Stopwatch.once(app::editRoot);
                    })
                    .limit(15)
                    .sorted()
                    .toArray();
            System.out.printf(
                    "An edit of the %s of Car Evaluation: median %.0f ms, slowest %.0f ms%n",
                    settings.title(), 1e3 * Stopwatch.median(seconds), 1e3 * seconds[14]);
        }
    }

    private void curve() {
        app.show(Page.EXPERIMENTS);
        Puppet.press("Exact UIUP");
        Puppet.run(() -> Puppet.visible()
                .filter(node -> node instanceof MenuButton button && "Add a learner".equals(button.getText()))
                .forEach(button -> ((Menu) ((MenuButton) button).getItems().get(0))
                        .getItems()
                        .get(1)
                        .fire()));
        for (int run = 1; run <= 2; run++) {
            Puppet.pause(1_000);
            Optional<Figure> before = Puppet.read(FluencyBench::figure);
            app.longestWait.set(0);
            double first = Stopwatch.once(() -> {
                Puppet.press("Run");
                Puppet.await(() -> figure().filter(now -> now != before.orElse(null)
                                && now.series().stream()
                                        .anyMatch(series -> !series.points().isEmpty()))
                        .isPresent());
            });
            double all = first + Stopwatch.once(app::awaitJobs);
            System.out.printf(
                    "Curve of %d learners, run %d: first points %.2f s, all %.2f s, thread held %.0f ms%n",
                    Puppet.read(FluencyBench::figure).orElseThrow().series().size(),
                    run,
                    first,
                    all,
                    app.longestWait.get() / 1e6);
        }
    }

    private static Optional<Figure> figure() {
        return Puppet.first(ChartView.class).flatMap(ChartView::figure);
    }

    private void panning() {
        Domain domain = new Domain(IntStream.range(0, 8)
                .mapToObj(a -> Attribute.of("Attribute " + a, "low", "medium", "high", "very high"))
                .toList());
        Tree tree = Tree.chain(
                        domain,
                        IntStream.range(0, 8)
                                .mapToObj(a -> Fixtures.preference(a, Order.natural(4)))
                                .toList())
                .expanded();
        Puppet.run(() -> app.controllers
                .open()
                .addWithData("Open", new ModelItem(0, 0, "Huge", tree, null), Dataset.empty("Huge", domain)));
        TreePane pane = app.drawing();
        double unfolding = Stopwatch.once(() -> {
            Puppet.run(pane::unfoldAll);
            Puppet.await(() -> pane.canvas().picture().orElseThrow().boxes().size() > 80_000);
        });
        System.out.printf("Unfolding %,d nodes: %.0f ms%n", tree.size(), 1e3 * unfolding);
        for (int steps : new int[] {0, -4, -6}) {
            Puppet.run(() -> pane.canvas().zoomBy(steps));
            String zoom = Puppet.read(() -> ((Button) Puppet.visible()
                            .filter(node -> "Actual size".equals(node.getAccessibleText()))
                            .findFirst()
                            .orElseThrow())
                    .getText());
            System.out.printf(
                    "Panning at %s: %.0f frames a second%n",
                    zoom,
                    framesWhileScrolling(pane.canvas().getChildrenUnmodifiable().get(0), -40));
        }
    }

    private void millionRows() {
        Path file = GeneratedTable.write(app.folder.resolve("million.csv"), 1_000_000, 10);
        double seconds = Stopwatch.once(() -> {
            Puppet.run(() -> app.controllers.open().open(file));
            Puppet.press("Higher is better");
            Puppet.press("Open dataset");
            Puppet.await(() -> Window.getWindows().size() == 1
                    && Puppet.first(TableView.class)
                            .filter(table -> table.getItems().size() == 1_000_000)
                            .isPresent());
        });
        Puppet.pause(500);
        double frames = framesWhileScrolling(
                Puppet.read(() -> Puppet.first(TableView.class).orElseThrow().lookup(".virtual-flow")), 0);
        System.out.printf(
                "A million rows of 12 columns, from the file through the preview to the Data page: %.1f s; scrolling: %.0f frames a second%n",
                seconds, frames);
    }

    private static double framesWhileScrolling(javafx.scene.Node target, double sideways) {
        AtomicInteger frames = new AtomicInteger();
        AnimationTimer scrolling = new AnimationTimer() {
            @Override
            public void handle(long now) {
                frames.incrementAndGet();
                target.fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        0,
                        0,
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        sideways,
                        -37,
                        0,
                        0,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null));
            }
        };
        Puppet.run(scrolling::start);
        double seconds = Stopwatch.once(() -> Puppet.pause(4_000));
        Puppet.run(scrolling::stop);
        return frames.get() / seconds;
    }
}
