package org.plpexplorer.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.plpexplorer.model.BadInputException;

/** The application's dialogs, all in one style. */
public final class Dialogs {
    private Dialogs() {}

    /** A dialog over a window, with the given buttons. It is not shown yet. */
    public static Dialog<ButtonType> of(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.initModality(Modal.of(dialog.showingProperty()));
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(new Body(content));
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        for (ButtonType type : buttons) {
            ButtonBar.setButtonUniformSize(dialog.getDialogPane().lookupButton(type), false);
        }
        addUsualKeys(dialog.getDialogPane(), dialog::close);
        return dialog;
    }

    /** Shows the focus, lets Escape close a dialog also from a list, and lets Enter confirm it from a choice that is made. */
    public static void addUsualKeys(Parent root, Runnable close) {
        root.sceneProperty().subscribe(scene -> Optional.ofNullable(scene).ifPresent(FocusRing::install));
        root.addEventFilter(KeyEvent.KEY_PRESSED, new LateKeys());
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.isConsumed()) {
                return;
            }
            Runnable action = switch (event.getCode()) {
                case ESCAPE -> event.getTarget() instanceof ListView ? close : null;
                case ENTER ->
                    event.getTarget() instanceof ToggleButton choice && choice.isSelected()
                            ? root.getScene().getAccelerators().get(new KeyCodeCombination(KeyCode.ENTER))
                            : null;
                default -> null;
            };
            if (action != null) {
                event.consume();
                action.run();
            }
        });
    }

    /** Insists on its content's size, which a desktop may otherwise take from it, but never on more than the screen has. */
    private static final class Body extends StackPane {
        private static final double FRAME_AND_BUTTONS = 150;

        Body(Node content) {
            super(content);
            setAlignment(Pos.TOP_LEFT);
            setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        }

        @Override
        protected double computePrefWidth(double height) {
            return Math.min(
                    super.computePrefWidth(height),
                    Screen.getPrimary().getVisualBounds().getWidth() - 2 * Ui.WIDE);
        }

        @Override
        protected double computePrefHeight(double width) {
            return Math.min(
                    super.computePrefHeight(width),
                    Screen.getPrimary().getVisualBounds().getHeight() - FRAME_AND_BUTTONS);
        }
    }

    /** The button that does what a dialog is for. */
    public static ButtonType confirm(String text) {
        return new ButtonType(text, ButtonBar.ButtonData.OK_DONE);
    }

    /** Tells the user something, without waiting. */
    public static void tell(Window owner, String title, String message) {
        of(owner, title, message(title, message), ButtonType.OK).show();
    }

    /** Asks and waits. The first answer is the default; the result is empty if the user cancels. */
    public static Optional<String> ask(Window owner, String question, String detail, String... answers) {
        List<ButtonType> buttons = new ArrayList<>(List.of(ButtonType.CANCEL));
        for (String answer : answers) {
            buttons.add(buttons.size() == 1 ? confirm(answer) : new ButtonType(answer, ButtonBar.ButtonData.LEFT));
        }
        return of(owner, "PLP Explorer", message(question, detail), buttons.toArray(ButtonType[]::new))
                .showAndWait()
                .filter(button -> button != ButtonType.CANCEL)
                .map(ButtonType::getText);
    }

    /**
     * Shows a form until it is cancelled or its action succeeds. If the action throws a {@link BadInputException},
     * the form stays open and shows why.
     */
    public static void form(Window owner, String title, Node content, String button, Runnable action) {
        Label problem = Ui.notice("", "danger");
        ButtonType confirm = confirm(button);
        VBox body = Ui.ems(new VBox(12, Ui.text(title, "title"), content, problem), 36);
        Dialog<ButtonType> dialog = of(owner, title, body, ButtonType.CANCEL, confirm);
        dialog.getDialogPane().lookupButton(confirm).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                action.run();
            } catch (BadInputException refused) {
                event.consume();
                problem.setText(refused.getMessage());
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
            }
        });
        dialog.setOnShown(
                event -> Platform.runLater(() -> Objects.requireNonNullElse(content.lookup(".text-input"), content)
                        .requestFocus()));
        dialog.show();
    }

    /** A form with one line of text. */
    public static void prompt(Window owner, String title, String initial, String button, Consumer<String> action) {
        TextField field = Ui.named(new TextField(initial), title);
        form(owner, title, field, button, () -> action.accept(field.getText().strip()));
    }

    private static Node message(String title, String text) {
        return Ui.ems(Ui.column(Ui.text(title, "title"), Ui.text(text)), 36);
    }
}
