package org.plpexplorer.ui.view.parts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.embed.swing.SwingFXUtils;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Poster;
import org.plpexplorer.drawing.Trail;
import org.plpexplorer.drawing.TreePicture;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Matchup;
import org.plpexplorer.ui.state.ShownTree;

/** Exports a tree's picture: all of it or what is unfolded, never just what is on screen. */
final class ExportDialog {
    private static final List<Integer> SCALES = List.of(1, 2, 3, 4);
    private static final double PREVIEW_WIDTH = 400;
    private static final double PREVIEW_HEIGHT = 330;
    private static final int MOST_BOXES_PREVIEWED = 4_000;

    /** A tree of up to so many cards is exported whole by default, even if the window has folded it. */
    private static final int SMALL_TREE = 20;

    private final Context context;
    private final ExportController exports;
    private final ShownTree shown;
    private final Optional<Trail> trail;
    private final Latest layout = new Latest();
    private final ObjectProperty<Boolean> whole = new SimpleObjectProperty<>(false);
    private final ObjectProperty<PictureFormat> format = new SimpleObjectProperty<>(PictureFormat.PNG);
    private final ObjectProperty<Integer> scale = new SimpleObjectProperty<>(2);
    private final CheckBox paths = new CheckBox("Mark the compared paths");
    private final CheckBox evidence = new CheckBox("Show the evidence");
    private final CheckBox dark = new CheckBox("Dark background");
    private final ImageView preview = new ImageView();
    private final Label size = Ui.text("", "muted", "fine");
    private final Label problem = Ui.notice("", "warning");
    private final ObjectProperty<Optional<Poster>> poster = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty tooManyPixels = new SimpleBooleanProperty();

    private record Made(Poster poster, @Nullable Image thumbnail) {}

    ExportDialog(Context context, ExportController exports, ShownTree shown, Optional<Trail> trail) {
        this.context = context;
        this.exports = exports;
        this.shown = shown;
        this.trail = trail;
        context.settings().keep("picture.format", format, List.of(PictureFormat.values()));
        context.settings().keep("picture.scale", scale, SCALES);
        context.settings().keep("picture.dark", dark.selectedProperty(), List.of(false, true));
    }

    void show() {
        paths.setSelected(trail.isPresent());
        evidence.setSelected(true);
        whole.set((shown.tree().size() <= SMALL_TREE && shown.tree().expandedSize() <= SMALL_TREE)
                || shown.picture().boxes().stream().noneMatch(Box.Fold.class::isInstance));
        ButtonType save = Dialogs.confirm("Save…");
        ButtonType copy = new ButtonType("Copy to clipboard", ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog =
                Dialogs.of(context.window(), "Export picture", content(), copy, ButtonType.CANCEL, save);
        Node saveButton = dialog.getDialogPane().lookupButton(save);
        saveButton
                .disableProperty()
                .bind(layout.busyProperty().or(problem.textProperty().isNotEmpty()));
        dialog.getDialogPane()
                .lookupButton(copy)
                .disableProperty()
                .bind(saveButton.disableProperty().or(tooManyPixels));
        saveButton.addEventFilter(ActionEvent.ACTION, event -> {
            if (!exports.picture(
                    context.workspace().focus().title(), poster.get().orElseThrow(), format.get(), scale.get())) {
                event.consume();
            }
        });
        // Enter presses the button with the focus, and Save cannot take that until the first picture is ready.
        poster.subscribe((before, now) -> {
            if (before.isEmpty()) {
                Platform.runLater(saveButton::requestFocus);
            }
        });
        dialog.resultProperty().subscribe(result -> {
            if (result == copy) {
                exports.copy(poster.get().orElseThrow(), scale.get());
            }
        });
        Stream.of(whole, paths.selectedProperty(), evidence.selectedProperty(), dark.selectedProperty())
                .forEach(choice -> choice.subscribe((before, now) -> layOut(false)));
        Stream.of(format, scale)
                .forEach(
                        choice -> choice.subscribe((before, now) -> poster.get().ifPresent(this::describe)));
        layOut(false);
        dialog.show();
    }

    private Node content() {
        Node scales = Ui.field("Scale", Inputs.segments(scale, SCALES, times -> times + "×"));
        scales.disableProperty().bind(format.isNotEqualTo(PictureFormat.PNG));
        VBox options = new VBox(12);
        if (!shown.collapsed()) {
            options.getChildren()
                    .add(Ui.field(
                            "What",
                            Inputs.segments(
                                    whole, List.of(true, false), all -> all ? "Whole tree" : "What is unfolded")));
        }
        options.getChildren()
                .addAll(
                        Ui.field(
                                "Format",
                                Inputs.segments(format, List.of(PictureFormat.values()), PictureFormat::name)),
                        scales);
        trail.ifPresent(any -> options.getChildren().add(paths));
        if (shown.evidence().hasExamples()) {
            options.getChildren().add(evidence);
        }
        options.getChildren().addAll(dark, size);
        Node remedies = Ui.flow(
                Ui.shownWhen(
                        Ui.button("Fold it", Feather.LAYERS, () -> layOut(true)),
                        new SimpleBooleanProperty(!shown.collapsed())),
                Ui.shownWhen(
                        Ui.button("Use SVG", null, () -> format.set(PictureFormat.SVG)),
                        poster.map(Optional::isPresent)));
        VBox warning = Ui.shownWhen(
                Ui.column(problem, remedies), problem.textProperty().isNotEmpty());
        warning.setMaxHeight(Region.USE_PREF_SIZE);
        preview.visibleProperty().bind(warning.visibleProperty().not());
        StackPane frame = Ui.styled(new StackPane(preview, warning), "panel");
        frame.setMinSize(PREVIEW_WIDTH + 26, PREVIEW_HEIGHT + 26);
        return new HBox(Ui.WIDE, Ui.ems(options, 19), frame);
    }

    /** @param folded whether to fold to what fits a page, whatever else is chosen */
    private void layOut(boolean folded) {
        Folding chosen = whole.get() ? Folding.NONE : shown.folding();
        Evidence counts = evidence.isSelected() ? shown.evidence() : null;
        Palette palette = dark.isSelected() ? Palette.DARK : Palette.LIGHT;
        Optional<Matchup> marked =
                context.workspace().matchupProperty().get().filter(any -> trail.isPresent() && paths.isSelected());
        size.setText("Drawing…");
        layout.run(
                progress -> {
                    Tree tree = shown.picture().tree();
                    Folding folding = folded ? shown.style().foldToFit(tree, 1_800, 2_400, counts) : chosen;
                    TreePicture picture = new TreePicture(
                            tree, shown.collapsed(), shown.style(), folding, counts, shown.scores(), palette);
                    Poster made = marked.map(pair -> picture.comparing(pair.first(), pair.second()))
                            .orElseGet(picture::plain);
                    double fit = Math.min(1, Math.min(PREVIEW_WIDTH / made.width(), PREVIEW_HEIGHT / made.height()));
                    return new Made(
                            made,
                            made.picture().boxes().size() > MOST_BOXES_PREVIEWED
                                    ? null
                                    : SwingFXUtils.toFXImage(PictureFormat.image(made, fit, progress), null));
                },
                made -> {
                    preview.setImage(made.thumbnail());
                    poster.set(Optional.of(made.poster()));
                    describe(made.poster());
                },
                tooLarge -> {
                    poster.set(Optional.empty());
                    size.setText("");
                    problem.setText(tooLarge.getMessage());
                });
    }

    private void describe(Poster made) {
        boolean pixels = format.get() == PictureFormat.PNG;
        int times = pixels ? scale.get() : 1;
        String extent = Words.number(made.width() * times) + " × " + Words.number(made.height() * times)
                + (pixels ? " pixels" : " points");
        tooManyPixels.set(!PictureFormat.fitsInPixels(made, scale.get()));
        size.setText(extent + (preview.getImage() == null ? ", too large to preview" : ""));
        problem.setText(pixels && tooManyPixels.get() ? "At " + extent + " this picture is too large for a PNG." : "");
    }
}
