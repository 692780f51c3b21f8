package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.state.TreeDisplay;

/** A tree of a tie, a limit, a tie and a plain number: ranking a million rows, and dragging its cut on 20,000. It needs a display. */
public final class RuleBench {
    private static final NodeAddress.Tabled LIMIT = new NodeAddress.Tabled(1, 0);

    private RuleBench() {}

    public static void main(String[] arguments) throws IOException {
        try (Puppet app = new Puppet(1280, 720)) {
            rank(app.folder);
            drag(app);
        }
    }

    private static Dataset offers(Path folder, int rows) {
        Draft draft =
                Draft.open(GeneratedTable.write(folder.resolve(rows + ".csv"), rows, 10), Dialect.GUESS, Progress.NONE);
        return draft.withRole(draft.sheet().width() - 1, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(Progress.NONE)
                .dataset();
    }

    private static Tree rule(Domain domain) {
        return Tree.chain(
                domain,
                List.of(
                        LocalPreference.ranking(
                                0, new double[0], 5, value -> value == 0 || value == Groups.REST ? 1 : 0),
                        NumberRule.AT_MOST.at(1, 7_000),
                        LocalPreference.ranking(2, new double[0], 5, value -> value == 0 || value == 1 ? 0 : 1),
                        LocalPreference.byNumber(1, true)));
    }

    /** The generated prices repeat, so the second run has a number of its own in each row, which is the most work. */
    private static void rank(Path folder) {
        Outcomes rows = offers(folder, 1_000_000).outcomes();
        Domain domain = rows.domain();
        double[][] numbers = IntStream.range(0, domain.size())
                .mapToObj(a -> a == 1
                        ? new SplittableRandom(1)
                                .doubles(rows.size(), 1_000, 10_000)
                                .toArray()
                        : rows.copyOfNumbers(a))
                .toArray(double[][]::new);
        Outcomes distinct = new Outcomes(
                domain,
                IntStream.range(0, domain.size()).mapToObj(rows::copyOfValues).toArray(short[][]::new),
                numbers);
        for (Outcomes outcomes : List.of(rows, distinct)) {
            Runnable ranking = () -> Ranking.of(rule(domain), outcomes, row -> true, Progress.NONE);
            System.out.printf(
                    "Ranking a million rows with %s prices: first %.2f s, then a median of %.2f s%n",
                    outcomes == rows ? "9,000" : "a million", Stopwatch.once(ranking), Stopwatch.median(5, ranking));
        }
    }

    /** The cut moves in every frame, as under a quick hand. What counts is how often the picture and the accuracy follow. */
    private static void drag(Puppet app) {
        Dataset offers = offers(app.folder, 20_000);
        Puppet.run(() -> app.controllers
                .open()
                .addWithData("Open", new ModelItem(0, 0, "Rule", rule(offers.domain()), null), offers));
        TreeDisplay display = app.drawing().display();
        app.awaitScore();
        AtomicInteger pictures = new AtomicInteger();
        AtomicInteger scores = new AtomicInteger();
        AtomicInteger frames = new AtomicInteger();
        Puppet.run(() -> {
            display.select(LIMIT);
            display.shown().subscribe((before, now) -> pictures.incrementAndGet());
            app.context.scoreboard().scores().subscribe((before, now) -> scores.addAndGet(now.isEmpty() ? 0 : 1));
        });
        AnimationTimer hand = new AnimationTimer() {
            @Override
            public void handle(long now) {
                app.controllers
                        .edit()
                        .dragLimits(
                                Marks.Selection.of(LIMIT),
                                List.of(2_000.0 + frames.incrementAndGet() * 50 % 7_000),
                                false);
            }
        };
        for (int run = 1; run <= 3; run++) {
            Stream.of(pictures, scores, frames).forEach(count -> count.set(0));
            Puppet.run(hand::start);
            double seconds = Stopwatch.once(() -> Puppet.pause(4_000));
            Puppet.run(hand::stop);
            System.out.printf(
                    "Dragging a cut on 20,000 rows, run %d: %.0f frames, %.0f new pictures and %.0f new accuracies a second%n",
                    run, frames.get() / seconds, pictures.get() / seconds, scores.get() / seconds);
        }
    }
}
