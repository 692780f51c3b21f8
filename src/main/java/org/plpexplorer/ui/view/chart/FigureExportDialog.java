package org.plpexplorer.ui.view.chart;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.embed.swing.SwingFXUtils;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.chart.FigurePicture;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;

/** Exports a figure as PNG, SVG or PDF, in print colours whatever the window's theme. */
public final class FigureExportDialog {
    private static final double PREVIEW_WIDTH = 520;
    private static final double PREVIEW_HEIGHT = 320;

    private final Plate plate;
    private final ObjectProperty<PictureFormat> format = new SimpleObjectProperty<>(PictureFormat.PNG);
    private final ObjectProperty<Plate.Format> size = new SimpleObjectProperty<>(Plate.Format.PAGE);
    private final TextField title;
    private final TextField caption;
    private final ImageView preview = new ImageView();
    private final Label extent = Ui.text("", "muted", "fine");
    private final Latest drawing = new Latest();

    private FigureExportDialog(Plate plate) {
        this.plate = plate;
        title = words("Title", plate.title());
        caption = words("Caption", plate.caption());
    }

    private static TextField words(String name, String text) {
        TextField field = Ui.withId(Ui.named(new TextField(text), name), "figure-" + Words.key(name));
        field.setPromptText("None");
        return field;
    }

    public static void show(Window owner, ExportController exports, Figure figure) {
        show(owner, exports, figure.title(), FigurePicture.plate(figure));
    }

    /** The name is that of the file, unless the user gives another. */
    public static void show(Window owner, ExportController exports, String name, Plate plate) {
        new FigureExportDialog(plate).open(owner, exports, name);
    }

    private void open(Window owner, ExportController exports, String name) {
        remember(format, owner, PictureFormat.class);
        remember(size, owner, Plate.Format.class);
        VBox options = new VBox(
                12,
                Ui.field("Format", Inputs.segments(format, List.of(PictureFormat.values()), PictureFormat::name)),
                new VBox(
                        Ui.TIGHT,
                        Ui.field("Size", Inputs.segments(size, List.of(Plate.Format.values()), Plate.Format::title)),
                        extent));
        StackPane frame = Ui.styled(new StackPane(preview), "panel");
        frame.setMinSize(PREVIEW_WIDTH + 26, PREVIEW_HEIGHT + 26);
        ButtonType save = Dialogs.confirm("Save…");
        ButtonType copy = new ButtonType("Copy to clipboard", ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Export figure",
                new VBox(
                        12,
                        new HBox(Ui.WIDE, Ui.ems(options, 16), frame),
                        new HBox(
                                Ui.WIDE,
                                Ui.ems(Ui.field("Title", title), 16),
                                Ui.growing(Ui.field("Caption", caption)))),
                copy,
                ButtonType.CANCEL,
                save);
        dialog.getDialogPane().lookupButton(save).addEventFilter(ActionEvent.ACTION, event -> {
            if (!exports.picture(name, picture(), format.get(), Plate.PIXELS_PER_UNIT)) {
                event.consume();
            }
        });
        dialog.getDialogPane()
                .lookupButton(copy)
                .addEventFilter(ActionEvent.ACTION, event -> exports.copy(picture(), Plate.PIXELS_PER_UNIT));
        Stream.<ObservableValue<?>>of(format, size, title.textProperty(), caption.textProperty())
                .forEach(choice -> choice.subscribe((before, now) -> redraw()));
        redraw();
        dialog.show();
    }

    /** A paper has many figures, and they go to it in one size and format. */
    private static <T> void remember(ObjectProperty<T> choice, Window owner, Class<T> kind) {
        choice.set(kind.cast(owner.getProperties().getOrDefault(kind, choice.get())));
        choice.subscribe(now -> owner.getProperties().put(kind, now));
    }

    private Drawable picture() {
        return plate.titled(title.getText().strip(), caption.getText().strip()).print(size.get(), Palette.LIGHT);
    }

    private void redraw() {
        Drawable picture = picture();
        extent.setText(
                format.get() == PictureFormat.PNG
                        ? Words.number(picture.width() * Plate.PIXELS_PER_UNIT) + " × "
                                + Words.number(picture.height() * Plate.PIXELS_PER_UNIT) + " pixels"
                        : Words.number(Math.rint(picture.width() * picture.pointsPerUnit())) + " × "
                                + Words.number(Math.rint(picture.height() * picture.pointsPerUnit())) + " points");
        double fit = Math.min(PREVIEW_WIDTH / picture.width(), PREVIEW_HEIGHT / picture.height());
        drawing.run(
                progress -> SwingFXUtils.toFXImage(PictureFormat.image(picture, fit, progress), null),
                preview::setImage);
    }
}
