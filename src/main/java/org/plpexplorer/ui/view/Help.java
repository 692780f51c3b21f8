package org.plpexplorer.ui.view;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Poster;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** The dialogs of the Help menu. */
final class Help {
    private static final List<List<String>> ON_PAGES = List.of(
            List.of("Move through cards and values", "Arrow keys"),
            List.of("Fold or unfold", "Space"),
            List.of("What can be done here", "Enter"),
            List.of("Step through a comparison", "Left, Right"),
            List.of("Pan", "Drag, Page Up or Down"),
            List.of("Zoom", "Ctrl+scroll"),
            List.of("Answer the interview", "Left, Right, E, S"),
            List.of("Select a second row", "Ctrl+Down, Ctrl+Space"),
            List.of("Choose a case's solution as B", "B"));

    private Help() {}

    static void explain(Context context) {
        Palette palette = context.theme().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
        context.jobs()
                .run(
                        "Opening help",
                        progress -> SwingFXUtils.toFXImage(
                                PictureFormat.image(
                                        new Poster(
                                                Style.SIDEWAYS.layOut(
                                                        ModelFile.figure1()
                                                                .asTree()
                                                                .orElseThrow(),
                                                        Folding.NONE,
                                                        null),
                                                palette),
                                        2,
                                        progress),
                                null),
                        image -> {
                            ImageView figure = Ui.named(new ImageView(image), "A tree of preferences over cars");
                            figure.setPreserveRatio(true);
                            figure.setFitWidth(image.getWidth() / 2);
                            VBox words = Ui.column(
                                    Ui.text("What is a PLP-tree?", "title"),
                                    Ui.text(
                                            "A partial lexicographic preference tree says what matters to someone, in order. Each card is an attribute, with its values from best to worst."),
                                    Ui.text(
                                            "To compare two cars, start at the left. If they differ in BodyType, the one with the higher value wins, and nothing else matters. If they agree, follow that value to the next card. Two cars that reach the same square are equally good."),
                                    Ui.text(
                                            "What comes next, and which value is best, may depend on the path: among sedans Price decides, among minivans Make. Where one order of importance fits every path, the tree collapses into a short chain of tables."),
                                    Ui.text(
                                            "A forest is many trees that vote. Accuracy is the share of known comparisons that a model decides rightly. On a card, green and red show its right and wrong decisions, and a dashed border means that no example supports it."));
                            Dialogs.of(
                                            context.window(),
                                            "What is a PLP-tree?",
                                            new HBox(Ui.WIDE, Ui.ems(words, 30), figure),
                                            ButtonType.CLOSE)
                                    .show();
                        });
    }

    static void shortcuts(Window owner, List<Action> actions) {
        List<List<String>> lines = Stream.concat(
                        ON_PAGES.stream(),
                        actions.stream()
                                .filter(action -> !action.keys().isEmpty())
                                .map(action -> List.of(
                                        action.name(),
                                        KeyCombination.keyCombination(action.keys())
                                                .getDisplayText())))
                .toList();
        GridPane grid = new GridPane(Ui.WIDE, 5);
        int half = (lines.size() + 1) / 2;
        for (int i = 0; i < lines.size(); i++) {
            grid.add(Ui.text(lines.get(i).get(0)), i / half * 2, i % half);
            grid.add(Ui.fixed(lines.get(i).get(1), "badge"), i / half * 2 + 1, i % half);
        }
        ScrollPane scroll = Ui.scroll(grid);
        scroll.setMaxHeight(owner.getHeight() * 0.72);
        Dialogs.of(owner, "Keyboard shortcuts", scroll, ButtonType.CLOSE).show();
        Platform.runLater(scroll::requestFocus);
    }

    static void about(Window owner) {
        Dialogs.tell(
                owner,
                "PLP Explorer " + Version.NUMBER,
                "The trees and forests follow Xudong Liu and Miroslaw Truszczynski, \"Learning Partial Lexicographic Preference Trees and Forests over Multi-Valued Attributes\", GCAI 2016.\n\n"
                        + "Case-based reasoning follows Eyke Hüllermeier and Patrice Schlegel, \"Preference-based CBR: First Steps Toward a Methodological Framework\", ICCBR 2011.\n\nPLP Explorer never uses the network.");
    }
}
