package org.plpexplorer.ui.view.data;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Deferred;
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

/** All outcomes in tiers, best first, with filters and why each tier stands above the next. */
public final class RankingPage extends PageView {
    private static final double MOST_COMBINATIONS = 1_000_000;
    private static final int MOST_FILTERS = 60;

    private final TableView<Integer> table = Lists.table("Ranking", "");
    private final ObjectProperty<Boolean> everything = new SimpleObjectProperty<>(false);
    private final Label summary = Ui.text("", "muted");
    private final Label best = Ui.withId(Ui.text(""), "best");
    private final Label tooMany = Ui.notice("", "warning");
    private final VBox filters = Ui.column();
    private final Map<Integer, Set<Integer>> allowed = new HashMap<>();
    private final Latest ranking = new Latest();
    private final WideTable wide = new WideTable(table, context.theme().textScaleProperty());
    private final BorderPane content = new BorderPane();
    private @Nullable Domain domain;
    private List<Integer> filtered = List.of();
    private @Nullable Ranked ranked;

    /** A finished ranking. The dataset is absent if it ranks every combination of values. */
    private record Ranked(Model model, Ranking ranking, Optional<DataColumns> data) {
        NamedOutcome at(int place) {
            int row = ranking.rows()[place];
            return data.map(columns -> NamedOutcome.of(columns.dataset(), row))
                    .orElseGet(() ->
                            NamedOutcome.of(model.domain(), ranking.outcomes().get(row)));
        }
    }

    public RankingPage(Context context, Controllers controllers) {
        super(Page.RANKING, context, controllers);
        Node scope = Ui.shownWhen(
                Inputs.segments(everything, List.of(false, true), all -> all ? "All combinations" : "The data"),
                focus.map(now ->
                        now.dataset().filter(data -> data.outcomes().size() > 0).isPresent()));
        content.setTop(Ui.styled(
                Ui.column(
                        Ui.row(
                                scope,
                                Ui.growing(Ui.wide(summary)),
                                Ui.button("Export CSV…", Feather.DOWNLOAD, this::export)),
                        tooMany),
                "bar"));
        content.setCenter(wide);
        content.setRight(sidePanel(
                20,
                Ui.shownWhen(
                        Ui.section("Best possible", best), best.textProperty().isNotEmpty()),
                Ui.section("Only", filters)));
        content.setMinSize(0, 0);
        ((Label) table.getPlaceholder())
                .textProperty()
                .bind(Bindings.when(ranking.busyProperty())
                        .then("Ranking…")
                        .otherwise("No outcome passes the filters."));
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
        everything.subscribe((before, now) -> rank());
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
        Domain current = now.model().get().model().domain();
        List<Integer> offered = Findings.attributesToShow(now.model().get().model()).stream()
                .limit(MOST_FILTERS)
                .toList();
        if (!current.equals(domain) || (allowed.isEmpty() && !offered.equals(filtered))) {
            domain = current;
            filtered = offered;
            allowed.clear();
            Deferred.fill(filters, offered.stream().map(a -> filter(a, current)).toList());
        }
        rank();
    }

    private Node filter(int index, Domain of) {
        Attribute attribute = of.get(index);
        Groups question = of.question(index);
        Function<Integer, String> label = group -> question.label(of, group);
        CheckComboBox<Integer> box = Inputs.ticks(
                "Only some values of " + attribute.name(),
                IntStream.range(0, question.size()).boxed().toList(),
                label);
        box.setTitle("anything");
        box.getCheckModel().getCheckedItems().addListener((ListChangeListener<Integer>) change -> {
            List<Integer> values = List.copyOf(box.getCheckModel().getCheckedItems());
            allowed.compute(index, (attributeIndex, old) -> values.isEmpty() ? null : Set.copyOf(values));
            box.setTitle(
                    values.isEmpty() ? "anything" : values.stream().map(label).collect(joining(" or ")));
            rank();
        });
        return Ui.field(attribute.name(), Ui.wide(box));
    }

    private void rank() {
        Focus now = workspace.focus();
        Model model = now.tree()
                .<Model>map(tree -> tree)
                .orElse(now.model().orElseThrow().model());
        Optional<Dataset> data =
                now.modelData().filter(dataset -> dataset.outcomes().size() > 0 && !everything.get());
        Map<Integer, Set<Integer>> only = Map.copyOf(allowed);
        Domain of = model.domain();
        BiPredicate<Question, Integer> possible = (question, group) -> !only.containsKey(question.attribute())
                || only.get(question.attribute()).stream()
                        .anyMatch(wanted -> Condition.of(of.question(question.attribute()), wanted)
                                .allows(question, group));
        best.setText(model.asTree().map(tree -> Findings.best(tree, possible)).orElse(""));
        ranking.run(
                progress -> {
                    if (data.isEmpty() && model.domain().combinations() > MOST_COMBINATIONS) {
                        throw new BadInputException("These attributes allow more than "
                                + Words.number(MOST_COMBINATIONS) + " combinations, which is too many to list.");
                    }
                    Outcomes outcomes = data.map(Dataset::outcomes).orElseGet(() -> Outcomes.all(model.domain()));
                    return new Ranked(
                            model,
                            Ranking.of(
                                    model,
                                    outcomes,
                                    row -> only.entrySet().stream()
                                            .allMatch(filter -> filter.getValue()
                                                    .contains(of.question(filter.getKey())
                                                            .groupOf(outcomes, row))),
                                    progress),
                            data.map(DataColumns::of));
                },
                this::show,
                refused -> {
                    ranked = null;
                    table.setItems(Indices.upTo(0));
                    summary.setText("");
                    tooMany.setText(refused.getMessage());
                });
    }

    private void show(Ranked result) {
        ranked = result;
        Ranking order = result.ranking();
        int size = order.rows().length;
        Domain of = result.model().domain();
        tooMany.setText("");
        summary.setText(Words.count(size, "outcome") + " in " + Words.count(order.tiers(), "tier") + ", by "
                + workspace.focus().title()
                + result.model()
                        .match(
                                tree -> "",
                                forest -> " (" + forest.rule().ranking().title() + ")")
                + ". Double-click a row, or press Enter, to see why.");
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
        List<String> attributes = Findings.attributesToShow(result.model()).stream()
                .map(a -> of.get(a).name())
                .toList();
        cells.stream()
                .sorted(Comparator.comparingInt(
                        cell -> cell.unused() ? attributes.size() : attributes.indexOf(cell.heading())))
                .forEach(cell ->
                        columns.add(column(cell.heading(), place -> cell.text().apply(order.rows()[place]), size)));
        result.model()
                .asTree()
                .ifPresent(tree -> columns.add(
                        result.data().isPresent() ? 2 : columns.size(),
                        column("Why it is above the next", place -> why(tree, result, place), size)));
        table.setItems(Indices.upTo(0));
        wide.setColumns(columns);
        table.setItems(Indices.upTo(size));
    }

    /** The last of a tier gives the reason. */
    private static String why(Tree tree, Ranked result, int place) {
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
        if (ranked != null && place != null && ranked.ranking().rows().length > 1) {
            int next = ranked.ranking().nextTier(place);
            workspace.compare(
                    ranked.at(place), ranked.at(next < ranked.ranking().rows().length ? next : Math.max(0, place - 1)));
        }
    }

    @Override
    public boolean export() {
        Ranked result = ranked;
        if (result != null) {
            controllers
                    .export()
                    .ranking(
                            workspace.focus().title() + " ranking",
                            result.ranking(),
                            result.data()
                                    .map(data -> data.dataset().source().table())
                                    .orElse(Table.EMPTY));
        }
        return result != null;
    }
}
