package org.plpexplorer.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/** Edits to the tables of a collapsed tree. */
public record TableEdits(Tree tree) {
    private static final int MOST_ROWS = 5_000;

    /** The attributes in which outcomes can still differ after the last table. */
    public List<Integer> open() {
        Set<Integer> settled = tree.tables().stream()
                .filter(link ->
                        link.table().covers(Condition.ALWAYS) && link.question().settlesItsAttribute(tree.domain()))
                .map(Node.Chain::attribute)
                .collect(Collectors.toSet());
        return IntStream.range(0, tree.domain().size())
                .filter(a -> !settled.contains(a))
                .boxed()
                .toList();
    }

    /** A table's place in the order of importance, from 0. */
    public int placeOf(NodeAddress.Tabled table) {
        int place = tree.tableAddresses().indexOf(table);
        if (place < 0) {
            throw new BadInputException("The tree no longer has this table.");
        }
        return place;
    }

    /** Adds a preference as the least important. */
    public Edit add(LocalPreference preference) {
        if (!open().contains(preference.attribute())) {
            throw new BadInputException(
                    name(preference.attribute()) + " is already settled further up, so this would tell nothing apart.");
        }
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        links.add(Node.Chain.of(preference));
        return edit("Add " + name(preference.attribute()), links, links.size() - 1);
    }

    public Edit remove(NodeAddress.Tabled table) {
        return withRows("Remove " + name(table.attribute()), table, List.of());
    }

    /** Moves a table to a place in the order of importance, from 0. */
    public Edit move(NodeAddress.Tabled table, int place) {
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        int from = placeOf(table);
        if (place < 0 || place >= links.size()) {
            throw new BadInputException(
                    name(table.attribute()) + " is already the " + (place < 0 ? "most" : "least") + " important.");
        }
        links.add(place, links.remove(from));
        return edit(
                "Make " + name(table.attribute()) + (place < from ? " more" : " less") + " important", links, place);
    }

    /** Changes one row's order. A change of groups or cuts holds for the whole table, and the tables that depend on it follow. */
    public Edit regroup(String verb, NodeAddress.Tabled table, int row, Function<GroupEdits, Regrouping> how) {
        int place = placeOf(table);
        Node.Chain link = tree.tables().get(place);
        Question old = link.question();
        boolean shared = link.table().rows().size() > 1
                || tree.tables().stream()
                                .filter(other -> other.question().equals(old))
                                .count()
                        > 1;
        Regrouping change = how.apply(new GroupEdits(tree.domain(), link.preference(row), shared));
        Function<Question, @Nullable Regrouping> changes = question -> question.equals(old) ? change : null;
        List<Node.Chain> links = new ArrayList<>();
        int moved = 0;
        for (Node.Chain each : tree.tables()) {
            if (Regrouping.apply(new Node.Chain(each.question(), each.table(), Node.LEAF), changes)
                    instanceof Node.Chain heir) {
                moved = each == link ? links.size() : moved;
                links.add(each == link ? withOrder(heir, row, change.order()) : heir);
            }
        }
        return edit(verb + " " + name(table.attribute()), links, moved);
    }

    private static Node.Chain withOrder(Node.Chain link, int row, Order order) {
        List<Cpt.Row> rows = new ArrayList<>(link.table().rows());
        rows.set(row, new Cpt.Row(rows.get(row).when(), order));
        return new Node.Chain(link.question(), new Cpt(rows), Node.LEAF);
    }

    public Edit addRow(NodeAddress.Tabled table, Condition when) {
        List<Cpt.Row> rows = rows(table);
        checkFree(rows, when);
        rows.add(new Cpt.Row(when, rows.get(0).order()));
        return withRows("Add a row to " + name(table.attribute()), table, rows);
    }

    public Edit changeRow(NodeAddress.Tabled table, int row, Condition when) {
        List<Cpt.Row> rows = rows(table);
        Order order = rows.remove(row).order();
        checkFree(rows, when);
        rows.add(row, new Cpt.Row(when, order));
        return withRows("Change a row of " + name(table.attribute()), table, rows);
    }

    /** Removes a row, so that the table is skipped there. The last row takes the table with it. */
    public Edit removeRow(NodeAddress.Tabled table, int row) {
        List<Cpt.Row> rows = rows(table);
        rows.remove(row);
        return withRows("Remove a row of " + name(table.attribute()), table, rows);
    }

    /** The questions that a table may depend on, the most important first. */
    public List<Question> possibleParents(NodeAddress.Tabled table) {
        List<Node.Chain> links = tree.tables();
        Question own = links.get(placeOf(table)).question();
        return links.subList(0, placeOf(table)).stream()
                .map(Node.Chain::question)
                .filter(question -> question.size() > 1 && !question.equals(own))
                .distinct()
                .toList();
    }

    /** Gives a table a row for each combination of the parents' groups, with the order that held there before. */
    public Edit setParents(NodeAddress.Tabled table, Set<Question> parents) {
        if (parents.stream().mapToDouble(Question::size).reduce(1, (a, b) -> a * b) > MOST_ROWS) {
            throw new BadInputException(
                    "That would give " + name(table.attribute()) + " more than " + Words.number(MOST_ROWS) + " rows.");
        }
        List<Cpt.Row> rows = new ArrayList<>();
        divide(
                Condition.ALWAYS,
                tree.tables().stream()
                        .map(Node.Chain::question)
                        .filter(parents::contains)
                        .distinct()
                        .toList(),
                rows(table),
                rows);
        return withRows("Change what " + name(table.attribute()) + " depends on", table, rows);
    }

    private void divide(Condition when, List<Question> parents, List<Cpt.Row> old, List<Cpt.Row> rows) {
        if (parents.isEmpty()) {
            old.stream()
                    .filter(row -> row.when().overlaps(when))
                    .findFirst()
                    .ifPresent(row -> rows.add(new Cpt.Row(when, row.order())));
            return;
        }
        Question parent = parents.get(0);
        List<Question> rest = parents.subList(1, parents.size());
        if (tree.tables().stream()
                .filter(link -> link.question().equals(parent))
                .flatMap(link -> link.table().rows().stream())
                .noneMatch(row -> row.when().overlaps(when))) {
            // The parent is always skipped here, so nothing here may depend on it.
            divide(when, rest, old, rows);
        } else {
            IntStream.range(0, parent.size())
                    .filter(group -> when.allows(parent, group))
                    .forEach(group -> divide(when.and(parent, group), rest, old, rows));
        }
    }

    private void checkFree(List<Cpt.Row> rows, Condition when) {
        rows.stream().filter(row -> row.when().overlaps(when)).findFirst().ifPresent(row -> {
            throw new BadInputException(
                    row.when().isAlways()
                            ? "The table's one row holds always. First choose what it depends on."
                            : "There is already a row for when " + row.when().describe(tree.domain()) + ".");
        });
    }

    private List<Cpt.Row> rows(NodeAddress.Tabled table) {
        return new ArrayList<>(tree.tables().get(placeOf(table)).table().rows());
    }

    private Edit withRows(String name, NodeAddress.Tabled table, List<Cpt.Row> rows) {
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        int place = placeOf(table);
        Question question = links.remove(place).question();
        if (!rows.isEmpty()) {
            links.add(place, new Node.Chain(question, new Cpt(rows), Node.LEAF));
        } else if (links.stream().noneMatch(link -> link.question().equals(question))) {
            links.stream()
                    .filter(link -> link.table().parents().contains(question))
                    .findFirst()
                    .ifPresent(child -> {
                        throw new BadInputException(name(child.attribute()) + " depends on " + name(table.attribute())
                                + ". Change that first.");
                    });
        }
        return edit(name, links, Math.min(place, links.size() - 1));
    }

    /** The tree with other tables, under the given name. The one at a place is where to look. */
    public Edit edit(String name, List<Node.Chain> links, int place) {
        if (!tree.isCollapsed()) {
            throw new BadInputException("This tree has no tables. Edit its cards, or switch to the collapsed view.");
        }
        Tree edited = new Tree(tree.domain(), Node.Chain.linking(links));
        return new Edit(
                name,
                edited,
                links.isEmpty() ? NodeAddress.ROOT : edited.tableAddresses().get(place));
    }

    private String name(int attribute) {
        return tree.domain().get(attribute).name();
    }
}
