package org.plpexplorer.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/** Edits to the tables of a collapsed tree, or to the plain order of a compact one. */
public record TableEdits(Tree tree) {
    private static final int MOST_ROWS = 5_000;

    /** The attributes that have no table. */
    public List<Integer> unused() {
        Set<Integer> used = Set.copyOf(importance());
        return IntStream.range(0, tree.domain().size())
                .filter(a -> !used.contains(a))
                .boxed()
                .toList();
    }

    /** The attributes of the tables, the most important first. */
    public List<Integer> importance() {
        return tree.tables().stream().map(Node.Chain::attribute).toList();
    }

    /** Adds an attribute as the least important. */
    public Edit add(int attribute, Order order) {
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        links.add(new Node.Chain(attribute, Cpt.always(order), Node.LEAF));
        return edit("Add " + name(attribute), links, attribute);
    }

    public Edit remove(int attribute) {
        return withRows("Remove " + name(attribute), attribute, List.of());
    }

    /** Moves an attribute to a place in the order of importance, from 0. */
    public Edit move(int attribute, int place) {
        List<Node.Chain> links = new ArrayList<>(tree.tables());
        int from = importance().indexOf(attribute);
        if (place < 0 || place >= links.size()) {
            throw new BadInputException(
                    name(attribute) + " is already the " + (place < 0 ? "most" : "least") + " important.");
        }
        links.add(place, links.remove(from));
        return edit("Make " + name(attribute) + (place < from ? " more" : " less") + " important", links, attribute);
    }

    public Edit reorder(int attribute, int row, Order order) {
        List<Cpt.Row> rows = rows(attribute);
        rows.set(row, new Cpt.Row(rows.get(row).when(), order));
        return withRows("Reorder " + name(attribute), attribute, rows);
    }

    public Edit addRow(int attribute, Condition when) {
        List<Cpt.Row> rows = rows(attribute);
        checkFree(rows, when);
        rows.add(new Cpt.Row(when, rows.get(0).order()));
        return withRows("Add a row to " + name(attribute), attribute, rows);
    }

    public Edit changeRow(int attribute, int row, Condition when) {
        List<Cpt.Row> rows = rows(attribute);
        Order order = rows.remove(row).order();
        checkFree(rows, when);
        rows.add(row, new Cpt.Row(when, order));
        return withRows("Change a row of " + name(attribute), attribute, rows);
    }

    /** Removes a row, so that the attribute is skipped there. The last row takes the table with it. */
    public Edit removeRow(int attribute, int row) {
        List<Cpt.Row> rows = rows(attribute);
        rows.remove(row);
        return withRows("Remove a row of " + name(attribute), attribute, rows);
    }

    /** Gives a table a row for each combination of the parents' values, with the order that held there before. */
    public Edit setParents(int attribute, Set<Integer> parents) {
        if (parents.stream()
                        .mapToDouble(parent -> tree.domain().get(parent).size())
                        .reduce(1, (a, b) -> a * b)
                > MOST_ROWS) {
            throw new BadInputException(
                    "That would give " + name(attribute) + " more than " + Words.number(MOST_ROWS) + " rows.");
        }
        List<Node.Chain> above = tree.tables().stream()
                .filter(link -> parents.contains(link.attribute()))
                .toList();
        List<Cpt.Row> rows = new ArrayList<>();
        divide(Condition.ALWAYS, above, rows(attribute), rows);
        return withRows("Change what " + name(attribute) + " depends on", attribute, rows);
    }

    private void divide(Condition when, List<Node.Chain> parents, List<Cpt.Row> old, List<Cpt.Row> rows) {
        if (parents.isEmpty()) {
            old.stream()
                    .filter(row -> row.when().overlaps(when))
                    .findFirst()
                    .ifPresent(row -> rows.add(new Cpt.Row(when, row.order())));
            return;
        }
        Node.Chain parent = parents.get(0);
        List<Node.Chain> rest = parents.subList(1, parents.size());
        if (parent.table().rows().stream().noneMatch(row -> row.when().overlaps(when))) {
            // The parent is always skipped here, so nothing here may depend on it.
            divide(when, rest, old, rows);
        } else {
            IntStream.range(0, tree.domain().get(parent.attribute()).size())
                    .forEach(value -> divide(when.and(parent.attribute(), value), rest, old, rows));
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

    private List<Cpt.Row> rows(int attribute) {
        return new ArrayList<>(tree.table(attribute)
                .orElseThrow(() -> new BadInputException(name(attribute) + " has no table."))
                .table()
                .rows());
    }

    private Edit withRows(String name, int attribute, List<Cpt.Row> rows) {
        if (rows.isEmpty()) {
            tree.tables().stream()
                    .filter(link -> link.table().parents().contains(attribute))
                    .findFirst()
                    .ifPresent(child -> {
                        throw new BadInputException(
                                name(child.attribute()) + " depends on " + name(attribute) + ". Change that first.");
                    });
        }
        return edit(
                name,
                tree.tables().stream()
                        .map(link -> link.attribute() == attribute
                                ? new Node.Chain(attribute, new Cpt(rows), Node.LEAF)
                                : link)
                        .filter(link -> !link.table().rows().isEmpty())
                        .toList(),
                attribute);
    }

    /** The tree with other tables, under the given name. */
    public Edit edit(String name, List<Node.Chain> links, int attribute) {
        NodeAddress spot = new NodeAddress.Tabled(attribute);
        if (tree.plainOrder().isEmpty()) {
            if (!tree.isCollapsed()) {
                throw new BadInputException(
                        "This tree has no tables. Edit its cards, or switch to the collapsed view.");
            }
            return new Edit(name, new Tree(tree.domain(), Node.Chain.linking(links)), spot);
        }
        if (links.stream().anyMatch(link -> !link.table().parents().isEmpty())) {
            throw new BadInputException("The plain order depends on nothing. Add an exception in front of it instead.");
        }
        List<LocalPreference> plain = links.stream()
                .map(link -> new LocalPreference(
                        link.attribute(), link.table().rows().get(0).order()))
                .toList();
        return new Edit(name, new Tree(tree.domain(), tree.root(), plain), spot);
    }

    private String name(int attribute) {
        return tree.domain().get(attribute).name();
    }
}
