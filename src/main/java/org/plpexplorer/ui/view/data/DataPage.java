package org.plpexplorer.ui.view.data;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Condition;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.kit.WideTable;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.DataColumns;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.AttributesDialog;
import org.plpexplorer.ui.view.parts.Chooser;
import org.plpexplorer.ui.view.parts.PageView;

/** The dataset in focus: its rows, to sort and filter, and the distribution of each attribute. */
public final class DataPage extends PageView {
    private final TableView<Integer> table = Lists.table("Outcomes", "No row matches.");
    private final WideTable wide = new WideTable(table, context.theme().textScaleProperty());
    private final Node rows = new Deferred(() -> wide);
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

    public DataPage(Context context, Controllers controllers) {
        super(Page.DATA, context, controllers);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setSortPolicy(view -> {
            filter();
            return true;
        });
        table.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER
                    && table.getSelectionModel().getSelectedIndices().size() == 2) {
                compare();
            }
        });
        query.textProperty().subscribe((before, now) -> filter());
        required.subscribe((before, now) -> filter());
        content.setTop(header());
        content.setMinSize(0, 0);
        focus.map(Focus::dataset).subscribe(this::show);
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
                .bind(focus.map(now -> Words.count(
                        now.dataset().map(data -> data.judgments().size()).orElse(0), "judgment")));
        Hyperlink clear = Ui.link("", () -> required.set(Condition.ALWAYS));
        clear.textProperty()
                .bind(required.map(values -> values.isAlways() || columns == null
                        ? ""
                        : "Only where " + values.describe(columns.dataset().domain()) + "  ✕"));
        Node people = Ui.shownWhen(
                Ui.button("One tree for each person", Feather.USERS, controllers.learn()::learnEachPerson),
                controllers.learn().hasPeople());
        Node heading = Ui.row(
                Ui.growing(Ui.wide(new VBox(2, title, summary))),
                people,
                Ui.shownWhen(
                        Ui.button(
                                "Start the interview",
                                Feather.MESSAGE_CIRCLE,
                                () -> workspace.pageProperty().set(Page.INTERVIEW),
                                Styles.ACCENT),
                        focus.map(now -> now.dataset()
                                .filter(data -> data.outcomes().size() > 0
                                        && data.given().observations() == 0)
                                .isPresent())),
                Ui.guarded(
                        Ui.withId(
                                Ui.button(
                                        "Learn a tree", Feather.PLAY, controllers.learn()::learnDefault, Styles.ACCENT),
                                "learn-default"),
                        controllers.learn().whyNot()));
        return Ui.styled(
                Ui.column(
                        heading,
                        Ui.flow(
                                query,
                                Ui.button(
                                        "Sort…",
                                        Feather.BAR_CHART,
                                        () -> Chooser.show(
                                                context.window(),
                                                "Sort by",
                                                wide.columns(),
                                                TableColumn::getText,
                                                wide::sortBy)),
                                Ui.guarded(Ui.button("Compare", Feather.COLUMNS, this::compare), twoRows),
                                Ui.button(
                                        "Attributes…",
                                        Feather.SLIDERS,
                                        () -> AttributesDialog.show(context, controllers.data())),
                                Ui.shownWhen(
                                        judgments,
                                        focus.map(now -> now.dataset()
                                                .filter(data ->
                                                        !data.judgments().isEmpty())
                                                .isPresent())),
                                Ui.shownWhen(
                                        Ui.button("How it was read", Feather.INFO, this::explain),
                                        focus.map(now -> now.dataset()
                                                .filter(data ->
                                                        !data.source().notes().isEmpty())
                                                .isPresent())),
                                shownCount,
                                Ui.shownWhen(clear, clear.textProperty().isNotEmpty()))),
                "bar",
                "roomy");
    }

    private void show(Optional<Dataset> chosen) {
        if (chosen.isEmpty()) {
            preparing.cancel();
            filtering.cancel();
            columns = null;
            wide.setColumns(List.of());
            setCenter(noData("to see it here"));
            return;
        }
        Dataset dataset = chosen.get();
        title.setText(dataset.name());
        setCenter(content);
        preparing.run(progress -> Map.entry(DataColumns.of(dataset), summary(dataset)), prepared -> {
            summary.setText(prepared.getValue());
            boolean sameRows = columns != null && columns.dataset().outcomes() == dataset.outcomes();
            if (!sameRows) {
                columns = null;
                query.clear();
                required.set(Condition.ALWAYS);
                table.setItems(Indices.upTo(0));
                wide.setColumns(prepared.getKey().columns().stream()
                        .map(column -> tableColumn(column, dataset))
                        .toList());
            }
            columns = prepared.getKey();
            content.setCenter(
                    dataset.outcomes().size() > 0
                            ? rows
                            : Ui.emptyState(
                                    Feather.EDIT_3,
                                    "Attributes, but no rows",
                                    "Build a tree on these attributes by hand, or let the interview ask what you prefer.",
                                    Ui.button(
                                            "Start the interview",
                                            Feather.MESSAGE_CIRCLE,
                                            () -> workspace.pageProperty().set(Page.INTERVIEW))));
            content.setRight(side);
            filter();
        });
    }

    private static String summary(Dataset dataset) {
        List<String> labels = dataset.source().labels();
        return Findings.contents(dataset) + "."
                + (labels.size() < 2
                        ? ""
                        : " From " + labels.get(0) + " (best) to " + labels.get(labels.size() - 1) + " (worst).");
    }

    private TableColumn<Integer, String> tableColumn(DataColumns.Shown column, Dataset dataset) {
        TableColumn<Integer, String> made = Lists.column(
                column.heading() + (column.unused() ? " (not used)" : ""),
                column.text(),
                dataset.outcomes().size(),
                context.theme().textScaleProperty().get());
        made.setUserData(column);
        return made;
    }

    private void filter() {
        DataColumns now = columns;
        if (now == null) {
            return;
        }
        String text = query.getText();
        Condition values = required.get();
        Optional<TableColumn<Integer, ?>> sort = table.getSortOrder().stream().findFirst();
        Optional<DataColumns.Shown> by = sort.map(column -> (DataColumns.Shown) column.getUserData());
        boolean ascending = sort.filter(column -> column.getSortType() == TableColumn.SortType.ASCENDING)
                .isPresent();
        filtering.run(
                progress -> {
                    int[] rows = now.matching(text, values, progress);
                    progress.check();
                    return Map.entry(
                            by.map(column -> DataColumns.sorted(rows, column, ascending))
                                    .orElse(rows),
                            Distributions.count(now.dataset(), rows));
                },
                found -> {
                    // New items clear the table's sort order, and restoring it would ask for another sort.
                    columns = null;
                    table.setItems(Indices.of(found.getKey()));
                    table.getSortOrder().setAll(sort.stream().toList());
                    columns = now;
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
