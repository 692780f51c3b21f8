package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import javafx.collections.ListChangeListener;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.SpreadStrip;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.explain.advice.WhatIf;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.view.canvas.TreeCanvas;

/** "No diesel. At most $13,000. Honda or Toyota. Then the cheaper one." */
class BuyersRuleJourneyTest extends AppTest {
    private static final Path CARS = Path.of("src/test/resources/buyer/cars.csv");

    private Dataset cars;
    private int clicksAndDrags;

    @BeforeEach
    void openListings() {
        cars = Draft.open(CARS, Dialect.GUESS, Progress.NONE)
                .build(Progress.NONE)
                .dataset();
        add(cars);
        interact(() -> Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(this::countIn);
            }
        }));
        interact(() -> countIn(context.window()));
    }

    private void countIn(Window window) {
        if (window.getProperties().put(this, true) == null) {
            window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> clicksAndDrags++);
        }
    }

    private NodeAddress.Tabled table(String attribute, int earlier) {
        return new NodeAddress.Tabled(cars.domain().indexOf(attribute), earlier);
    }

    private int value(String attribute, String name) {
        return cars.domain().get(cars.domain().indexOf(attribute)).values().indexOf(name);
    }

    private Point2D chip(String attribute, String name) {
        return pointOf(table(attribute, 0), 0, value(attribute, name));
    }

    private void buildWithTheMouse() {
        click("New tree");
        click("First by Fuel");
        drag(chip("Fuel", "Hybrid")).dropTo(chip("Fuel", "Petrol"));
        drag(chip("Fuel", "Diesel")).dropTo(gapBeside(table("Fuel", 0), value("Fuel", "Hybrid"), false));
        menu("Then by Price", "At most");
        typeLimit("13000");
        click("Then by Make");
        drag(chip("Make", "Toyota")).dropTo(gapBeside(table("Make", 0), value("Make", "VW"), true));
        drag(chip("Make", "Honda")).dropTo(chip("Make", "Toyota"));
        click("Tie all worse");
        menu("Then by Price", "Lower is better");
        pointOf(table("Price", 1));
    }

    private void typeLimit(String limit) {
        TextField field = find("#limits");
        await("the limit has the keyboard", field::isFocused);
        targetWindow(field).write(limit).push(KeyCode.ENTER);
    }

    /** The rule as a sort of the file's own cells. A car with no price is not known to be within the limit. */
    private void assertRanksByTheRule(int limit) {
        BiFunction<Integer, String, String> cell = (row, column) -> cars.source()
                .table()
                .columns()
                .get(cars.source().table().indexOf(column))
                .text(row);
        ToIntFunction<Integer> price = row -> cell.apply(row, "Price").isEmpty()
                ? Integer.MAX_VALUE
                : Integer.parseInt(cell.apply(row, "Price").replaceAll("\\D", ""));
        Comparator<Integer> rule = Comparator.comparing(
                        (Integer row) -> cell.apply(row, "Fuel").equals("Diesel"))
                .thenComparing(row -> price.applyAsInt(row) > limit)
                .thenComparing(row -> !Set.of("Honda", "Toyota").contains(cell.apply(row, "Make")))
                .thenComparingInt(price);
        int[] tiers = tree().tiers(cars.outcomes());
        assertThat(tiers).hasSize(40);
        for (int a = 0; a < tiers.length; a++) {
            for (int b = 0; b < tiers.length; b++) {
                assertThat(Integer.signum(tiers[a] - tiers[b])).isEqualTo(Integer.signum(rule.compare(a, b)));
            }
        }
    }

    @Test
    void theRuleIsBuiltWithTheMouseAndExplainsItself() {
        buildWithTheMouse();
        assertThat(clicksAndDrags).isBetween(10, 25);
        assertThat(tree().size()).isEqualTo(4);
        assertRanksByTheRule(13_000);
        awaitText("1st: 2014 Honda CR-V");

        IntFunction<NamedOutcome> row = index -> NamedOutcome.of(cars, index);
        NamedOutcome corolla = row.apply(6);
        interact(() -> workspace.compare(corolla, row.apply(3)));
        awaitText("2015 Toyota Yaris would win at $7,544 or less.");
        fill("Price of B", "7,000");
        push(KeyCode.ENTER);
        awaitText("2015 Toyota Yaris (changed) beats 2016 Toyota Corolla: they tie on Fuel (Hybrid = Petrol)");
    }

    @Test
    void aCutIsDraggedInOneStepAndATieIsPulledApart() {
        buildWithTheMouse();
        Tree built = tree();
        TreeCanvas canvas = find(".tree-canvas");
        DoubleFunction<Point2D> at = price -> read(() -> {
            SpreadStrip strip = canvas.picture()
                    .orElseThrow()
                    .boxOf(table("Price", 0))
                    .flatMap(Box::strip)
                    .orElseThrow();
            Bounds point = canvas.onScreen(
                    new Rectangle2D.Double(strip.xOf(price), strip.area().getCenterY(), 0, 0));
            return new Point2D(point.getMinX(), point.getMinY());
        });
        Point2D end = at.apply(10_000);
        drag(at.apply(13_000)).moveTo(at.apply(15_000));
        await(
                "the tree follows before the cut is dropped",
                () -> !workspace.focus().tree().orElseThrow().equals(built));
        dropTo(end);
        pointOf(table("Price", 0));
        assertRanksByTheRule(10_000);
        click("Undo");
        assertThat(tree()).isEqualTo(built);

        drag(chip("Make", "Honda")).dropTo(gapBeside(table("Make", 0), value("Make", "Toyota"), true));
        awaitText("Honda › Toyota › anything else");
    }

    @Test
    void theRuleIsBuiltWithTheKeyboard() {
        push(KeyCode.SHORTCUT, KeyCode.T);
        addByKeys("Fuel", table("Fuel", 0));
        // Diesel is the first value, and goes down twice. Then Hybrid, which is left of it, ties with Petrol.
        push(KeyCode.RIGHT);
        onSelection(KeyCode.ALT, KeyCode.DOWN);
        onSelection(KeyCode.ALT, KeyCode.DOWN);
        push(KeyCode.LEFT);
        onSelection(KeyCode.ALT, KeyCode.SHIFT, KeyCode.UP);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        choose("Price at most");
        typeLimit("13k");
        addByKeys("Make", table("Make", 0));
        // VW, Toyota, Mazda, Honda: Honda goes up to tie with Toyota, and VW goes down past them.
        type(KeyCode.RIGHT, 4);
        onSelection(KeyCode.ALT, KeyCode.UP);
        onSelection(KeyCode.ALT, KeyCode.SHIFT, KeyCode.UP);
        type(KeyCode.LEFT, 2);
        onSelection(KeyCode.ALT, KeyCode.DOWN);
        push(KeyCode.LEFT);
        onSelection(KeyCode.ALT, KeyCode.SHIFT, KeyCode.END);
        addByKeys("Price lower", table("Price", 1));
        assertThat(clicksAndDrags).isZero();
        assertRanksByTheRule(13_000);
    }

    @Test
    void aTypedLimitIsTakenBeforeSavingAndCanBeUndoneFromItsField() {
        click("New tree");
        menu("First by Year", "About");
        typeLimit("2016; 2018");
        awaitWords("2016 to 2018");
        fill("#limits", "2020");
        chosenFiles.add(folder.resolve("cars.plp"));
        push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText("Saved");
        awaitWords("2019 to 2021");
        assertThat(ProjectFile.read(folder.resolve("cars.plp"))
                        .all(ModelItem.class)
                        .get(0)
                        .model())
                .isEqualTo(tree());
        push(KeyCode.SHORTCUT, KeyCode.Z);
        awaitWords("2016 to 2018");
    }

    @Test
    void aMissingPriceWouldWinAtTheLimit() {
        buildWithTheMouse();
        IntFunction<Outcome> priced = price -> cars.outcomes().get(6).withNumber(0, price);
        assertThat(WhatIf.of(tree(), priced.apply(0).withNumber(0, Double.NaN), priced.apply(13_050))
                        .orElseThrow()
                        .changes())
                .containsExactly("at $13,049 or less");
    }

    @Test
    void aLeafIsSplitOnALimitThatIsTypedAtOnce() {
        click("New tree");
        click("First by Fuel");
        click("Tree");
        clickOn(pointOf(new NodeAddress.Reached(
                Condition.of(cars.domain().question(cars.domain().indexOf("Fuel")), 0))));
        menu("Split on Price", "At most");
        typeLimit("9000");
        awaitWords("at most $9,000");
    }

    private void awaitWords(String part) {
        await(
                part,
                () -> Sentences.of(workspace.focus().tree().orElseThrow(), 9).stream()
                        .anyMatch(line -> line.text().contains(part)));
        TreeCanvas canvas = find(".tree-canvas");
        await(
                "it is drawn",
                () -> canvas.picture()
                        .orElseThrow()
                        .tree()
                        .equals(workspace.focus().tree().orElseThrow()));
    }

    private void addByKeys(String search, NodeAddress added) {
        TreeCanvas canvas = find(".tree-canvas");
        await("a node can be added", () -> canvas.picture().isPresent());
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
        choose(search);
        pointOf(added);
        targetWindow(context.window());
        push(KeyCode.F6);
    }

    private void choose(String search) {
        TextField field = find("Type to search");
        await("the search has the keyboard", field::isFocused);
        targetWindow(field).write(search).push(KeyCode.ENTER);
    }

    private void onSelection(KeyCode... keys) {
        Tree before = tree();
        push(keys);
        assertThat(tree()).isNotEqualTo(before);
        pointOf(tree().tableAddresses().get(0));
    }
}
