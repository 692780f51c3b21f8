package org.plpexplorer.model.edit;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.plpexplorer.Questions;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;

/** Edits chosen at random, as a restless user would. Some are illegal, and throw. */
public final class RandomEdits {
    private RandomEdits() {}

    public static Edit edit(Tree tree, RandomGenerator random) {
        Domain domain = tree.domain();
        LocalPreference preference = Questions.preference(random, domain, random.nextInt(domain.size()));
        if (random.nextBoolean()) {
            NodeEdits edits = new NodeEdits(tree);
            Condition path = path(tree, random);
            return switch (random.nextInt(8)) {
                case 0, 1 -> edits.regroup("Change", path, within -> regrouping(within, random));
                case 2, 3 -> edits.split(path, preference);
                case 4 -> edits.replace(path, preference);
                case 5 -> edits.prune(path);
                case 6 -> edits.paste(path, tree.at(path(tree, random)).orElseThrow());
                default -> edits.applyEverywhere(preference, NodeAddress.ROOT);
            };
        }
        Tree shown = Collapse.asShown(tree).orElse(tree);
        TableEdits edits = new TableEdits(shown);
        List<Node.Chain> links = shown.tables();
        if (links.isEmpty() || random.nextInt(4) == 0) {
            return edits.add(preference);
        }
        int place = random.nextInt(links.size());
        NodeAddress.Tabled table = shown.tableAddresses().get(place);
        int row = random.nextInt(links.get(place).table().rows().size());
        Question parent = links.get(random.nextInt(links.size())).question();
        Condition when = Condition.of(parent, random.nextInt(parent.size()));
        return switch (random.nextInt(9)) {
            case 0 -> edits.move(table, random.nextInt(links.size()));
            case 1, 2, 3 -> edits.regroup("Change", table, row, within -> regrouping(within, random));
            case 4 -> edits.addRow(table, when);
            case 5 -> edits.changeRow(table, row, when);
            case 6 -> edits.removeRow(table, row);
            case 7 -> edits.remove(table);
            default ->
                edits.setParents(
                        table,
                        edits.possibleParents(table).stream()
                                .filter(any -> random.nextBoolean())
                                .collect(Collectors.toSet()));
        };
    }

    /** A move, a tie or other cuts within one node. */
    public static Regrouping regrouping(GroupEdits edits, RandomGenerator random) {
        if (!(edits.preference().question() instanceof Groups groups)) {
            return edits.reversed();
        }
        int member =
                random.nextInt(Groups.REST, (int) groups.members(edits.domain()).count());
        return switch (random.nextInt(7)) {
            case 0 -> edits.place(member, random.nextInt(groups.size() + 1));
            case 1 -> edits.tie(member, random.nextInt(groups.size()));
            case 2 -> edits.step(member, random.nextBoolean());
            case 3 -> edits.join(member, random.nextBoolean());
            case 4 -> edits.tieAfter(member);
            case 5 -> edits.reversed();
            default -> edits.withCuts(Questions.cuts(random));
        };
    }

    public static DomainEdit domainEdit(Domain domain, RandomGenerator random) {
        int attribute = random.nextInt(domain.size());
        int size = domain.get(attribute).size();
        String name = "n" + random.nextInt(1_000_000);
        return switch (size == 0 ? List.of(0, 3, 4).get(random.nextInt(3)) : random.nextInt(6)) {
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
            path = path.and(branch.question(), random.nextInt(branch.order().size()));
        }
        return path;
    }
}
