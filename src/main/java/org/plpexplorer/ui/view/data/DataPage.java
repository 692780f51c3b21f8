package org.plpexplorer.ui.view.data;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Party;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.DataColumns;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.AttributesDialog;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.ScorePanel;

/** The dataset in focus: its rows, to sort, filter and edit, and the distribution of each attribute. */
public final class DataPage extends PageView {
    private final DataGrid grid = new DataGrid(context, controllers.table(), () -> filter(false));
    private final TableView<Integer> table = grid.table;
    private final TableActions actions = new TableActions(context, controllers.table(), () -> this);
    private final Node rows = new Deferred(() -> grid.cursor);
    private final TextField query = Ui.ems(Inputs.search("Filter rows"), 13);
    private final ObjectProperty<Condition> required = new SimpleObjectProperty<>(Condition.ALWAYS);
    private final Distributions distributions = new Distributions(required);
    private final Label title = Ui.label("", "title");
    private final Label summary = Ui.text("", "muted");
    private final Label shownCount = Ui.label("", "muted");
    private final Latest filtering = new Latest();
    private final Latest preparing = new Latest();
    private final BorderPane content = new BorderPane();
    private final Node side = side(23, distributions);
    private @Nullable DataColumns columns;
    private int shownId;

    public DataPage(Context context, Controllers controllers) {
        super(Page.DATA, context, controllers);
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        table.setOnContextMenuRequested(event -> {
            ContextMenu menu = new ContextMenu();
            fill(menu.getItems());
            menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
        query.textProperty().subscribe((before, now) -> filter(false));
        required.subscribe((before, now) -> filter(false));
        workspace.onOpening(() -> {
            shownId = 0;
            show(workspace.focus().data());
        });
        content.setTop(header());
        content.setMinSize(0, 0);
        focus.map(Focus::data).subscribe(this::show);
    }

    DataGrid grid() {
        return grid;
    }

    /** The table would take these keys itself, and in the menu bar Copy and Paste are the tree's. */
    private void key(KeyEvent event) {
        boolean shortcut = event.isShortcutDown() && !event.isShiftDown();
        Runnable work = switch (event.getCode()) {
            case C -> shortcut ? actions.copy.work() : null;
            case V -> shortcut ? actions.paste.work() : null;
            case ENTER ->
                shortcut
                        ? actions.addRow.work()
                        : table.getSelectionModel().getSelectedIndices().size() == 2 ? this::compare : null;
            default -> null;
        };
        if (work != null) {
            event.consume();
            work.run();
        }
    }

    private void fill(List<MenuItem> items) {
        for (List<Action> group : actions.groups()) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(action -> items.add(action.popupItem()));
        }
    }

    private Node editMenu() {
        MenuButton button =
                Ui.withId(Ui.rigid(new MenuButton("Edit table", new FontIcon(Feather.EDIT_2))), "edit-table");
        fill(button.getItems());
        return button;
    }

    private Node header() {
        ObservableValue<String> twoRows = Bindings.when(
                        Bindings.size(table.getSelectionModel().getSelectedIndices())
                                .isEqualTo(2))
                .then("")
                .otherwise("Select two rows, with Ctrl or ⌘ held down.");
        Button judgments = Ui.button("", Feather.THUMBS_UP, () -> JudgmentsDialog.show(context, controllers.data()));
        judgments
                .textProperty()
                .bind(focus.map(now -> now.dataset().map(DataPage::judgments).orElse("")));
        Hyperlink clear = Ui.link("", () -> required.set(Condition.ALWAYS));
        clear.textProperty()
                .bind(required.map(values -> values.isAlways() || columns == null
                        ? ""
                        : "Only where " + values.describe(columns.dataset().domain()) + "  ✕"));

        Node heading = Ui.row(
                Ui.growing(Ui.wide(new VBox(2, title, summary))),
                actions.update.button("Update from file…"),
                Ui.shownWhen(
                        Ui.button(
                                "Start the interview",
                                Feather.MESSAGE_CIRCLE,
                                () -> workspace.pageProperty().set(Page.INTERVIEW),
                                Styles.ACCENT),
                        focus.map(now -> now.dataset()
                                .filter(data -> data.outcomes().size() > 0
                                        && data.given().observations() == 0
                                        && data.judgments().isEmpty())
                                .isPresent())),
                Ui.guarded(
                        Ui.withId(
                                Ui.button(
                                        "Learn a tree", Feather.PLAY, controllers.learn()::learnDefault, Styles.ACCENT),
                                "learn-default"),
                        controllers.learn().whyNot()));
        Node tools = Ui.flow(
                query,
                Ui.button(
                        "Sort…",
                        Feather.BAR_CHART,
                        () -> Chooser.show(
                                context.window(),
                                "Sort by",
                                grid.wide.columns(),
                                TableColumn::getText,
                                grid.wide::sortBy)),
                Ui.guarded(Ui.button("Compare", Feather.COLUMNS, this::compare), twoRows),
                editMenu(),
                Ui.button("Attributes…", Feather.SLIDERS, () -> AttributesDialog.show(context, controllers.data())),
                Ui.shownWhen(
                        judgments,
                        focus.map(now -> now.dataset()
                                .filter(data -> !data.judgments().isEmpty())
                                .isPresent())),
                Ui.shownWhen(
                        Ui.button("How it was read", Feather.INFO, this::explain),
                        focus.map(now -> now.dataset()
                                .filter(data -> !data.source().notes().isEmpty())
                                .isPresent())),
                shownCount,
                Ui.shownWhen(clear, clear.textProperty().isNotEmpty()));
        return Ui.styled(Ui.column(heading, Ui.ownHeight(new Deferred(() -> tools))), "bar", "roomy");
    }

    private void show(Optional<DatasetItem> chosen) {
        filtering.cancel();
        if (chosen.map(DatasetItem::id).orElse(0) != shownId) {
            shownId = chosen.map(DatasetItem::id).orElse(0);
            columns = null;
            query.clear();
            required.set(Condition.ALWAYS);
            grid.reset();
        }
        if (chosen.isEmpty()) {
            preparing.cancel();
            setCenter(noData("to see it here"));
            return;
        }
        Dataset dataset = chosen.get().dataset();
        title.setText(dataset.name());
        setCenter(content);
        preparing.run(progress -> Map.entry(DataColumns.of(dataset), summary(dataset)), prepared -> {
            summary.setText(prepared.getValue());
            Dataset before = columns == null ? dataset : columns.dataset();
            columns = null;
            boolean grown = grid.next() == DataGrid.Next.NEW_ROW;
            if (grown) {
                query.clear();
            }
            if (grown || !keepsItsMeaning(before.domain(), dataset.domain())) {
                required.set(Condition.ALWAYS);
            }
            columns = prepared.getKey();
            content.setCenter(dataset.outcomes().size() > 0 ? rows : noRows());
            content.setRight(side);
            filter(grid.next() == DataGrid.Next.SAME_ROWS
                    && before.outcomes().size() == dataset.outcomes().size());
        });
    }

    /** Whether the values that are filtered by are the same in another domain. */
    private boolean keepsItsMeaning(Domain before, Domain now) {
        return IntStream.range(0, required.get().size())
                .map(term -> required.get().question(term).attribute())
                .allMatch(attribute ->
                        attribute < now.size() && before.get(attribute).equals(now.get(attribute)));
    }

    private Node noRows() {
        return Ui.emptyState(
                Feather.EDIT_3,
                "Attributes, but no rows",
                "Build a tree on these attributes by hand, let the interview ask what you prefer, or add the outcomes to rank.",
                Ui.button(
                        "Start the interview",
                        Feather.MESSAGE_CIRCLE,
                        () -> workspace.pageProperty().set(Page.INTERVIEW)),
                Ui.button("Add a row", Feather.PLUS, actions.addRow.work()),
                Ui.button("Paste rows", Feather.CLIPBOARD, actions.pasteRows.work()));
    }

    private static String judgments(Dataset dataset) {
        Party party = dataset.party();
        return (party.members().size() > 1 ? party.current().person() + ": " : "")
                + Words.count(dataset.judgments().size(), "judgment");
    }

    private static String summary(Dataset dataset) {
        return Findings.contents(dataset) + "."
                + ScorePanel.rating(dataset).map(words -> " " + words).orElse("");
    }

    /** @param sameRows whether the rows in sight stay, although their cells have changed */
    private void filter(boolean sameRows) {
        DataColumns now = columns;
        if (now == null) {
            return;
        }
        String text = query.getText();
        Condition values = required.get();
        Optional<TableColumn<Integer, ?>> sort = grid.sortedBy().filter(any -> grid.next() != DataGrid.Next.NEW_ROW);
        Optional<DataColumns.Shown> by =
                sort.map(DataGrid::headingOf).flatMap(now::find).filter(any -> !sameRows);
        int[] inSight = grid.rows();
        boolean ascending = sort.filter(column -> column.getSortType() == TableColumn.SortType.ASCENDING)
                .isPresent();
        filtering.run(
                progress -> {
                    int[] rows = sameRows ? inSight : now.matching(text, values, progress);
                    progress.check();
                    return Map.entry(
                            by.map(column -> DataColumns.sorted(rows, column, ascending))
                                    .orElse(rows),
                            Distributions.count(now.dataset(), rows));
                },
                found -> {
                    grid.show(now, found.getKey());
                    distributions.show(found.getValue());
                    shownCount.setText(
                            found.getKey().length == now.dataset().outcomes().size()
                                    ? ""
                                    : Words.count(found.getKey().length, "row"));
                });
    }

    private void compare() {
        Dataset dataset = workspace.focus().dataset().orElseThrow();
        List<Integer> rows = table.getSelectionModel().getSelectedItems();
        workspace.compare(NamedOutcome.of(dataset, rows.get(0)), NamedOutcome.of(dataset, rows.get(1)));
    }

    private void explain() {
        Dialogs.tell(
                context.window(),
                "How it was read",
                String.join(
                        "\n\n",
                        workspace.focus().dataset().orElseThrow().source().notes().stream()
                                .limit(12)
                                .toList()));
    }
}
