package org.plpexplorer.ui.controller;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TreeLayout;
import org.plpexplorer.explain.Spread;
import org.plpexplorer.explain.advice.Relearning;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.TreeForm;
import org.plpexplorer.ui.state.Workspace;

/** Edits the tree on the Model page. An edit that is not legal changes nothing and says why. */
public final class EditController {
    private final Services services;
    private final Workspace workspace;
    private final TreeDisplay display;
    private final LearnController learning;

    /** The project after the last change of the present drag, or null if no drag has changed it. */
    private @Nullable Project dragged;

    private final BooleanProperty dragging = new SimpleBooleanProperty();

    /** The last move of a drag that was skipped, to be made once the picture has caught up. */
    private @Nullable Runnable skipped;

    private final ObjectProperty<Optional<Tree>> copied = new SimpleObjectProperty<>(Optional.empty());

    EditController(Services services, TreeDisplay display, LearnController learning) {
        this.services = services;
        this.workspace = services.workspace();
        this.display = display;
        this.learning = learning;
        display.shown().subscribe((before, now) -> {
            if (skipped != null) {
                services.jobs()
                        .scheduler()
                        .later(() -> Optional.ofNullable(skipped).ifPresent(Runnable::run));
            }
        });
    }

    /** The subtree that was copied last. */
    public ObservableValue<Optional<Tree>> copied() {
        return copied;
    }

    /** Why the model in focus cannot be edited; empty if it can. */
    public static String whyLocked(Focus focus) {
        return focus.model().isEmpty()
                ? "There is no tree yet."
                : focus.forest().isPresent()
                        ? "A forest's trees cannot be edited in place. Open one and copy it out."
                        : "";
    }

    /** The tree in the form in which it is drawn, which is the form that edits refer to. */
    public Tree tree() {
        Tree tree = workspace.focus().tree().orElseThrow();
        return display.viewProperty().get() == TreeForm.COLLAPSED
                ? Collapse.asShown(tree).orElse(tree)
                : tree;
    }

    /** Makes an edit, or says in passing why not. */
    public void attempt(Function<Tree, Edit> change) {
        attempt(change, false);
    }

    private void attempt(Function<Tree, Edit> change, boolean amending) {
        try {
            make(change, amending);
        } catch (BadInputException illegal) {
            workspace.refuse(String.valueOf(illegal.getMessage()));
        }
    }

    /** Makes an edit, or throws why not. */
    public void make(Function<Tree, Edit> change) {
        make(change, false);
    }

    private void make(Function<Tree, Edit> change, boolean amending) {
        String locked = whyLocked(workspace.focus());
        if (!locked.isEmpty()) {
            throw new BadInputException(locked);
        }
        Tree before = tree();
        Edit edit = change.apply(before);
        if (!edit.tree().equals(before)) {
            ModelItem edited = workspace.focus().model().orElseThrow().edited(edit.tree());
            if (amending) {
                workspace.amend(edit.name(), edited);
            } else {
                workspace.commit(edit.name(), edited);
            }
            display.reveal(List.of(edit.address()));
            if (display.selectionProperty()
                    .get()
                    .filter(chosen -> chosen.address().equals(edit.address()))
                    .isEmpty()) {
                display.select(edit.address());
            }
        }
    }

    /** Makes an edit that was worked out in the background, unless the tree has changed since. */
    public void accept(Tree from, Edit edit) {
        if (workspace.focus().tree().orElse(null) == from) {
            attempt(tree -> edit);
        } else {
            workspace.refuse("The tree has changed since this was worked out. Ask again.");
        }
    }

    /** Changes the groups, cuts or order of the local preference that a selection is in. */
    public void regroup(String verb, Marks.Selection at, Function<GroupEdits, Regrouping> how) {
        attempt(regrouping(verb, at, how));
    }

    private static Function<Tree, Edit> regrouping(
            String verb, Marks.Selection at, Function<GroupEdits, Regrouping> how) {
        return tree -> at.address() instanceof NodeAddress.Tabled table
                ? new TableEdits(tree).regroup(verb, table, at.row(), how)
                : new NodeEdits(tree).regroup(verb, ((NodeAddress.Reached) at.address()).path(), how);
    }

    /**
     * Follows limits while one is dragged. The whole drag is one step to undo. Moves are skipped while the picture
     * is being laid out, since each would cancel that layout, and a quick drag would show nothing.
     */
    public void dragLimits(Marks.Selection at, List<Double> limits, boolean dropped) {
        Function<Tree, Edit> change = regrouping("Move a cut of", at, edits -> edits.withLimits(limits));
        skipped = !dropped && display.busy().getValue() ? () -> dragLimits(at, limits, false) : null;
        if (skipped == null) {
            Project before = workspace.project();
            dragging.set(true);
            attempt(change, dragged == before);
            dragged = dropped || (workspace.project() == before && dragged != before) ? null : workspace.project();
            dragging.set(!dropped);
        }
    }

    /** Whether a limit is being dragged. */
    public ObservableValue<Boolean> dragging() {
        return dragging;
    }

    /** Adds a node: in the collapsed view after all tables, and otherwise at the end of a path. */
    public void add(Condition path, LocalPreference preference) {
        boolean collapsed = display.viewProperty().get() == TreeForm.COLLAPSED;
        attempt(tree -> collapsed && tree.isCollapsed()
                ? new TableEdits(tree).add(preference)
                : new NodeEdits(tree).split(path, preference));
    }

    /** A first preference on a number, with its limits amid the rows that reach an address. */
    public LocalPreference onNumber(int attribute, NumberRule rule, NodeAddress address) {
        Tree tree = tree();
        return rule.on(
                tree.domain(),
                attribute,
                Spread.of(tree, workspace.focus().modelData().orElseThrow().outcomes(), address, attribute)
                        .numbers());
    }

    /** Moves a table to another place in the order of importance. */
    public void moveTable(NodeAddress.Tabled table, IntUnaryOperator place) {
        attempt(tree -> {
            TableEdits edits = new TableEdits(tree);
            return edits.move(table, place.applyAsInt(edits.placeOf(table)));
        });
    }

    public void applyEverywhere(Marks.Selection at) {
        attempt(tree -> {
            LocalPreference preference =
                    tree.preferenceAt(at.address(), at.row()).orElseThrow();
            workspace.say(tree.domain().get(preference.attribute()).name() + " has this order everywhere.");
            return new NodeEdits(tree).applyEverywhere(preference, at.address());
        });
    }

    public void copy(Condition path) {
        Tree tree = tree();
        copied.set(tree.at(path).map(node -> new Tree(tree.domain(), node)));
        workspace.say("Copied the subtree. Select a leaf or a node, and paste.");
    }

    public void paste(Condition path) {
        attempt(tree -> {
            Tree subtree = copied.get()
                    .filter(copy -> copy.domain().equals(tree.domain()))
                    .orElseThrow(() -> new BadInputException("The copied subtree has other attributes or values."));
            return new NodeEdits(tree).paste(path, subtree.root());
        });
    }

    public void togglePin(NodeAddress spot) {
        ModelItem item = workspace.focus().model().orElseThrow();
        Set<NodeAddress> pinned = new HashSet<>(item.pinned());
        boolean wasPinned = pinned.remove(spot);
        if (!wasPinned) {
            pinned.add(spot);
        }
        workspace.commit(wasPinned ? "Unpin" : "Pin", item.withPinned(pinned));
    }

    /** Changes how the trees of the forest in focus decide together. */
    public void decideBy(Rule rule) {
        workspace.commit(
                "Decide by " + rule.title(),
                workspace
                        .focus()
                        .model()
                        .orElseThrow()
                        .edited(workspace.focus().forest().orElseThrow().withRule(rule)));
    }

    public void relearn(Condition path) {
        relearn(relearning -> relearning.subtree(path));
    }

    public void relearnUnpinned() {
        Set<NodeAddress> pinned = workspace.focus().model().orElseThrow().pinned();
        relearn(relearning -> relearning.allBut(pinned));
    }

    private void relearn(Function<Relearning, Edit> part) {
        Dataset data = workspace.focus().modelData().orElseThrow();
        Tree stored = workspace.focus().tree().orElseThrow();
        boolean tablesPinned = workspace.focus().model().orElseThrow().pinned().stream()
                .anyMatch(NodeAddress.Tabled.class::isInstance);
        Settings settings = learning.settings();
        services.jobs()
                .run(
                        "Relearning",
                        progress -> {
                            Tree tree = tablesPinned ? Collapse.asShown(stored).orElse(stored) : stored;
                            return part.apply(new Relearning(tree, data, settings, progress));
                        },
                        edit -> {
                            workspace.say(edit.tree().equals(stored) ? "Relearning gave the same tree." : "Relearned.");
                            accept(stored, edit);
                        });
    }

    /** Stores the tree as one chain of tables, or with a node for everything. */
    public void store(boolean collapsed) {
        attempt(shown -> {
            Tree tree = workspace.focus().tree().orElseThrow();
            if (!collapsed && tree.expandedSize() > TreeLayout.MAX_BOXES / 3.0) {
                throw new BadInputException("Written out, this tree would have too many nodes.");
            }
            return collapsed
                    ? new Edit(
                            "Collapse",
                            Collapse.of(Collapse.requireShallow(tree))
                                    .orElseThrow(() -> new BadInputException(
                                            "This tree cannot collapse. The collapsed view shows why.")),
                            NodeAddress.ROOT)
                    : new Edit("Expand", tree.expanded(), NodeAddress.ROOT);
        });
    }
}
