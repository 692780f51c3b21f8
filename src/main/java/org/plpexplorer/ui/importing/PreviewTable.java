package org.plpexplorer.ui.importing;

import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.ui.kit.ColumnPager;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;

/** The cells, with each column's role under its heading. A click chooses a column to look at. */
final class PreviewTable {

    private static final int LONGEST_SHOWN = 200;

    private final ImportState state;
    private final TableView<Integer> table = Ui.styled(Lists.table("Preview of the table", ""), "preview");
    private final ColumnPager pager;
    private final List<Label> roles = new ArrayList<>();
    private @Nullable Sheet shown;
    private boolean withRows;
    private final double textSize;

    PreviewTable(ImportState state, double textSize) {
        this.state = state;
        this.textSize = textSize;
        this.pager = new ColumnPager(state.column::set);
        table.getStyleClass().remove(Tweaks.EDGE_TO_EDGE);

        table.setMinHeight(0);
        state.onColumn(this::show);
    }

    Node node() {
        // The rows come a turn after the headings, since styling both at once holds up the window.
        Node below = Ui.ownHeight(new Deferred(() -> {
            withRows = true;
            showRows();
            return pager;
        }));
        VBox box = new VBox(Ui.growing(table), below);
        box.setMinHeight(0);
        return box;
    }

    private void show(Draft draft, int chosen) {
        Sheet sheet = draft.sheet();
        int before = pager.first();
        pager.turnTo(chosen, sheet.width());
        int first = pager.first();
        if (sheet != shown || first != before) {
            shown = sheet;
            roles.clear();
            table.getColumns().clear();
            showRows();
            table.getColumns()
                    .setAll(IntStream.range(first, pager.end())
                            .mapToObj(at -> column(sheet.column(at), at))
                            .toList());
        }
        for (int i = 0; i < roles.size(); i++) {
            Role role = draft.roles().get(first + i);
            Treatment treatment = Treatment.of(draft.codings().get(first + i));
            roles.get(i)
                    .setText(
                            role == Role.ATTRIBUTE && treatment != Treatment.CATEGORIES
                                    ? treatment.word
                                    : role == Role.GROUP
                                            ? (draft.isStudy() ? "Task" : "Group")
                                            : ColumnPane.nameOf(role));
            mark(roles.get(i).getStyleClass(), "special", role != Role.ATTRIBUTE);
            mark(roles.get(i).getStyleClass(), "rates", role == Role.LABEL || role == Role.CHOSEN);
            mark(table.getColumns().get(i).getStyleClass(), "unused", role == Role.IGNORED);
            mark(table.getColumns().get(i).getStyleClass(), "chosen", first + i == chosen);
        }
    }

    private void showRows() {
        table.setItems(Indices.upTo(withRows && shown != null ? shown.rows() : 0));
    }

    private static void mark(List<String> classes, String name, boolean on) {
        if (!on) {
            classes.remove(name);
        } else if (!classes.contains(name)) {
            classes.add(name);
        }
    }

    private TableColumn<Integer, String> column(Column cells, int index) {
        Label role = Ui.label("", "role");
        roles.add(role);
        VBox heading = new VBox(2, Ui.label(cells.name(), "heading"), role);
        heading.getStyleClass().add("column-heading");
        heading.setOnMousePressed(event -> state.column.set(index));
        TableColumn<Integer, String> column = new TableColumn<>();
        column.setGraphic(Ui.named(heading, "Heading " + cells.name()));
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(widthOf(cells));
        heading.prefWidthProperty().bind(column.widthProperty());
        column.setCellValueFactory(row -> {
            String text = cells.text(row.getValue());
            return new ReadOnlyStringWrapper(
                    text.substring(0, Math.min(text.length(), LONGEST_SHOWN)).replace('\n', ' '));
        });
        column.setCellFactory(own -> cell(own, index));
        return column;
    }

    /** An estimate from the number of letters, which is quicker than measuring them. */
    private double widthOf(Column cells) {

        int longest = cells.sample(50).stream().mapToInt(String::length).max().orElse(0);
        double ems = Math.max(Math.max(4.6, 0.6 * longest), 0.7 * cells.name().length());
        return textSize * (2 + Math.min(ems, 17));
    }

    @SuppressWarnings("unchecked")
    private TableCell<Integer, String> cell(TableColumn<Integer, String> column, int index) {
        var cell = (TableCell<Integer, String>) TableColumn.DEFAULT_CELL_FACTORY.call(column);
        cell.setOnMousePressed(event -> state.column.set(index));
        return cell;
    }
}
