package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.plpexplorer.table.Words;

/** The rules that make a tree a total preorder. */
public final class Validity {
    private final Domain domain;

    /** For each question on the path so far, the tables that ask it. A branching node's is one that always holds. */
    private final Map<Question, List<Cpt>> above = new HashMap<>();

    private Validity(Domain domain) {
        this.domain = domain;
    }

    /** Returns the tree, or throws a {@link BadInputException} that says which rule it breaks. */
    public static Tree check(Tree tree) {
        new Validity(tree.domain()).check(tree.root(), Condition.ALWAYS, 0);
        return tree;
    }

    private void check(Node node, Condition path, int depth) {
        if (depth > Tree.MAX_DEPTH) {
            throw new BadInputException("A path may have at most " + Words.count(Tree.MAX_DEPTH, "node") + ".");
        }
        if (node instanceof Node.Branch branch) {
            Question question = branch.question();
            if (branch.children().size() != question.size()) {
                throw new BadInputException("A node on " + question.name(domain) + " needs a subtree for each group.");
            }
            List<Cpt> tables = enter(question, Cpt.always(branch.order()), earlier -> true);
            for (int group = 0; group < question.size(); group++) {
                if (!(branch.child(group) instanceof Node.Leaf)) {
                    check(branch.child(group), path.and(question, group), depth + 1);
                }
            }
            tables.remove(tables.size() - 1);
        } else if (node instanceof Node.Chain chain) {
            for (Cpt.Row row : chain.table().rows()) {
                row.when().questions().forEach(parent -> checkParent(chain.question(), parent, row, path));
            }
            List<Cpt> tables =
                    enter(chain.question(), chain.table(), earlier -> path.isAlways() && earlier.isUnconditional());
            check(chain.next(), path, depth + 1);
            tables.remove(tables.size() - 1);
        }
    }

    /**
     * Checks a node's question and records it as asked. A table may repeat a question for the outcomes that have
     * skipped it so far.
     *
     * @param repeats whether an earlier table on the same question makes this one a repetition. Below a branching node
     *     a table is let through, since expanding a chain can leave such tables behind.
     */
    private List<Cpt> enter(Question question, Cpt table, Predicate<Cpt> repeats) {
        String name = question.name(domain);
        if (!domain.get(question.attribute()).isNumeric()
                && !(question instanceof Groups groups && groups.bands() == 0)) {
            throw new BadInputException(name + " is not a number.");
        }
        if (table.rows().stream().anyMatch(row -> row.order().size() != question.size())) {
            throw new BadInputException("An order of " + name + " must list each of its values once.");
        }
        List<Cpt> tables = above.computeIfAbsent(question, any -> new ArrayList<>());
        if (tables.stream().anyMatch(repeats)) {
            throw new BadInputException(name + " would be asked twice on one path, in the same way.");
        }
        tables.add(table);
        return tables;
    }

    /** Two outcomes are sure to agree on a parent only if it comes earlier and neither can have skipped it. */
    private void checkParent(Question question, Question parent, Cpt.Row row, Condition path) {
        List<Cpt> tables = above.getOrDefault(parent, List.of());
        if (tables.isEmpty()) {
            throw new BadInputException("%s depends on %s, so %2$s must be more important than %1$s."
                    .formatted(question.name(domain), parent.name(domain)));
        }
        Condition where = path.and(row.when());
        if (path.overlaps(row.when()) && tables.stream().noneMatch(table -> table.covers(where))) {
            List<Cpt.Row> skipping = List.of(new Cpt.Row(where, row.order()));
            for (Cpt table : tables) {
                for (Cpt.Row earlier : table.rows()) {
                    skipping = Cpt.outside(skipping, earlier.when());
                }
            }
            if (!skipping.isEmpty()) {
                throw new BadInputException("The row of %s for when %s depends on %s, which can be skipped there."
                        .formatted(question.name(domain), row.when().describe(domain), parent.name(domain)));
            }
        }
    }
}
