package org.plpexplorer.ui.view.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.explain.shortlist.Movement;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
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
import org.plpexplorer.ui.view.parts.PageView;

/** All outcomes in tiers, best first, with the must-haves and why each tier stands above the next. */
public final class RankingPage extends PageView {
    static final String NONE_PASSES = "No outcome meets the must-haves.";

    private static final double MOST_COMBINATIONS = 1_000_000;

    private final TableView<Integer> table = Lists.table("Ranking", "");
    private final ObjectProperty<Scope> scope = new SimpleObjectProperty<>(Scope.DATA);
    private final Label summary = Ui.text("", "muted");
    private final Label best = Ui.withId(Ui.text(""), "best");
    private final Label news = Ui.withId(Ui.text(""), "news");
    private final Label tooMany = Ui.notice("", "warning");
    private final MustHavesPane mustHaves = new MustHavesPane(controllers.data());
    private final ShortlistView abreast = new ShortlistView(workspace);
    private final Node shortlist = Ui.scroll(abreast);
    private final Latest ranking = new Latest();
    private final WideTable wide = new WideTable(table, context.theme().textScaleProperty());
    private final BorderPane content = new BorderPane();

    private @Nullable Ranked ranked;

    private enum Scope {
        SHORTLIST("Shortlist"),
        DATA("The data"),
        COMBINATIONS("All combinations");

        private final String words;

        Scope(String words) {
            this.words = words;
        }
    }

    private record Ranked(Shortlist list, Optional<DataColumns> data, Optional<Movement> movement) {}

    public RankingPage(Context context, Controllers controllers) {
        super(Page.RANKING, context, controllers);
        Node scopes = Ui.shownWhen(
                Inputs.segments(scope, List.of(Scope.values()), one -> one.words),
                focus.map(now ->
                        now.dataset().filter(data -> data.outcomes().size() > 0).isPresent()));
        content.setTop(Ui.styled(
                Ui.column(
                        Ui.row(
                                scopes,
                                Ui.growing(Ui.wide(summary)),
                                backToForest(),
                                Ui.button("Export CSV…", Feather.DOWNLOAD, this::export)),
                        tooMany,
                        Ui.shownWhen(
                                Ui.row(
                                        Ui.growing(Ui.wide(news)),
                                        Ui.rigid(Ui.link("Clear the marks", controllers.table()::clearMarks))),
                                news.textProperty().isNotEmpty())),
                "bar"));
        content.setCenter(wide);
        content.setRight(sidePanel(
                20,
                Ui.shownWhen(
                        Ui.section("Best possible", best), best.textProperty().isNotEmpty()),
                Ui.section("Must-haves", mustHaves)));
        content.setMinSize(0, 0);
        ((Label) table.getPlaceholder())
                .textProperty()
                .bind(Bindings.when(ranking.busyProperty()).then("Ranking…").otherwise(NONE_PASSES));
        table.opacityProperty()
                .bind(Bindings.when(ranking.busyProperty()).then(0.6).otherwise(1.0));
        table.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                explainSelected();
            }
        });
        table.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                explainSelected();
            }
        });
        context.settings().keep("ranking", scope, List.of(Scope.SHORTLIST, Scope.DATA));
        scope.subscribe((before, now) -> rank());
        focus.subscribe(this::show);
    }

    private void show(Focus now) {
        if (now.model().isEmpty()) {
            ranking.cancel();
            ranked = null;
            wide.setColumns(List.of());
            setCenter(noModel("to rank the outcomes"));
            return;
        }
        setCenter(content);
        mustHaves.show(now.dataset().orElseThrow(), now.model().get().model());
        rank();
    }

    private void rank() {
        Focus now = workspace.focus();
        Model model = now.tree()
                .<Model>map(tree -> tree)
                .orElse(now.model().orElseThrow().model());
        Dataset data = now.modelData().orElseThrow();
        boolean combinations = scope.get() == Scope.COMBINATIONS;
        List<MustHave> wanted = now.dataset().orElseThrow().mustHaves();
        best.setText(model.asTree().map(tree -> Findings.best(tree, wanted)).orElse(""));
        ranking.run(
                progress -> {
                    Shortlist list = Shortlist.within(model, data, combinations, MOST_COMBINATIONS, progress)
                            .orElseThrow(() -> new BadInputException("These attributes allow more than "
                                    + Words.number(MOST_COMBINATIONS) + " combinations, which is too many to list."));
                    return new Ranked(list, list.dataset().map(DataColumns::of), Movement.of(list, progress));
                },
                this::show,
                refused -> {
                    ranked = null;
                    content.setCenter(wide);
                    table.setItems(Indices.upTo(0));
                    summary.setText("");
                    news.setText("");
                    tooMany.setText(refused.getMessage());
                });
    }

    private void show(Ranked result) {
        ranked = result;
        Shortlist list = result.list();
        mustHaves.showCosts(list.costs());
        boolean few = scope.get() == Scope.SHORTLIST && result.data().isPresent();
        content.setCenter(few ? shortlist : wide);
        if (few) {
            abreast.show(list, result.movement());
        }
        Ranking order = list.ranking();
        int size = order.rows().length;
        Domain of = list.model().domain();
        tooMany.setText("");
        news.setText(result.movement().map(Movement::summary).orElse(""));
        summary.setText(list.count() + ", by "
                + workspace.focus().title()
                + list.model()
                        .match(
                                tree -> "",
                                forest -> " (" + forest.rule().ranking().title() + ")")
                + (list.leftOut() == 0 ? "." : "; " + Words.number(list.leftOut()) + " left out.")
                + (few ? "" : " Double-click a row, or press Enter, to see why."));
        List<DataColumns.Shown> cells = result.data()
                .map(DataColumns::columns)
                .orElseGet(() -> IntStream.range(0, of.size())
                        .mapToObj(a -> new DataColumns.Shown(
                                of.get(a).name(), row -> order.outcomes().label(row, a), null, false))
                        .toList());
        List<TableColumn<Integer, String>> columns = new ArrayList<>();
        columns.add(column(
                "Rank",
                place -> Words.number(order.ranks()[place])
                        + (order.tierSize(place) > 1 ? "  (" + Words.number(order.tierSize(place)) + " tied)" : ""),
                size));
        List<String> attributes = list.headings();
        cells.stream()
                .sorted(Comparator.comparingInt(
                        cell -> cell.unused() ? attributes.size() : attributes.indexOf(cell.heading())))
                .forEach(cell ->
                        columns.add(column(cell.heading(), place -> cell.text().apply(order.rows()[place]), size)));
        list.model()
                .asTree()
                .ifPresent(tree -> columns.add(
                        result.data().isPresent() ? 2 : columns.size(),
                        column("Why it is above the next", place -> why(tree, list, place), size)));
        result.movement().ifPresent(movement -> columns.add(2, marks(movement, size)));
        table.setItems(Indices.upTo(0));
        wide.setColumns(columns);
        table.setItems(Indices.upTo(size));
        table.scrollTo(0);
    }

    /** What is new or changed stands out from what only made room for it. */
    private TableColumn<Integer, String> marks(Movement movement, int size) {
        TableColumn<Integer, String> column = column("Since the update", movement::at, size);
        // News is bold, and so wider.
        column.setPrefWidth(1.15 * column.getPrefWidth());
        column.setCellFactory(any -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable String mark, boolean empty) {
                super.updateItem(mark, empty);
                setText(empty ? null : mark);
                getStyleClass().removeAll("news", "muted");
                getStyleClass().add(!empty && getIndex() < size && movement.isNews(getIndex()) ? "news" : "muted");
            }
        });
        return column;
    }

    /** Why a row is above the next. Within a tier only the last row has a reason. */
    private static String why(Tree tree, Shortlist result, int place) {
        int next = place + 1;
        if (next == result.ranking().rows().length) {
            return "";
        }
        return result.ranking().nextTier(place) > next
                ? "Tied"
                : Reasons.of(tree, result.at(place), result.at(next)).brief();
    }

    private TableColumn<Integer, String> column(String heading, IntFunction<String> text, int rows) {
        TableColumn<Integer, String> column = Lists.column(
                heading, text, rows, context.theme().textScaleProperty().get());
        column.setSortable(false);
        return column;
    }

    private void explainSelected() {
        Integer place = table.getSelectionModel().getSelectedItem();
        if (ranked != null && place != null && ranked.list().size() > 1) {
            Shortlist list = ranked.list();
            int next = list.ranking().nextTier(place);
            workspace.compare(list.at(place), list.at(next < list.size() ? next : Math.max(0, place - 1)));
        }
    }

    @Override
    public boolean export() {
        Ranked result = ranked;
        int most = content.getCenter() == shortlist ? Shortlist.ABREAST : Integer.MAX_VALUE;
        if (result != null) {
            controllers
                    .export()
                    .ranking(
                            workspace.focus().title() + " ranking",
                            result.list().ranking().first(most),
                            result.data()
                                    .map(data -> data.dataset().source().table())
                                    .orElse(Table.EMPTY));
        }
        return result != null;
    }
}
