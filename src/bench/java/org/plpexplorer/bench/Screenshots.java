package org.plpexplorer.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.ButtonBase;
import javax.imageio.ImageIO;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;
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
        app.show(Page.RANKING);
        take("ranking");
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
        app.show(Page.INTERVIEW);
        for (int answer = 1; answer <= 5; answer++) {
            Puppet.pause(700);
            Puppet.run(() -> ((ButtonBase) app.stage.getScene().lookup("#card-first")).fire());
        }
        take("interview");

        app.closeProject();
        Puppet.press("What to pack");
        Puppet.awaitText("This one is better");
        take("cases");
    }

    private void takeRule() throws IOException {
        Dataset cars = Draft.open(Path.of("src/test/resources/buyer/cars.csv"), Dialect.GUESS, Progress.NONE)
                .build(Progress.NONE)
                .dataset();
        Domain domain = cars.domain();
        int price = domain.indexOf("Price");
        Tree rule = Tree.chain(
                domain,
                List.of(
                        favouring(domain, "Fuel", "Petrol", "Hybrid"),
                        NumberRule.AT_MOST.at(price, 13_000),
                        favouring(domain, "Make", "Honda", "Toyota"),
                        LocalPreference.byNumber(price, true)));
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
