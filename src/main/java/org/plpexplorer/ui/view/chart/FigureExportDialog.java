package org.plpexplorer.ui.view.chart;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.embed.swing.SwingFXUtils;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.plpexplorer.drawing.Drawable;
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
    private static final double PREVIEW_HEIGHT = 340;

    private final String name;
    private final Layout layout;
    private final ObjectProperty<PictureFormat> format = new SimpleObjectProperty<>(PictureFormat.PNG);
    private final ObjectProperty<Size> size = new SimpleObjectProperty<>(Size.PAGE);
    private final CheckBox titled = new CheckBox("With the title");
    private final ImageView preview = new ImageView();
    private final Label extent = Ui.text("", "muted", "fine");
    private final Latest drawing = new Latest();

    private enum Size {
        COLUMN("Column", 480, 400),
        PAGE("Page", 720, 460),
        SLIDE("Slide", 880, 495);

        final String words;
        final double width;
        final double height;

        Size(String words, double width, double height) {
            this.words = words;
            this.width = width;
            this.height = height;
        }
    }

    /** Makes the picture for a size. One that is read from the top takes the height that it needs. */
    public interface Layout {
        Drawable of(double width, double height, boolean titled);
    }

    private FigureExportDialog(String name, Layout layout) {
        this.name = name;
        this.layout = layout;
    }

    public static void show(Window owner, ExportController exports, Figure figure) {
        show(
                owner,
                exports,
                figure.title(),
                (width, height, titled) -> new FigurePicture(
                        new Figure(
                                titled ? figure.title() : "",
                                figure.subtitle(),
                                figure.x(),
                                figure.y(),
                                figure.series(),
                                figure.levels()),
                        width,
                        height));
    }

    public static void show(Window owner, ExportController exports, String name, Layout layout) {
        new FigureExportDialog(name, layout).open(owner, exports);
    }

    private void open(Window owner, ExportController exports) {
        titled.setSelected(true);
        VBox options = new VBox(
                12,
                Ui.field("Format", Inputs.segments(format, List.of(PictureFormat.values()), PictureFormat::name)),
                Ui.field("Size", Inputs.segments(size, List.of(Size.values()), choice -> choice.words)),
                titled,
                extent);
        StackPane frame = Ui.styled(new StackPane(preview), "panel");
        frame.setMinSize(PREVIEW_WIDTH + 26, PREVIEW_HEIGHT + 26);
        ButtonType save = Dialogs.confirm("Save…");
        ButtonType copy = new ButtonType("Copy to clipboard", ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog = Dialogs.of(
                owner, "Export figure", new HBox(Ui.WIDE, Ui.ems(options, 16), frame), copy, ButtonType.CANCEL, save);
        dialog.getDialogPane().lookupButton(save).addEventFilter(ActionEvent.ACTION, event -> {
            if (!exports.picture(name, picture(), format.get(), FigurePicture.PIXELS_PER_UNIT)) {
                event.consume();
            }
        });
        dialog.getDialogPane()
                .lookupButton(copy)
                .addEventFilter(ActionEvent.ACTION, event -> exports.copy(picture(), FigurePicture.PIXELS_PER_UNIT));
        Stream.of(format, size, titled.selectedProperty())
                .forEach(choice -> choice.subscribe((before, now) -> redraw()));
        redraw();
        dialog.show();
    }

    private Drawable picture() {
        return layout.of(size.get().width, size.get().height, titled.isSelected());
    }

    private void redraw() {
        Drawable picture = picture();
        extent.setText(
                format.get() == PictureFormat.PNG
                        ? Words.number(picture.width() * FigurePicture.PIXELS_PER_UNIT) + " × "
                                + Words.number(picture.height() * FigurePicture.PIXELS_PER_UNIT) + " pixels"
                        : "Sharp at any size");
        double fit = Math.min(PREVIEW_WIDTH / picture.width(), PREVIEW_HEIGHT / picture.height());
        drawing.run(
                progress -> SwingFXUtils.toFXImage(PictureFormat.image(picture, fit, progress), null),
                preview::setImage);
    }
}
