package org.plpexplorer.ui.view.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.parts.Chooser;

/** The table of what can be done to the selection on the Model page, for the menu bar, the pop-up menu and the inspector. */
public final class EditActions {
    private final Context context;
    private final EditController edit;
    private final TreeDisplay display;
    private final TableForms forms;
    private final List<List<Action>> groups;

    final Action valueUp;
    final Action valueDown;
    final Action split;
    final Action addTable;
    final Action pin;
    final Action relearnRest;

    /** What an action needs to be selected. */
    private enum Needs {
        NOTHING(""),
        VALUE("Select a value first."),
        LEAF("Select a leaf first."),
        CARD("Select a card first."),
        CARD_OR_LEAF("Select a card or a leaf first."),
        PREFERENCE("Select a card or a table first."),
        TABLE("Select a table first."),
        CPT("Select a table in the collapsed view first."),
        TABLES_SHOWN("Switch to the collapsed view first.");

        final String otherwise;

        Needs(String otherwise) {
            this.otherwise = otherwise;
        }
    }

    public EditActions(Context context, EditController edit, TreeDisplay display) {
        this.context = context;
        this.edit = edit;
        this.display = display;
        this.forms = new TableForms(context.window(), edit);
        valueUp = action(
                "Prefer this value more",
                Feather.ARROW_UP,
                "Alt+Up",
                Needs.VALUE,
                () -> edit.moveValue(at(), rank -> rank - 1));
        valueDown = action(
                "Prefer this value less",
                Feather.ARROW_DOWN,
                "Alt+Down",
                Needs.VALUE,
                () -> edit.moveValue(at(), rank -> rank + 1));
        split = action(
                "Split on…",
                Feather.GIT_BRANCH,
                "",
                Needs.LEAF,
                () -> choose("Split on", attributesFor(Needs.LEAF), this::split));
        addTable = action(
                "Add attribute…",
                Feather.PLUS,
                "",
                Needs.TABLES_SHOWN,
                () -> choose(
                        "Add as least important",
                        new TableEdits(edit.tree()).unused(),
                        attribute -> edit.attempt(tree ->
                                new TableEdits(tree).add(attribute, new NodeEdits(tree).usualOrder(attribute)))));
        pin = action(
                "Pin or unpin", Feather.MAP_PIN, "Shortcut+P", Needs.PREFERENCE, () -> edit.togglePin(at().spot()));
        relearnRest = action(
                "Relearn what is not pinned",
                Feather.REFRESH_CW,
                "",
                Needs.NOTHING,
                this::whyNoExamples,
                edit::relearnUnpinned);
        groups = List.of(
                List.of(
                        valueUp,
                        valueDown,
                        action(
                                "Use this order everywhere",
                                Feather.CHECK_SQUARE,
                                "",
                                Needs.PREFERENCE,
                                () -> edit.applyEverywhere(at()))),
                onNodes(),
                onTables(),
                List.of(
                        pin,
                        action(
                                "Relearn from here",
                                Feather.REFRESH_CW,
                                "",
                                Needs.CARD_OR_LEAF,
                                this::whyNoExamples,
                                () -> edit.relearn(path())),
                        relearnRest));
    }

    private List<Action> onNodes() {
        return List.of(
                split,
                action(
                        "Replace attribute…",
                        Feather.REPEAT,
                        "",
                        Needs.CARD,
                        () -> choose("Replace with", attributesFor(Needs.CARD), this::replace)),
                action(
                        "Prune",
                        Feather.SCISSORS,
                        "Delete",
                        Needs.CARD,
                        () -> edit.attempt(tree -> new NodeEdits(tree).prune(path()))),
                action("Copy subtree", Feather.COPY, "Shortcut+C", Needs.CARD, () -> edit.copy(path())),
                action(
                        "Paste subtree",
                        Feather.CLIPBOARD,
                        "Shortcut+V",
                        Needs.CARD_OR_LEAF,
                        () -> edit.copied().getValue().isEmpty() ? "Copy a subtree first." : "",
                        () -> edit.paste(path())));
    }

    private List<Action> onTables() {
        return List.of(
                action(
                        "More important",
                        Feather.CHEVRONS_UP,
                        "Shortcut+Up",
                        Needs.TABLE,
                        () -> edit.moveTable(table(), place -> place - 1)),
                action(
                        "Less important",
                        Feather.CHEVRONS_DOWN,
                        "Shortcut+Down",
                        Needs.TABLE,
                        () -> edit.moveTable(table(), place -> place + 1)),
                action("Depends on…", Feather.LINK, "", Needs.CPT, () -> forms.parents(table())),
                action("Add row…", Feather.PLUS, "", Needs.CPT, () -> forms.addRow(table())),
                action("Change row…", Feather.EDIT_2, "", Needs.CPT, () -> forms.changeRow(table(), at().row())),
                action(
                        "Remove row",
                        Feather.MINUS,
                        "",
                        Needs.CPT,
                        () -> edit.attempt(tree -> new TableEdits(tree).removeRow(table(), at().row()))),
                action(
                        "Remove attribute",
                        Feather.TRASH_2,
                        "Shift+Delete",
                        Needs.TABLE,
                        () -> edit.attempt(tree -> new TableEdits(tree).remove(table()))),
                addTable);
    }

    /** In the groups in which menus list them. */
    public List<List<Action>> groups() {
        return groups;
    }

    /** A menu of what can be done now, with the attributes of a split one click away. */
    ContextMenu popup() {
        ContextMenu menu = new ContextMenu();
        if (split.possible()) {
            attributesFor(Needs.LEAF).stream()
                    .limit(12)
                    .forEach(attribute ->
                            menu.getItems().add(Ui.item("Split on " + name(attribute), () -> split(attribute))));
        }
        for (List<Action> group : groups()) {
            List<MenuItem> items = group.stream()
                    .filter(action -> action.possible() && action != relearnRest)
                    .map(Action::popupItem)
                    .toList();
            if (!items.isEmpty() && !menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            menu.getItems().addAll(items);
        }
        return menu;
    }

    boolean editable() {
        return EditController.whyLocked(context.workspace().focus()).isEmpty();
    }

    void split(int attribute) {
        edit.attempt(tree -> new NodeEdits(tree).split(path(), attribute));
    }

    private void replace(int attribute) {
        edit.attempt(tree -> new NodeEdits(tree).replace(path(), attribute));
    }

    private List<Integer> attributesFor(Needs kind) {
        Tree tree = edit.tree();
        int own = kind == Needs.CARD
                ? EditController.preference(tree, at())
                        .map(LocalPreference::attribute)
                        .orElse(-1)
                : -1;
        return new NodeEdits(tree)
                .unused(path()).stream().filter(attribute -> attribute != own).toList();
    }

    private void choose(String heading, List<Integer> attributes, Consumer<Integer> chosen) {
        if (attributes.isEmpty()) {
            context.workspace()
                    .refuse("Every attribute is in use here already, and a path may ask about each only once.");
        } else {
            Chooser.show(context.window(), heading, attributes, this::name, chosen);
        }
    }

    private String name(int attribute) {
        return context.workspace()
                .focus()
                .dataset()
                .orElseThrow()
                .domain()
                .get(attribute)
                .name();
    }

    private Marks.Selection at() {
        return display.selectionProperty().get().orElseThrow();
    }

    private Condition path() {
        return ((NodeAddress.Reached) at().spot()).path();
    }

    private int table() {
        return ((NodeAddress.Tabled) at().spot()).attribute();
    }

    private String whyNoExamples() {
        return display.shown().getValue().map(ShownTree::evidence).isEmpty()
                ? "There are no examples to learn from."
                : "";
    }

    private Action action(String name, Ikon icon, String keys, Needs needs, Runnable work) {
        return action(name, icon, keys, needs, () -> "", work);
    }

    private Action action(String name, Ikon icon, String keys, Needs needs, Supplier<String> further, Runnable work) {
        Workspace workspace = context.workspace();
        StringBinding whyNot = Bindings.createStringBinding(
                () -> {
                    String locked = workspace.pageProperty().get() == Page.MODEL
                            ? EditController.whyLocked(workspace.focus())
                            : "Go to the Model page first.";
                    return !locked.isEmpty()
                            ? locked
                            : display.shown()
                                            .getValue()
                                            .filter(shown -> met(needs, shown))
                                            .isEmpty()
                                    ? needs.otherwise
                                    : further.get();
                },
                workspace.pageProperty(),
                display.selectionProperty(),
                display.shown(),
                edit.copied());
        return new Action(name, icon, keys, whyNot, work);
    }

    private boolean met(Needs needs, ShownTree shown) {
        Optional<Marks.Selection> selection = display.selectionProperty().get();
        Box box = selection
                .flatMap(chosen -> shown.picture().boxOf(chosen.spot()))
                .orElse(null);
        boolean card = box instanceof CardBox || box instanceof Box.Fold;
        return switch (needs) {
            case NOTHING -> true;
            case VALUE -> box != null && selection.orElseThrow().value() != Condition.ANY;
            case LEAF -> box instanceof Box.End;
            case CARD -> card;
            case CARD_OR_LEAF -> card || box instanceof Box.End;
            case PREFERENCE -> card || box instanceof TableBox;
            case TABLE -> box instanceof TableBox;
            case CPT -> box instanceof TableBox && shown.collapsed();
            case TABLES_SHOWN -> shown.collapsed() || !shown.tree().plainOrder().isEmpty();
        };
    }
}
