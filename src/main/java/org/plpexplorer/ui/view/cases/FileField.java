package org.plpexplorer.ui.view.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** The choice of one file: what it is for, its name, and buttons to choose and to remove it. */
final class FileField extends HBox {
    private final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>(Optional.empty());

    FileField(Context context, String title, String explanation, FilePicker.Kind kind) {
        super(Ui.GAP);
        Button choose = Ui.button(
                "",
                Feather.FOLDER,
                () -> context.picker()
                        .open(getScene().getWindow(), title, List.of(kind))
                        .ifPresent(path -> file.set(Optional.of(path))));
        choose.textProperty().bind(file.map(now -> now.map(Input::nameOf).orElse("Choose…")));
        choose.setAlignment(Pos.CENTER_LEFT);
        Button remove = Ui.iconButton("Remove: " + title, Feather.X, () -> file.set(Optional.empty()));
        remove.visibleProperty().bind(file.map(Optional::isPresent));
        getChildren()
                .addAll(
                        Ui.growing(
                                Ui.wide(new VBox(Ui.label(title, "heading"), Ui.text(explanation, "muted", "fine")))),
                        Ui.named(Ui.ems(choose, 12), "Choose: " + title),
                        remove);
        setAlignment(Pos.CENTER_LEFT);
    }

    /** Changes with every choice, even of the same file, which may have been corrected. */
    ObjectProperty<Optional<Path>> fileProperty() {
        return file;
    }

    @Nullable
    Path path() {
        return file.get().orElse(null);
    }
}
