package org.plpexplorer.ui.view.forest;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Words;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.parts.Chooser;

/** A tile for each tree of a forest. Any of them opens. */
final class Gallery extends BorderPane {
    private static final int MOST_LINES = 4;

    private final Context context;
    private final GridView<Integer> grid = new GridView<>();
    private final ObjectProperty<Sorting> sorting = new SimpleObjectProperty<>(Sorting.AS_LEARNED);
    private @Nullable ModelItem item;
    private List<Double> agreement = List.of();

    private enum Sorting {
        AS_LEARNED("In order"),
        TYPICAL("Most typical"),
        UNUSUAL("Most unusual");

        final String words;

        Sorting(String words) {
            this.words = words;
        }
    }

    Gallery(Context context) {
        this.context = context;
        grid.cellWidthProperty().bind(context.theme().textScaleProperty().multiply(210));
        grid.cellHeightProperty().bind(context.theme().textScaleProperty().multiply(124));
        grid.setHorizontalCellSpacing(6);
        grid.setVerticalCellSpacing(6);
        grid.setPadding(new Insets(6));
        grid.setCellFactory(view -> new GridCell<>() {
            @Override
            protected void updateItem(@Nullable Integer member, boolean empty) {
                super.updateItem(member, empty);
                setGraphic(empty || member == null || item == null ? null : tile(item, member));
            }
        });
        setTop(Ui.styled(
                Ui.flow(
                        Ui.segments(sorting, List.of(Sorting.values()), how -> how.words),
                        Ui.button("Go to…", Feather.SEARCH, this::choose),
                        Ui.label("Click a tree to open it.", "muted")),
                "bar"));
        setCenter(grid);
        setMinSize(0, 0);
        sorting.subscribe((before, now) -> list());
    }

    /** @param withForest for each tree how often it agrees with the forest; empty until that is measured */
    void show(ModelItem forest, List<Double> withForest) {
        item = forest;
        agreement = withForest;
        list();
    }

    static String nameOf(ModelItem forest, int member) {
        return forest.voters().isEmpty()
                ? "Tree " + Words.number(member + 1)
                : forest.voters().get(member);
    }

    private static List<Forest.Member> membersOf(ModelItem forest) {
        return ((Forest) forest.model()).members();
    }

    private void choose() {
        ModelItem forest = requireNonNull(item);
        Chooser.show(
                context.window(),
                "Open a tree",
                membersOf(forest).size(),
                member -> nameOf(forest, member),
                member ->
                        String.join(", ", outline(membersOf(forest).get(member).tree())),
                context.workspace()::openMember);
    }

    private void list() {
        Stream<Integer> members =
                IntStream.range(0, membersOf(requireNonNull(item)).size()).boxed();
        Comparator<Integer> unusualFirst = Comparator.comparing(agreement::get);
        // Emptied first, or tiles whose numbers stay the same are not built again.
        grid.setItems(FXCollections.emptyObservableList());
        grid.layout();
        grid.setItems(FXCollections.observableList(
                agreement.isEmpty() || sorting.get() == Sorting.AS_LEARNED
                        ? members.toList()
                        : members.sorted(sorting.get() == Sorting.UNUSUAL ? unusualFirst : unusualFirst.reversed())
                                .toList()));
    }

    /** The way to a tree's best outcomes. */
    private static List<String> outline(Tree tree) {
        Condition best = tree.best();
        return best.attributes()
                .limit(MOST_LINES)
                .mapToObj(a -> tree.domain().get(a).name() + ": "
                        + tree.domain().get(a).label(best.valueOf(a)))
                .toList();
    }

    private Button tile(ModelItem forest, int member) {
        Tree tree = membersOf(forest).get(member).tree();
        VBox words = new VBox(
                1,
                Ui.row(
                        Ui.growing(Ui.wide(Ui.label(nameOf(forest, member), "heading"))),
                        Ui.fixed("size " + Words.number((double) tree.size()), "muted", "fine")));
        List<String> lines = outline(tree);
        IntStream.range(0, lines.size())
                .forEach(i -> words.getChildren().add(Ui.label((i + 1) + "  " + lines.get(i), "fine")));
        words.getChildren()
                .addAll(
                        Ui.spacer(),
                        Ui.label(
                                agreement.isEmpty() ? "" : Words.percent(agreement.get(member)) + " like the forest",
                                "muted",
                                "fine"));
        words.setPrefSize(grid.getCellWidth() - 22, grid.getCellHeight() - 16);
        Button tile = Ui.named(
                Ui.button("", null, () -> context.workspace().openMember(member), "tile"), nameOf(forest, member));
        tile.setStyle("-fx-padding: 7 10;");
        tile.setGraphic(words);
        return tile;
    }
}
