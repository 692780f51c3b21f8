package org.plpexplorer.ui.view.model;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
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
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Action;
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
    private final List<Action> onTables;

    final NewNodes newNodes;

    private final IdentityHashMap<Action, String> shortNames = new IdentityHashMap<>();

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
        CPT("Select a table that depends on another first."),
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
        newNodes = new NewNodes(context, edit);
        split = inspected(
                "",
                action(
                        "Split on…",
                        Feather.GIT_BRANCH,
                        "",
                        Needs.LEAF,
                        () -> newNodes.choose(
                                "Split on", openHere(), path(), preference -> edit.add(path(), preference))));
        addTable = inspected(
                "",
                action(
                        "Add attribute…",
                        Feather.PLUS,
                        "Shortcut+Shift+A",
                        Needs.TABLES_SHOWN,
                        () -> newNodes.choose(
                                "Add as least important",
                                new TableEdits(edit.tree()).open(),
                                Condition.ALWAYS,
                                preference -> edit.add(Condition.ALWAYS, preference))));
        pin = inspected(
                "",
                action(
                        "Pin or unpin",
                        Feather.MAP_PIN,
                        "Shortcut+P",
                        Needs.PREFERENCE,
                        () -> edit.togglePin(at().address())));
        relearnRest = inspected(
                "",
                action(
                        "Relearn what is not pinned",
                        Feather.REFRESH_CW,
                        "",
                        Needs.NOTHING,
                        this::whyNoExamples,
                        edit::relearnUnpinned));
        onTables = tableActions();
        groups = List.of(
                onValues(),
                onNodes(),
                onTables,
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

    /** Gives an action its {@link #shortName}. */
    private Action inspected(String shortName, Action action) {
        shortNames.put(action, shortName);
        return action;
    }

    /** What an action's button in the inspector says; the empty string if it has none. */
    String shortName(Action action) {
        return shortNames.getOrDefault(action, action.name());
    }

    /** Whether the inspector shows the action while a value is selected, and not while a whole node is. */
    boolean isOnValue(Action action) {
        return groups.get(0).contains(action);
    }

    private List<Action> onValues() {
        return List.of(
                inspected(
                        "Better",
                        onValue(
                                "Prefer this value more",
                                Feather.ARROW_UP,
                                "Alt+Up",
                                "Reorder",
                                (edits, member) -> edits.step(member, true))),
                inspected(
                        "Worse",
                        onValue(
                                "Prefer this value less",
                                Feather.ARROW_DOWN,
                                "Alt+Down",
                                "Reorder",
                                (edits, member) -> edits.step(member, false))),
                inspected(
                        "Tie up",
                        onValue(
                                "Tie with the better value",
                                Feather.CORNER_LEFT_UP,
                                "Alt+Shift+Up",
                                "Tie values of",
                                (edits, member) -> edits.join(member, true))),
                inspected(
                        "",
                        onValue(
                                "Tie with the worse value",
                                Feather.CORNER_LEFT_DOWN,
                                "Alt+Shift+Down",
                                "Tie values of",
                                (edits, member) -> edits.join(member, false))),
                inspected(
                        "Tie all worse",
                        onValue(
                                "Tie all worse values",
                                Feather.ALIGN_JUSTIFY,
                                "Alt+Shift+End",
                                "Tie values of",
                                GroupEdits::tieAfter)),
                inspected(
                        "",
                        onValue(
                                "Put blanks and new values here",
                                Feather.CORNER_DOWN_RIGHT,
                                "",
                                "Place the blanks of",
                                (edits, member) -> edits.tie(Groups.REST, edits.rankOf(member)))),
                inspected("", action("Put a value first…", Feather.SEARCH, "", Needs.PREFERENCE, this::putFirst)),
                inspected(
                        "",
                        action(
                                "Reverse the order",
                                Feather.REPEAT,
                                "",
                                Needs.PREFERENCE,
                                () -> edit.regroup("Reverse", at(), GroupEdits::reversed))),
                inspected(
                        "",
                        action(
                                "Use this order everywhere",
                                Feather.CHECK_SQUARE,
                                "",
                                Needs.PREFERENCE,
                                () -> edit.applyEverywhere(at()))));
    }

    private Action onValue(
            String name, Ikon icon, String keys, String verb, BiFunction<GroupEdits, Integer, Regrouping> how) {
        return action(
                name,
                icon,
                keys,
                Needs.VALUE,
                () -> edit.regroup(verb, at(), edits -> how.apply(edits, at().member())));
    }

    /** Finds a value by name, since a card shows only the first few of many tied values. */
    private void putFirst() {
        Marks.Selection at = at();
        Domain domain = edit.tree().domain();
        if (edit.tree().preferenceAt(at.address(), at.row()).orElseThrow().question() instanceof Groups groups) {
            Chooser.show(
                    context.window(),
                    "Put first",
                    groups.members(domain).boxed().toList(),
                    member -> groups.memberLabel(domain, member),
                    member -> edit.regroup("Reorder", at, edits -> edits.place(member, 0)));
        } else {
            context.workspace().refuse("This node goes by the number itself, so it has no values to move.");
        }
    }

    private List<Action> onNodes() {
        return List.of(
                split,
                action(
                        "Replace attribute…",
                        Feather.REPEAT,
                        "",
                        Needs.CARD,
                        () -> newNodes.choose(
                                "Replace with",
                                openHere(),
                                path(),
                                preference -> edit.attempt(tree -> new NodeEdits(tree).replace(path(), preference)))),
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

    /** The one of the {@link #groups} that is for the collapsed view. */
    public List<Action> onTables() {
        return onTables;
    }

    private List<Action> tableActions() {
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
                action("Depends on…", Feather.LINK, "", Needs.TABLE, () -> forms.parents(table())),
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
            menu.getItems().addAll(newNodes.items(openHere(), path()));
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

    private List<Integer> openHere() {
        return new NodeEdits(edit.tree()).open(path());
    }

    private Marks.Selection at() {
        return display.selectionProperty().get().orElseThrow();
    }

    private Condition path() {
        return ((NodeAddress.Reached) at().address()).path();
    }

    private NodeAddress.Tabled table() {
        return (NodeAddress.Tabled) at().address();
    }

    private String whyNoExamples() {
        return display.shown()
                        .getValue()
                        .filter(shown -> shown.evidence().hasExamples())
                        .isEmpty()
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
                .flatMap(chosen -> shown.picture().boxOf(chosen.address()))
                .orElse(null);
        boolean card = box instanceof CardBox || box instanceof Box.Fold;
        return switch (needs) {
            case NOTHING -> true;
            case VALUE -> box != null && selection.orElseThrow().member() != Condition.ANY;
            case LEAF -> box instanceof Box.End;
            case CARD -> card;
            case CARD_OR_LEAF -> card || box instanceof Box.End;
            case PREFERENCE -> card || box instanceof TableBox;
            case TABLE -> box instanceof TableBox;
            case CPT -> box instanceof TableBox table && !table.link().table().isUnconditional();
            case TABLES_SHOWN -> shown.collapsed();
        };
    }
}
