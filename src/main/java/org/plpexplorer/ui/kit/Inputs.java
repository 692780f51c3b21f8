package org.plpexplorer.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.collections.FXCollections;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.util.StringConverter;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls in which the user chooses or types something, in the application's one style. */
public final class Inputs {
    private static final int MOST_MEASURED = 12;

    private static final Set<KeyCode> EDITING =
            Set.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z);

    private Inputs() {}

    /** A drop-down list with its first item chosen. */
    public static <T> ComboBox<T> choice(String name, List<T> items, Function<T, String> words) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(items));
        box.setConverter(converter(words));
        // Otherwise it measures a cell for every item, of perhaps thousands, to find its width.
        box.getProperties().put("comboBoxRowsToMeasureWidth", MOST_MEASURED);
        box.getSelectionModel().selectFirst();
        return Ui.named(box, name);
    }

    /** Shows items in words, for controls in which nothing is typed. */
    private static <T> StringConverter<T> converter(Function<T, String> words) {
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
            ToggleButton button = Ui.rigid(new ToggleButton(words.apply(item)));
            button.setMnemonicParsing(false);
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
        spinner.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                Platform.runLater(spinner.getEditor()::selectAll);
            }
        });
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
        return Ui.named(spinner, name);
    }

    /** A text field for searching or filtering. */
    public static TextField search(String prompt) {
        atlantafx.base.controls.CustomTextField field = new atlantafx.base.controls.CustomTextField();
        field.setPromptText(prompt);
        field.setLeft(new FontIcon(Feather.SEARCH));
        return Ui.named(Ui.styled(field, "search"), prompt);
    }

    /**
     * Takes a field's text on Enter, and before anything else can act on the old one: when the keyboard or the mouse goes
     * elsewhere, and on a shortcut such as Save. Once the text is taken, Undo and Redo are the project's again.
     */
    public static void takeWhenDone(TextField field, Runnable take) {
        EventHandler<MouseEvent> elsewhere = event -> {
            if (!field.contains(field.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
                take.run();
            }
        };
        field.setOnAction(event -> take.run());
        field.focusedProperty()
                .flatMap(focused -> focused ? field.sceneProperty() : null)
                .subscribe((left, entered) -> {
                    Optional.ofNullable(left)
                            .ifPresent(scene -> scene.removeEventFilter(MouseEvent.MOUSE_PRESSED, elsewhere));
                    Optional.ofNullable(entered)
                            .ifPresent(scene -> scene.addEventFilter(MouseEvent.MOUSE_PRESSED, elsewhere));
                });
        field.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                take.run();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isShortcutDown() && event.getCode().isLetterKey() && !EDITING.contains(event.getCode())) {
                take.run();
            } else if (event.isShortcutDown()
                    && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)
                    && !field.isUndoable()
                    && !field.isRedoable()) {
                event.consume();
                field.getParent().fireEvent(event.copyFor(field.getParent(), field.getParent()));
            }
        });
    }

    /** A check box whose text wraps. An underscore in it is shown, so the text may be the user's own. */
    public static CheckBox checkBox(String text) {
        CheckBox box = new CheckBox(text);
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        return Ui.ownHeight(box);
    }

    /** A drop-down list in which any of the items can be ticked. */
    public static <T> CheckComboBox<T> ticks(String name, List<T> items, Function<T, String> words) {
        CheckComboBox<T> box = new CheckComboBox<>(FXCollections.observableArrayList(items));
        box.setConverter(converter(words));
        // The control takes no keys itself, but the list inside it does.
        box.setFocusTraversable(false);
        box.getChildrenUnmodifiable()
                .subscribe(() -> box.getChildrenUnmodifiable()
                        .forEach(inner -> Ui.named(inner, name).setFocusTraversable(true)));
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.DOWN) {
                box.show();
            }
        });
        return Ui.named(box, name);
    }
}
