package org.plpexplorer.ui.controller;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TreeLayout;
import org.plpexplorer.explain.advice.Relearning;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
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
    private final ObjectProperty<Optional<Tree>> copied = new SimpleObjectProperty<>(Optional.empty());

    EditController(Services services, TreeDisplay display, LearnController learning) {
        this.services = services;
        this.workspace = services.workspace();
        this.display = display;
        this.learning = learning;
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
        try {
            make(change);
        } catch (BadInputException illegal) {
            workspace.refuse(String.valueOf(illegal.getMessage()));
        }
    }

    /** Makes an edit, or throws why not. */
    public void make(Function<Tree, Edit> change) {
        String locked = whyLocked(workspace.focus());
        if (!locked.isEmpty()) {
            throw new BadInputException(locked);
        }
        Tree before = tree();
        Edit edit = change.apply(before);
        if (!edit.tree().equals(before)) {
            workspace.commit(
                    edit.name(), workspace.focus().model().orElseThrow().edited(edit.tree()));
            display.reveal(List.of(edit.spot()));
            if (display.selectionProperty()
                    .get()
                    .filter(chosen -> chosen.spot().equals(edit.spot()))
                    .isEmpty()) {
                display.select(edit.spot());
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

    /** The local preference that a selection is in. */
    public static Optional<LocalPreference> preference(Tree tree, Marks.Selection at) {
        if (at.spot() instanceof NodeAddress.Reached reached) {
            return tree.at(reached.path())
                    .map(node -> node instanceof Node.Branch branch
                            ? new LocalPreference(branch.attribute(), branch.order())
                            : null);
        }
        return tree.table(((NodeAddress.Tabled) at.spot()).attribute())
                .filter(link -> at.row() < link.table().rows().size())
                .map(link -> new LocalPreference(
                        link.attribute(), link.table().rows().get(at.row()).order()));
    }

    /** Moves the selected value to another rank. */
    public void moveValue(Marks.Selection at, IntUnaryOperator rank) {
        attempt(tree -> {
            LocalPreference preference =
                    preference(tree, at).orElseThrow(() -> new BadInputException("Select a value first."));
            Order order = preference.order();
            int to = rank.applyAsInt(order.rankOf(at.value()));
            if (to < 0 || to >= order.size()) {
                throw new BadInputException("This value is already the " + (to < 0 ? "best." : "worst."));
            }
            return at.spot() instanceof NodeAddress.Reached reached
                    ? new NodeEdits(tree).reorder(reached.path(), order.moved(at.value(), to))
                    : new TableEdits(tree).reorder(preference.attribute(), at.row(), order.moved(at.value(), to));
        });
    }

    /** Moves a table to another place in the order of importance. */
    public void moveTable(int attribute, IntUnaryOperator place) {
        attempt(tree -> {
            TableEdits edits = new TableEdits(tree);
            return edits.move(attribute, place.applyAsInt(edits.importance().indexOf(attribute)));
        });
    }

    public void applyEverywhere(Marks.Selection at) {
        attempt(tree -> {
            LocalPreference preference = preference(tree, at).orElseThrow();
            workspace.say(tree.domain().get(preference.attribute()).name() + " has this order everywhere.");
            return new NodeEdits(tree).applyEverywhere(preference.attribute(), preference.order(), at.spot());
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
        boolean added = pinned.add(spot) || !pinned.remove(spot);
        workspace.commit(added ? "Pin" : "Unpin", item.withPinned(pinned));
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
        DatasetItem data = workspace.focus().data().orElseThrow();
        Tree stored = workspace.focus().tree().orElseThrow();
        boolean tablesPinned = workspace.focus().model().orElseThrow().pinned().stream()
                .anyMatch(NodeAddress.Tabled.class::isInstance);
        Settings settings = learning.settingsFor(data);
        services.jobs()
                .run(
                        "Relearning",
                        progress -> {
                            Tree tree = tablesPinned && stored.plainOrder().isEmpty()
                                    ? Collapse.asShown(stored).orElse(stored)
                                    : stored;
                            return part.apply(new Relearning(tree, data.dataset(), settings, progress));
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
                            Collapse.of(tree)
                                    .orElseThrow(() -> new BadInputException(
                                            "This tree cannot collapse. The collapsed view shows why.")),
                            NodeAddress.ROOT)
                    : new Edit("Expand", tree.expanded(), NodeAddress.ROOT);
        });
    }
}
