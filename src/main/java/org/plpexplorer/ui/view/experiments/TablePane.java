package org.plpexplorer.ui.view.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.ui.controller.ExportController;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.Ui;

/** A table of results under its title, with its columns in their groups. */
public final class TablePane extends VBox {
    private final Theme theme;
    private final Label title = Ui.text("", "heading", "lead");
    private final Label note = Ui.text("", "muted", "fine");
    private final TableView<Integer> view =
            Ui.withId(Lists.table("Results", "Nothing is measured yet."), "results-table");
    private TextTable table = new TextTable("", "", List.of(), List.of());

    TablePane(Theme theme) {
        this.theme = theme;
        getChildren().addAll(title, note, Ui.growing(view));
        setStyle("-fx-padding: 10 14; -fx-spacing: 6;");
        setMinSize(0, 0);
        theme.textScaleProperty().subscribe(this::makeColumns);
    }

    /** Asks for a file of the format, and writes a table to it. */
    static void export(ExportController exports, String name, TableFormat format, Supplier<TextTable> table) {
        exports.export(
                name,
                FilePicker.Kind.of(format.title() + " table", format.ending()),
                (file, progress) -> format.write(table.get(), file));
    }

    /** Asks for the format first. */
    public static void export(Window owner, ExportController exports, String name, TextTable table) {
        Property<TableFormat> format = new SimpleObjectProperty<>(TableFormat.CSV);
        Dialogs.form(
                owner,
                "Export table",
                Ui.field("Format", Inputs.segments(format, List.of(TableFormat.values()), TableFormat::title)),
                "Save…",
                () -> export(exports, name, format.getValue(), () -> table));
    }

    void show(TextTable next) {
        if (!next.equals(table)) {
            boolean alike = shapeOf(next).equals(shapeOf(table));
            table = next;
            title.setText(next.title());
            note.setText(next.note());
            if (alike) {
                view.refresh();
            } else {
                makeColumns();
                view.setItems(Indices.upTo(next.rows().size()));
            }
        }
    }

    /** While this stays, as it does when repeats come in, the columns and what is scrolled to stay too. */
    private static List<?> shapeOf(TextTable table) {
        return List.of(
                table.headings(),
                table.rows().stream().map(row -> row.get(0)).toList(),
                IntStream.range(0, table.headings().size())
                        .mapToObj(column -> longest(table, column))
                        .toList());
    }

    private static int longest(TextTable table, int column) {
        return table.rows().stream()
                .limit(200)
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
    }

    private void makeColumns() {
        List<TableColumn<Integer, ?>> columns = new ArrayList<>();
        for (TextTable.Group group : table.groups()) {
            List<TableColumn<Integer, String>> parts = IntStream.range(
                            0, group.parts().size())
                    .mapToObj(part -> column(group.parts().get(part), group.first() + part))
                    .toList();
            if (group.name().isEmpty()) {
                columns.addAll(parts);
            } else {
                double wanted = theme.textScaleProperty().get()
                        * Math.min(400, 8.4 * group.name().length() + 24);
                parts.forEach(part -> part.setPrefWidth(Math.max(part.getPrefWidth(), wanted / parts.size())));
                TableColumn<Integer, String> together = new TableColumn<>(group.name());
                together.getColumns().addAll(parts);
                together.setReorderable(false);
                columns.add(together);
            }
        }
        view.getColumns().setAll(columns);
    }

    private TableColumn<Integer, String> column(String heading, int place) {

        double scale = theme.textScaleProperty().get();
        TableColumn<Integer, String> column = Lists.column(
                heading,
                row -> row < table.rows().size() && place < table.headings().size()
                        ? table.rows().get(row).get(place)
                        : "",
                table.rows().size(),
                scale);
        if (table.isNumeric(place)) {
            int digits = longest(table, place);
            column.setPrefWidth(scale * (Math.max(heading.length() * 8.4, digits * 8.6) + 20));
            column.getStyleClass().add("numbers");
        }
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }
}
