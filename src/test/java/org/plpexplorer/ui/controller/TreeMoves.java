package org.plpexplorer.ui.controller;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.ui.state.TreeForm;

/** Every edit of a model, each at a random place of the form in which it is drawn. */
final class TreeMoves {
    static final List<Move> ALL = List.of(
            Move.of(
                    "switch the view",
                    3,
                    user -> user.display().viewProperty().set(user.pick(List.of(TreeForm.values())))),
            editing("add a node", 12, (user, edit) -> {
                Condition leaf = path(user, true);
                edit.add(leaf, preference(user, leaf));
            }),
            atNode("replace a node", (user, edits, path) -> edits.replace(path, preference(user, path))),
            atNode("prune", (user, edits, path) -> edits.prune(path)),
            editing("copy a subtree", 1, (user, edit) -> edit.copy(path(user, false))),
            editing("paste a subtree", 2, (user, edit) -> edit.paste(path(user, true))),
            regrouping(
                    "tie",
                    4,
                    (user, edits) -> edits.tie(
                            member(user, edits),
                            user.below(edits.preference().order().size()))),
            regrouping(
                    "move a value",
                    3,
                    (user, edits) -> edits.place(
                            member(user, edits),
                            user.below(edits.preference().order().size() + 1))),
            regrouping("step a value", 1, (user, edits) -> edits.step(member(user, edits), user.oneIn(2))),
            regrouping("tie the rest", 1, (user, edits) -> edits.tieAfter(member(user, edits))),
            regrouping("reverse", 1, (user, edits) -> edits.reversed()),
            regrouping("type limits", 3, (user, edits) -> edits.withLimits(limits(user, 1 + user.below(3)))),
            editing("drag a cut", 4, TreeMoves::drag),
            editing("use an order everywhere", 1, (user, edit) -> edit.applyEverywhere(selection(user))),
            editing(
                    "pin a node",
                    2,
                    (user, edit) -> edit.togglePin(selection(user).address())),
            editing("relearn a subtree", 1, (user, edit) -> edit.relearn(path(user, false))),
            editing("relearn the rest", 1, (user, edit) -> edit.relearnUnpinned()),
            editing("collapse or expand", 2, (user, edit) -> edit.store(user.oneIn(2))),
            atTable(
                    "move a table",
                    (user, edits, table) ->
                            edits.move(table, user.below(edits.tree().tables().size()))),
            atTable("remove a table", (user, edits, table) -> edits.remove(table)),
            atTable("remove a row", (user, edits, table) -> edits.removeRow(table, row(user, table))),
            atTable(
                    "set a table's parent",
                    (user, edits, table) -> edits.setParents(table, Set.of(user.pick(edits.possibleParents(table))))),
            atTable("add a row", (user, edits, table) -> edits.addRow(table, condition(user, edits, table))),
            atTable(
                    "change a row",
                    (user, edits, table) -> edits.changeRow(table, row(user, table), condition(user, edits, table))),
            Move.of("change a forest's rule", 2, user -> {
                Rule rule = user.pick(List.of(Rule.MAJORITY, Rule.BORDA, Rule.SCORES, Rule.top(2)));
                user.need(user.need(user.workspace().focus().forest()).allows(rule));
                user.does().edit().decideBy(rule);
            }));

    private interface Change<E, P> {
        Edit of(User user, E edits, P place);
    }

    private TreeMoves() {}

    private static Move editing(String name, int weight, BiConsumer<User, EditController> act) {
        return Move.of(name, weight, user -> {
            user.need(EditController.whyLocked(user.workspace().focus()).isEmpty());
            act.accept(user, user.does().edit());
        });
    }

    private static Move atNode(String name, Change<NodeEdits, Condition> change) {
        return editing(
                name, 1, (user, edit) -> edit.attempt(tree -> change.of(user, new NodeEdits(tree), path(user, false))));
    }

    private static Move atTable(String name, Change<TableEdits, NodeAddress.Tabled> change) {
        return editing(name, 2, (user, edit) -> {
            user.need(edit.tree().isCollapsed());
            edit.attempt(tree -> change.of(user, new TableEdits(tree), user.pick(tree.tableAddresses())));
        });
    }

    private static Move regrouping(String name, int weight, BiFunction<User, GroupEdits, Regrouping> how) {
        return editing(
                name, weight, (user, edit) -> edit.regroup(name, selection(user), edits -> how.apply(user, edits)));
    }

    private static void drag(User user, EditController edit) {
        Marks.Selection at = selection(user);
        Question question =
                edit.tree().preferenceAt(at.address(), at.row()).orElseThrow().question();
        int cuts = question instanceof Groups groups ? groups.cuts().length : 0;
        user.need(cuts > 0);
        user.inOneStep(Stream.of(false, false, true)
                .<Runnable>map(dropped -> () -> edit.dragLimits(at, limits(user, cuts), dropped))
                .toList());
    }

    /** A random way down, to a leaf or else to a node. */
    private static Condition path(User user, boolean toLeaf) {
        Tree tree = user.does().edit().tree();
        Condition path = Condition.ALWAYS;
        while (tree.at(path).orElseThrow() instanceof Node.Branch branch) {
            if (!toLeaf && user.oneIn(2)) {
                return path;
            }
            path = path.and(branch.question(), user.below(branch.question().size()));
        }
        user.need(toLeaf);
        return path;
    }

    private static Marks.Selection selection(User user) {
        Tree tree = user.does().edit().tree();
        if (user.display().viewProperty().get() != TreeForm.COLLAPSED || !tree.isCollapsed()) {
            return Marks.Selection.of(new NodeAddress.Reached(path(user, false)));
        }
        NodeAddress.Tabled table = user.pick(tree.tableAddresses());
        return new Marks.Selection(table, row(user, table), Condition.ANY);
    }

    private static int row(User user, NodeAddress.Tabled table) {
        return user.below(user.does()
                .edit()
                .tree()
                .table(table)
                .orElseThrow()
                .table()
                .rows()
                .size());
    }

    private static Condition condition(User user, TableEdits edits, NodeAddress.Tabled table) {
        Question parent = user.pick(edits.possibleParents(table));
        return Condition.of(parent, user.below(parent.size()));
    }

    private static LocalPreference preference(User user, Condition path) {
        EditController edit = user.does().edit();
        int attribute = user.below(edit.tree().domain().size());
        if (!edit.tree().domain().get(attribute).isNumeric()) {
            return new NodeEdits(edit.tree()).usual(attribute);
        }
        return user.oneIn(5)
                ? LocalPreference.asListed(new Scale(attribute, user.oneIn(2), 500))
                : edit.onNumber(attribute, user.pick(List.of(NumberRule.values())), new NodeAddress.Reached(path));
    }

    private static int member(User user, GroupEdits edits) {
        user.need(edits.preference().question() instanceof Groups);
        return user.oneIn(6)
                ? Groups.REST
                : user.pick(((Groups) edits.preference().question())
                        .members(edits.domain())
                        .boxed()
                        .toList());
    }

    private static List<Double> limits(User user, int count) {
        return Stream.generate(user::number).limit(count).toList();
    }
}
