package org.plpexplorer.ui.view;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.plpexplorer.io.read.Sample;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Ui;

/** The first screen: the samples, the ways to bring one's own data, and recent files. */
final class WelcomeView extends StackPane {

    WelcomeView(Controllers controllers, Actions actions, ObservableList<Path> recentFiles) {
        // Three abreast, and fewer in a narrow window or with large text.
        FlowPane samples = new FlowPane(12, 12);
        List<String> descriptions = Stream.concat(
                        Samples.all().stream().map(Sample::description),
                        Stream.of("Cases: what was best to pack on past trips, to advise on a new one"))
                .toList();
        List<Action> openers = actions.samples();
        for (int i = 0; i < openers.size(); i++) {
            samples.getChildren().add(tile(openers.get(i), descriptions.get(i)));
        }

        FlowPane links = Ui.flow();
        links.setHgap(Ui.WIDE);
        Runnable listRecent = () -> links.getChildren()
                .setAll(recentFiles.stream()
                        .map(file -> {
                            Hyperlink link = Ui.link(
                                    String.valueOf(file.getFileName()),
                                    () -> controllers.open().open(file));
                            Ui.tip(link, file.toString());
                            return link;
                        })
                        .toList());
        recentFiles.subscribe(listRecent);
        listRecent.run();
        VBox content = new VBox(
                22,
                new VBox(
                        Ui.TIGHT,
                        Ui.label("PLP Explorer", "hero"),
                        Ui.text(
                                "Learn what matters from examples, see why one choice beats another, and correct it by hand.",
                                "muted",
                                "lead")),
                Ui.section(
                        "Start with your own",
                        Ui.flow(
                                actions.open.button("Open a file…", Styles.ACCENT),
                                actions.paste.button("Paste cells"),
                                actions.model.newDomain.button("Build a tree by hand…"),
                                Ui.label("or drop a file on this window", "muted"))),
                Ui.section("Or try a sample", samples),
                Ui.shownWhen(Ui.section("Recent", links), Bindings.isNotEmpty(recentFiles)));
        content.setStyle("-fx-max-width: 88em; -fx-padding: 20 24;");
        content.setMaxHeight(USE_PREF_SIZE);
        ScrollPane scroll = Ui.scroll(new StackPane(content));
        scroll.setFitToHeight(true);
        content.setMinHeight(USE_PREF_SIZE);
        getChildren().add(scroll);
        // No tree is open yet, so the plain shortcut can only mean cells.
        setOnKeyPressed(event -> {
            if (event.isShortcutDown() && !event.isShiftDown() && event.getCode() == KeyCode.V) {
                event.consume();
                actions.paste.work().run();
            }
        });
    }

    private static Node tile(Action opener, String description) {
        Button tile = Ui.named(Ui.button("", null, opener.work(), "tile"), opener.name());
        VBox words = new VBox(Ui.TIGHT, Ui.label(opener.name(), "heading", "lead"), Ui.text(description, "muted"));
        words.setAlignment(Pos.CENTER_LEFT);
        HBox content = new HBox(12, Thumbnails.of(opener.name()), Ui.growing(Ui.wide(words)));
        content.setAlignment(Pos.CENTER_LEFT);
        tile.setGraphic(content);
        tile.setStyle("-fx-pref-width: 27em; -fx-pref-height: 7.6em; -fx-alignment: center-left; -fx-padding: 8 10;");
        content.prefWidthProperty().bind(tile.widthProperty().subtract(24));
        content.setMinWidth(0);
        return tile;
    }
}
