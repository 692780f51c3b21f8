package org.plpexplorer.model.edit;

import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.plpexplorer.Fixtures;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

/** Edits chosen at random, as a restless user would. Some are illegal, and throw. */
public final class RandomEdits {
    private RandomEdits() {}

    public static Edit edit(Tree tree, RandomGenerator random) {
        Domain domain = tree.domain();
        int attribute = random.nextInt(domain.size());
        Order order = Fixtures.order(random, domain, attribute);
        if (random.nextBoolean()) {
            NodeEdits edits = new NodeEdits(tree);
            Condition path = path(tree, random);
            return switch (random.nextInt(7)) {
                case 0 ->
                    edits.reorder(
                            path,
                            tree.at(path).orElseThrow() instanceof Node.Branch at
                                    ? Fixtures.order(random, domain, at.attribute())
                                    : order);
                case 1, 2 -> edits.split(path, attribute);
                case 3 -> edits.replace(path, attribute);
                case 4 -> edits.prune(path);
                case 5 -> edits.paste(path, tree.at(path(tree, random)).orElseThrow());
                default -> edits.applyEverywhere(attribute, order, NodeAddress.ROOT);
            };
        }
        Tree shown = tree.plainOrder().isEmpty() ? Collapse.of(tree).orElse(tree) : tree;
        TableEdits edits = new TableEdits(shown);
        if (shown.table(attribute).isEmpty()) {
            return edits.add(attribute, order);
        }
        int row = random.nextInt(shown.table(attribute).get().table().rows().size());
        int parent = random.nextInt(domain.size());
        Condition when = Condition.of(parent, random.nextInt(domain.get(parent).size()));
        return switch (random.nextInt(7)) {
            case 0 -> edits.move(attribute, random.nextInt(shown.tables().size()));
            case 1 -> edits.reorder(attribute, row, order);
            case 2 -> edits.addRow(attribute, when);
            case 3 -> edits.changeRow(attribute, row, when);
            case 4 -> edits.removeRow(attribute, row);
            case 5 -> edits.remove(attribute);
            default ->
                edits.setParents(
                        attribute,
                        random.ints(random.nextInt(3), 0, domain.size()).boxed().collect(Collectors.toSet()));
        };
    }

    public static DomainEdit domainEdit(Domain domain, RandomGenerator random) {
        int attribute = random.nextInt(domain.size());
        int size = domain.get(attribute).size();
        String name = "n" + random.nextInt(1_000_000);
        return switch (random.nextInt(6)) {
            case 0 -> DomainEdit.renameAttribute(domain, attribute, name);
            case 1 -> DomainEdit.renameValue(domain, attribute, random.nextInt(size), name);
            case 2 -> DomainEdit.addValue(domain, attribute, name);
            case 3 -> DomainEdit.addAttribute(domain, Attribute.of(name, "yes", "no"));
            case 4 -> DomainEdit.removeAttribute(domain, attribute);
            default -> DomainEdit.removeValue(domain, attribute, random.nextInt(size), random.nextInt(size));
        };
    }

    private static Condition path(Tree tree, RandomGenerator random) {
        Condition path = Condition.ALWAYS;
        while (tree.at(path).orElseThrow() instanceof Node.Branch branch && random.nextInt(4) > 0) {
            path = path.and(branch.attribute(), random.nextInt(branch.order().size()));
        }
        return path;
    }
}
