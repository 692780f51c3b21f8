package org.plpexplorer.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import javafx.util.StringConverter;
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

    private static final int MOST_MEASURED = 12;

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

    /** One line of text. */
    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** One line of text that never shrinks to an ellipsis. */
    public static Label fixed(String text, String... classes) {
        return rigid(label(text, classes));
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
        label.setGraphic(new FontIcon(classes.length == 0 ? Feather.INFO : Feather.ALERT_TRIANGLE));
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
        button.setTooltip(new Tooltip(name));
        return named(button, name);
    }

    /** Wrapping text that acts when it is clicked. */
    public static Hyperlink link(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(event -> action.run());
        return link;
    }

    /** Disables a control while there is a reason, which then shows as a tooltip. Use the node that this returns. */
    public static Node guarded(Control control, ObservableValue<String> whyNot) {
        // A disabled control gets no mouse events, so its tooltip hangs on a wrapper.
        StackPane wrapper = new StackPane(control);
        wrapper.setAlignment(Pos.CENTER_LEFT);
        Tooltip tooltip = new Tooltip();
        tooltip.setShowDelay(javafx.util.Duration.millis(200));
        tooltip.textProperty().bind(whyNot);
        tooltip.textProperty().subscribe(reason -> {
            control.setDisable(!reason.isEmpty());
            control.setAccessibleHelp(reason);
            if (reason.isEmpty()) {
                Tooltip.uninstall(wrapper, tooltip);
            } else {
                Tooltip.install(wrapper, tooltip);
            }
        });
        wrapper.getProperties().put(Ui.class, tooltip);
        return wrapper;
    }

    /** A drop-down list with its first item chosen. */
    public static <T> ComboBox<T> choice(String name, List<T> items, Function<T, String> words) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(items));
        box.setConverter(converter(words));
        // Or it makes and measures a cell for every item, of perhaps thousands, to find its width.
        box.getProperties().put("comboBoxRowsToMeasureWidth", MOST_MEASURED);
        box.getSelectionModel().selectFirst();
        return named(box, name);
    }

    /** Shows items in words, for controls in which nothing is typed. */
    public static <T> StringConverter<T> converter(Function<T, String> words) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : words.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    /** Joined buttons of which exactly one is down, in step with a property. */
    public static <T> HBox segments(Property<T> value, List<T> items, Function<T, String> words) {
        HBox box = new HBox();
        for (int i = 0; i < items.size(); i++) {
            T item = items.get(i);
            ToggleButton button = rigid(new ToggleButton(words.apply(item)));
            button.getStyleClass()
                    .add(i == 0 ? Styles.LEFT_PILL : i == items.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL);
            button.setOnAction(event -> {
                button.setSelected(true);
                value.setValue(item);
            });
            value.subscribe(chosen -> button.setSelected(item.equals(chosen)));
            box.getChildren().add(button);
        }
        box.setAlignment(Pos.CENTER_LEFT);
        return box;
    }

    /** A field for a whole number that keeps within bounds and takes what is typed at once. */
    public static Spinner<Integer> spinner(String name, int least, int most, int initial) {
        Spinner<Integer> spinner = new Spinner<>(least, most, initial);
        spinner.setEditable(true);
        spinner.getEditor().setPrefColumnCount(Math.max(3, String.valueOf(most).length()));
        spinner.setStyle("-fx-pref-width: " + (5.5 + 0.6 * String.valueOf(most).length()) + "em;");
        spinner.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,9}") ? change : null));
        spinner.getEditor().textProperty().subscribe(text -> {
            if (!text.isEmpty() && Integer.parseInt(text) >= least && Integer.parseInt(text) <= most) {
                spinner.getValueFactory().setValue(Integer.valueOf(text));
            }
        });
        spinner.valueProperty().addListener((property, before, now) -> {
            if (now == null) {
                spinner.getValueFactory().setValue(before);
            }
        });
        return named(spinner, name);
    }

    /** A text field for searching or filtering. */
    public static TextField search(String prompt) {
        atlantafx.base.controls.CustomTextField field = new atlantafx.base.controls.CustomTextField();
        field.setPromptText(prompt);
        field.setLeft(new FontIcon(Feather.SEARCH));
        return named(styled(field, "search"), prompt);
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

    /** Scrolls up and down, never sideways. */
    public static ScrollPane scroll(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return scroll;
    }

    /** Hides a node, and gives up its room, while a condition is false. */
    public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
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
