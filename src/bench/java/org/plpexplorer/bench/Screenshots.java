package org.plpexplorer.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.embed.swing.SwingFXUtils;
import javax.imageio.ImageIO;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.controller.InterviewController;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.TreePane;

/** Takes the pictures in docs/images from the real window. It needs a display. */
public final class Screenshots {
    private final Puppet app;

    private Screenshots(Puppet app) {
        this.app = app;
    }

    public static void main(String[] arguments) throws IOException {
        try (Puppet app = new Puppet(1280, 720)) {
            new Screenshots(app).takeAll();
        }
    }

    private void takeAll() throws IOException {
        app.open("cars");
        app.show(Page.COMPARE);
        app.drawing();
        take("compare");

        app.closeProject();
        takeRule();

        app.closeProject();
        app.open("auto-mpg");
        take("data");
        app.learn(Settings.DEFAULT);
        app.drawing();
        take("collapsed");

        app.show(Page.LEARN);
        Puppet.press("One of the paper's trees");
        take("learn");
        app.learn(Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 0));
        Puppet.awaitForestPictures();
        Puppet.run(() -> app.context.theme().darkProperty().set(true));
        take("forest");
        Puppet.run(() -> app.context.theme().darkProperty().set(false));
        app.learn(Settings.of(Shape.CICP, Settings.Method.GREEDY));
        TreePane pane = app.drawing();
        Puppet.run(() -> pane.display()
                .select(pane.canvas().picture().orElseThrow().boxes().get(1).address()));
        take("tree");
        app.show(Page.EXPERIMENTS);
        Puppet.press("Run");
        app.awaitJobs();
        take("experiments");
        app.closeProject();
        takeInterview();
        app.closeProject();
        app.open("crackers");
        Puppet.awaitText(" segments");
        take("people");
        app.closeProject();
        Puppet.press("What to pack");
        Puppet.awaitText("This one is better");
        take("cases");
    }

    private void takeInterview() throws IOException {
        Puppet.press("Buying a used car");
        Puppet.press("Start the questions");
        Domain domain =
                Puppet.read(() -> app.workspace.focus().dataset().orElseThrow().domain());
        answerBy(rule(domain), 9);
        take("interview");
        app.show(Page.RANKING);
        take("ranking");
        app.show(Page.INTERVIEW);
        Puppet.run(() -> {
            DatasetItem data = app.workspace.focus().data().orElseThrow();
            app.workspace.commit(
                    "Add Partner",
                    data.with(data.dataset().withParty(data.dataset().party().joinedBy(Wishes.of("Partner")))));
        });
        Puppet.press("Start the questions");
        answerBy(
                Tree.chain(
                        domain,
                        List.of(
                                favouring(domain, "Gearbox", "Automatic"),
                                NumberRule.AT_MOST.at(domain.indexOf("Price"), 12_000),
                                LocalPreference.byNumber(domain.indexOf("Mileage"), true))),
                9);
        Puppet.press("Together");
        take("together");
    }

    private void answerBy(Tree taste, int questions) {
        for (int asked = 0; asked < questions; asked++) {
            Puppet.pause(700);
            Puppet.run(() -> {
                InterviewController interview = app.controllers.interview();
                Prompt pair = interview
                        .round()
                        .getValue()
                        .orElseThrow()
                        .interview()
                        .question()
                        .orElseThrow();
                Comparison why = taste.compare(pair.first(), pair.second());
                interview.answer(
                        why.verdict(),
                        why.divergence()
                                .map(turn ->
                                        taste.domain().get(turn.attribute()).name())
                                .orElse(""));
            });
            app.awaitJobs();
        }
    }

    private static Tree rule(Domain domain) {
        int price = domain.indexOf("Price");
        return Tree.chain(
                domain,
                List.of(
                        favouring(domain, "Fuel", "Petrol", "Hybrid"),
                        NumberRule.AT_MOST.at(price, 13_000),
                        favouring(domain, "Make", "Honda", "Toyota"),
                        LocalPreference.byNumber(price, true)));
    }

    private void takeRule() throws IOException {
        Dataset cars = Draft.open(Path.of("src/test/resources/buyer/cars.csv"), Dialect.GUESS, Progress.NONE)
                .build(Progress.NONE)
                .dataset();
        int price = cars.domain().indexOf("Price");
        Tree rule = rule(cars.domain());
        Puppet.run(() -> app.controllers.open().addWithData("Open", new ModelItem(0, 0, "My rule", rule, null), cars));
        TreePane pane = app.drawing();
        Puppet.run(() -> pane.display().select(new NodeAddress.Tabled(price, 0)));
        take("rule");
    }

    private static LocalPreference favouring(Domain domain, String name, String... best) {
        int attribute = domain.indexOf(name);
        List<String> values = domain.get(attribute).values();
        return LocalPreference.ranking(
                attribute,
                new double[0],
                values.size(),
                value -> value != Groups.REST && List.of(best).contains(values.get(value)) ? 0 : 1);
    }

    private void take(String name) throws IOException {
        Puppet.pause(1_200);
        BufferedImage image =
                Puppet.read(() -> SwingFXUtils.fromFXImage(app.stage.getScene().snapshot(null), null));
        ImageIO.write(
                image,
                "png",
                Files.createDirectories(Path.of("docs", "images"))
                        .resolve(name + ".png")
                        .toFile());
    }
}
