package org.plpexplorer.ui.view.forest;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.forest.Likeness;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Indices;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.parts.Chooser;

/** A tile for each tree of a forest. Any of them opens. */
final class Gallery extends BorderPane {
    private static final int MOST_LINES = 4;
    private static final double LEAST_TILE_WIDTH = 215;
    private static final double TILE_HEIGHT = 116;

    private static final String HINT = "Click a tree to open it.";

    private final Context context;
    private final Label likeness = Ui.text("", "muted", "fine");
    private final Latest measuring = new Latest();
    private final ListView<Integer> grid = Ui.styled(Lists.of("Trees", this::row), "gallery");
    private final IntegerProperty across = new SimpleIntegerProperty(1);
    private final ObjectProperty<Sorting> sorting = new SimpleObjectProperty<>(Sorting.AS_LEARNED);

    /** The place of the tile that the keyboard is on. */
    private final IntegerProperty current = new SimpleIntegerProperty();

    private @Nullable ModelItem item;
    private @Nullable Supplier<Dataset> unmeasured;
    private List<Integer> listed = List.of();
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
        grid.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        grid.focusedProperty().subscribe((before, now) -> moveTo(current.get()));
        grid.fixedCellSizeProperty()
                .bind(context.theme().textScaleProperty().multiply(TILE_HEIGHT).add(10));
        across.bind(Bindings.createIntegerBinding(
                () -> (int) Math.max(
                        1,
                        grid.getWidth()
                                / (LEAST_TILE_WIDTH
                                        * context.theme().textScaleProperty().get())),
                grid.widthProperty(),
                context.theme().textScaleProperty()));
        across.subscribe((before, now) -> list());
        likeness.setPadding(new Insets(Ui.GAP, Ui.WIDE, 0, Ui.WIDE));
        setTop(likeness);
        sceneProperty().subscribe((before, now) -> measure());
        setCenter(new Deferred(() -> grid));
        grid.sceneProperty().subscribe((before, now) -> {
            if (isFocused()) {
                takeKeyboard();
            }
        });
        setMinSize(0, 0);
        context.settings().keep("gallery", sorting, List.of(Sorting.values()));
        sorting.subscribe((before, now) -> {
            list();
            current.set(0);
            grid.scrollTo(0);
        });
    }

    /** The controls for the bar above it. */
    Node tools() {
        return Ui.row(
                Inputs.segments(sorting, List.of(Sorting.values()), how -> how.words),
                Ui.button("Go to…", Feather.SEARCH, this::choose));
    }

    /** @param data that on which to compare the trees */
    void show(ModelItem forest, Supplier<Dataset> data) {
        item = forest;
        unmeasured = data;
        agreement = List.of();
        measuring.cancel();
        likeness.setText(HINT);
        list();
        measure();
    }

    /** Compares the trees once they are in sight. */
    private void measure() {
        Supplier<Dataset> data = unmeasured;
        if (data == null || getScene() == null) {
            return;
        }
        unmeasured = null;
        Forest forest = requireNonNull(item).model().asForest().orElseThrow();
        measuring.run(progress -> Likeness.of(forest, data.get().outcomes(), progress), measured -> {
            likeness.setText(HINT + " Two trees give the same verdict on " + Words.percent(measured.betweenTrees())
                    + " of pairs, on average.");
            agreement = measured.withForest();
            list();
        });
    }

    static String nameOf(ModelItem forest, int member) {
        return forest.voters().isEmpty()
                ? "Tree " + Words.number(member + 1)
                : forest.voters().get(member);
    }

    private static List<Forest.Member> membersOf(ModelItem forest) {
        return forest.model().asForest().orElseThrow().members();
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
                IntStream.range(0, item == null ? 0 : membersOf(item).size()).boxed();
        Comparator<Integer> unusualFirst = Comparator.comparing(agreement::get);
        listed = agreement.isEmpty() || sorting.get() == Sorting.AS_LEARNED
                ? members.toList()
                : members.sorted(sorting.get() == Sorting.UNUSUAL ? unusualFirst : unusualFirst.reversed())
                        .toList();
        grid.setItems(Indices.upTo((listed.size() + across.get() - 1) / across.get()));
        grid.refresh();
    }

    private void press(KeyEvent event) {
        int rowsInSight = Math.max(1, (int) (grid.getHeight() / grid.getFixedCellSize()));
        int from = current.get();
        switch (event.getCode()) {
            case LEFT -> moveTo(from - 1);
            case RIGHT -> moveTo(from + 1);
            case UP -> moveTo(from - across.get());
            case DOWN -> moveTo(from + across.get());
            case PAGE_UP -> moveTo(from - rowsInSight * across.get());
            case PAGE_DOWN -> moveTo(from + rowsInSight * across.get());
            case HOME -> moveTo(0);
            case END -> moveTo(listed.size());
            case ENTER, SPACE -> context.workspace().openMember(listed.get(Math.min(from, listed.size() - 1)));
            default -> {
                return;
            }
        }
        if (grid.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
            rows.scrollTo(current.get() / across.get());
        }
        event.consume();
    }

    private void moveTo(int place) {
        current.set(Math.max(0, Math.min(listed.size() - 1, place)));
        ModelItem forest = requireNonNull(item);
        int member = listed.get(current.get());
        grid.setAccessibleText(nameOf(forest, member) + ". "
                + String.join(", ", outline(membersOf(forest).get(member).tree())));
    }

    private Region row(int row) {
        HBox tiles = new HBox(Ui.GAP);
        for (int place = row * across.get(); place < (row + 1) * across.get(); place++) {
            Region tile = place < listed.size() ? tile(requireNonNull(item), listed.get(place)) : new Region();
            int own = place;
            tile.idProperty()
                    .bind(Bindings.when(current.isEqualTo(own))
                            .then("current-tile")
                            .otherwise(""));
            tile.setPrefSize(1, grid.getFixedCellSize() - 10);
            tiles.getChildren().add(Ui.growing(Ui.wide(tile)));
        }
        return tiles;
    }

    /** The way to a tree's best outcomes. */
    private static List<String> outline(Tree tree) {
        Condition best = tree.best();
        return IntStream.range(0, best.size())
                .limit(MOST_LINES)
                .mapToObj(term -> best.question(term).name(tree.domain()) + ": "
                        + best.question(term).label(tree.domain(), best.group(term)))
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

        Button tile = Ui.named(
                Ui.button(
                        "",
                        null,
                        () -> {
                            current.set(listed.indexOf(member));
                            context.workspace().openMember(member);
                        },
                        "tile",
                        "member"),
                nameOf(forest, member));
        tile.setFocusTraversable(false);
        tile.setGraphic(words);
        words.prefWidthProperty().bind(tile.widthProperty().subtract(22));
        words.prefHeightProperty().bind(tile.heightProperty().subtract(16));
        words.setMinWidth(0);
        return tile;
    }

    void takeKeyboard() {
        (grid.getScene() == null ? this : grid).requestFocus();
    }
}
