package org.plpexplorer.model;

import java.util.HashMap;
import java.util.Map;

/** The rules that make a tree a total preorder. */
public final class Validity {
    private final Domain domain;
    private final boolean compact;

    /** For each attribute on the path so far, its node. */
    private final Map<Integer, Node> above = new HashMap<>();

    private Validity(Tree tree) {
        this.domain = tree.domain();
        this.compact = !tree.plainOrder().isEmpty();
    }

    /** Returns the tree, or throws a {@link BadInputException} that says which rule it breaks. */
    public static Tree check(Tree tree) {
        new Validity(tree).check(tree.root(), Condition.ALWAYS);
        if (!tree.plainOrder().isEmpty()) {
            check(Tree.chain(tree.domain(), tree.plainOrder()));
        }
        return tree;
    }

    private void check(Node node, Condition path) {
        if (node instanceof Node.Branch branch) {
            enter(branch.attribute(), node);
            checkOrder(branch.attribute(), branch.order());
            if (branch.children().size() != branch.order().size()) {
                throw new BadInputException(
                        "A node on " + name(branch.attribute()) + " needs a subtree for each value.");
            }
            for (int value = 0; value < branch.children().size(); value++) {
                if (!(branch.child(value) instanceof Node.Leaf)) {
                    check(branch.child(value), path.and(branch.attribute(), value));
                }
            }
            above.remove(branch.attribute());
        } else if (node instanceof Node.Chain chain) {
            if (compact) {
                throw new BadInputException("The exceptions in front of a plain order cannot have tables.");
            }
            for (Cpt.Row row : chain.table().rows()) {
                checkOrder(chain.attribute(), row.order());
                row.when().attributes().forEach(parent -> checkParent(chain.attribute(), parent, row, path));
            }
            enter(chain.attribute(), node);
            check(chain.next(), path);
            above.remove(chain.attribute());
        }
    }

    private void enter(int attribute, Node node) {
        if (above.put(attribute, node) != null) {
            throw new BadInputException(name(attribute) + " would be used twice on one path.");
        }
    }

    private void checkOrder(int attribute, Order order) {
        if (order.size() != domain.get(attribute).size()) {
            throw new BadInputException("An order of " + name(attribute) + " must list each of its values once.");
        }
    }

    /** Two outcomes are sure to agree on a parent only if it comes earlier and neither can have skipped it. */
    private void checkParent(int attribute, int parent, Cpt.Row row, Condition path) {
        Node node = above.get(parent);
        if (node == null) {
            throw new BadInputException("%s depends on %s, so %2$s must be more important than %1$s."
                    .formatted(name(attribute), name(parent)));
        }
        if (node instanceof Node.Chain chain
                && path.overlaps(row.when())
                && !chain.table().covers(path.and(row.when()), domain)) {
            throw new BadInputException("The row of %s for when %s depends on %s, which can be skipped there."
                    .formatted(name(attribute), row.when().describe(domain), name(parent)));
        }
    }

    private String name(int attribute) {
        return domain.get(attribute).name();
    }
}
