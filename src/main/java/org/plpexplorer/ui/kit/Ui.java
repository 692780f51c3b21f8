package org.plpexplorer.ui.kit;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small widgets in the application's one style. The style classes are in {@code app.css}. */
public final class Ui {
    /** The spacing scale: within a group, between controls, between sections. */
    public static final double TIGHT = 4;

    public static final double GAP = 8;
    public static final double WIDE = 16;

    private Ui() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    /** Gives a control the name that a screen reader speaks. */
    public static <N extends Node> N named(N node, String name) {
        node.setAccessibleText(name);
        return node;
    }

    /** Gives a node the id by which tests find it. */
    public static <N extends Node> N withId(N node, String id) {
        node.setId(id);
        return node;
    }

    /** Gives a node a tooltip, which is also its help for a screen reader. */
    public static <N extends Node> N tip(N node, String words) {
        node.setAccessibleHelp(words);
        return tip(node, () -> words);
    }

    /** A tooltip is a whole window, so it is made only once the pointer comes. There is none while the words are empty. */
    public static <N extends Node> N tip(N node, Supplier<String> words) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip tooltip = (Tooltip) node.getProperties().computeIfAbsent(Tooltip.class, key -> new Tooltip());
            tooltip.setText(words.get());
            tooltip.setShowDelay(javafx.util.Duration.millis(500));
            tooltip.setShowDuration(javafx.util.Duration.INDEFINITE);
            if (tooltip.getText().isEmpty()) {
                Tooltip.uninstall(node, tooltip);
            } else {
                Tooltip.install(node, tooltip);
            }
        });
        return node;
    }

    /** Gives a part of the window the style sheet with this name from its own package. */
    public static void addSheet(Parent part, Class<?> beside, String name) {
        part.getStylesheets().add(requireNonNull(beside.getResource(name)).toExternalForm());
    }

    /** One line of text. */
    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** One line of text that never shrinks to an ellipsis. */
    public static Label fixed(String text, String... classes) {
        return rigid(label(text, classes));
    }

    /** The letter of the first or the second of two things that are compared. */
    public static Label letter(boolean first) {
        return fixed(first ? "A" : "B", "badge", first ? "first" : "second");
    }

    /** Text that wraps, and is never cut short. */
    public static Label text(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A tinted message: plain, or with the class "warning" or "danger". It takes no room while it is empty. */
    public static Label notice(String text, String... classes) {
        Label label = styled(text(text, classes), "notice");
        label.setGraphic(new FontIcon(
                classes.length == 0
                        ? Feather.INFO
                        : List.of(classes).contains("success") ? Feather.CHECK_CIRCLE : Feather.ALERT_TRIANGLE));
        label.setMaxWidth(Double.MAX_VALUE);
        return shownWhen(label, label.textProperty().isNotEmpty());
    }

    public static Button button(String text, @Nullable Ikon icon, Runnable action, String... classes) {
        Button button = new Button(text, icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return rigid(styled(button, classes));
    }

    /** A button that shows only an icon; its name is its tooltip. */
    public static Button iconButton(String name, Ikon icon, Runnable action) {
        Button button = button("", icon, action, Styles.BUTTON_ICON, Styles.FLAT);
        return named(tip(button, () -> name), name);
    }

    /** Wrapping text that acts when it is clicked. */
    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(event -> action.run());
        return link;
    }

    /** An entry of a menu. */
    public static MenuItem item(String name, Runnable action) {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Disables a control while there is a reason, which then shows as a tooltip. Use the node that this returns. */
    public static Node guarded(Control control, ObservableValue<String> whyNot) {
        control.accessibleHelpProperty().bind(whyNot);
        control.disableProperty().bind(control.accessibleHelpProperty().isNotEqualTo(""));
        // A disabled control gets no mouse events, so its tooltip hangs on a wrapper.
        StackPane wrapper = new StackPane(control);
        wrapper.setAlignment(Pos.CENTER_LEFT);
        return tip(wrapper, whyNot::getValue);
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(GAP, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A row that wraps when the window is narrow or the text is large. */
    public static FlowPane flow(Node... children) {
        FlowPane flow = new FlowPane(GAP, GAP, children);
        flow.setMinHeight(Region.USE_PREF_SIZE);
        return flow;
    }

    public static VBox column(Node... children) {
        return new VBox(GAP, children);
    }

    /** Divides a grid's width among its columns, in per cent. */
    public static <G extends GridPane> G divided(G grid, double... percents) {
        for (double percent : percents) {
            ColumnConstraints column = new ColumnConstraints(0, 0, Double.MAX_VALUE);
            column.setPercentWidth(percent);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    /** A heading with what belongs to it. */
    public static VBox section(String heading, Node... children) {
        VBox section = column(text(heading, "heading"));
        section.getChildren().addAll(children);
        return section;
    }

    /** A control with its name above it. */
    public static VBox field(String name, Node control) {
        Label label = label(name, "muted", "fine");
        label.setLabelFor(control);
        return new VBox(TIGHT, label, control);
    }

    /** Takes up the spare room in a row or column. */
    public static Region spacer() {
        return growing(new Region());
    }

    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Never lower than its content. */
    public static <R extends Region> R ownHeight(R region) {
        region.setMinHeight(Region.USE_PREF_SIZE);
        return region;
    }

    /** Lets a control fill the width that it is given, and shrink with it. */
    public static <R extends Region> R wide(R region) {
        region.setMaxWidth(Double.MAX_VALUE);
        region.setMinWidth(0);
        return region;
    }

    /** Fixes a width in units of the text size. */
    public static <R extends Region> R ems(R region, double width) {
        region.setStyle("-fx-pref-width: %1$sem; -fx-min-width: %1$sem; -fx-max-width: %1$sem;".formatted(width));
        return region;
    }

    public static ScrollPane scroll(Node content) {
        return new Scroller(content);
    }

    /** Scrolls to the end of the scrolling area that a node is in, once what it has gained is laid out. */
    public static void scrollToEnd(Node node) {
        for (Parent above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane area) {
                area.applyCss();
                area.layout();
                area.setVvalue(area.getVmax());
            }
        }
    }

    /** Hides a node, and gives up its room, while a condition is false. */
    public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /** Replaces a pane's content. If the keyboard was in it, it goes to the first new control, not to the window's first. */
    public static void replace(Pane pane, Node... content) {
        boolean focused = pane.isFocusWithin();
        if (focused) {
            pane.requestFocus();
        }
        pane.getChildren().setAll(content);
        if (focused) {
            Stream.of(content).filter(Node::isFocusTraversable).findFirst().ifPresent(Node::requestFocus);
        }
    }

    /** What a view shows while it has nothing to show: why, and what to do next. */
    public static VBox emptyState(Ikon icon, String title, String explanation, Node... actions) {
        Label text = text(explanation, "muted");
        text.setTextAlignment(TextAlignment.CENTER);
        text.setStyle("-fx-max-width: 34em;");
        text.setAlignment(Pos.CENTER);
        FlowPane buttons = flow(actions);
        buttons.setAlignment(Pos.CENTER);
        VBox box = new VBox(12, styled(new FontIcon(icon), "glyph"), text(title, "title"), text, buttons);
        box.setAlignment(Pos.CENTER);
        return growing(styled(box, "empty-state", "page"));
    }
}
