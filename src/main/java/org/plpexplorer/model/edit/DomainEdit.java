package org.plpexplorer.model.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;
import org.plpexplorer.table.Words;

/**
 * One change to the attributes or their values, and how trees and outcomes follow it.
 *
 * @param removed the attribute that goes, or {@link #NONE}
 * @param merged the attribute that loses a value, or {@link #NONE}
 * @param from the value that goes
 * @param into the value, as numbered before the change, that its outcomes get instead
 */
public record DomainEdit(String name, Domain before, Domain after, int removed, int merged, int from, int into) {
    public static final int NONE = -1;

    public static DomainEdit renameAttribute(Domain domain, int attribute, String name) {
        Attribute old = domain.get(attribute);
        return replacing(
                "Rename " + old.name(),
                domain,
                attribute,
                new Attribute(name, old.values(), old.cuts(), old.aliases()));
    }

    /** The old name stays as an alias, so that files which use it can still be read. */
    public static DomainEdit renameValue(Domain domain, int attribute, int value, String name) {
        Attribute old = domain.get(attribute);
        if (IntStream.range(0, old.size())
                .anyMatch(other ->
                        other != value && Words.key(old.values().get(other)).equals(Words.key(name)))) {
            throw new BadInputException(
                    "%s has the value \"%s\" already. To merge the two, remove this one.".formatted(old.name(), name));
        }
        List<String> values = new ArrayList<>(old.values());
        values.set(value, checked(name));
        return replacing(
                "Rename " + old.label(value),
                domain,
                attribute,
                new Attribute(old.name(), values, old.cuts(), aliases(old, value, name)));
    }

    /** The new value is the worst wherever the attribute occurs, and outcomes with an unseen value get it. */
    public static DomainEdit addValue(Domain domain, int attribute, String name) {
        Attribute old = domain.get(attribute);
        List<String> values =
                Stream.concat(old.values().stream(), Stream.of(checked(name))).toList();
        return replacing(
                "Add the value " + name,
                domain,
                attribute,
                new Attribute(old.name(), values, old.cuts(), old.aliases()));
    }

    /** Outcomes that exist already get the new attribute's last value. */
    public static DomainEdit addAttribute(Domain domain, Attribute attribute) {
        Domain after = new Domain(Stream.concat(domain.attributes().stream(), Stream.of(attribute))
                .toList());
        return new DomainEdit("Add " + attribute.name(), domain, after, NONE, NONE, NONE, NONE);
    }

    /** A node on the attribute gives way to the subtree of its best value. */
    public static DomainEdit removeAttribute(Domain domain, int attribute) {
        if (domain.size() == 1) {
            throw new BadInputException("There must be at least one attribute.");
        }
        List<Attribute> rest = new ArrayList<>(domain.attributes());
        return new DomainEdit(
                "Remove " + rest.remove(attribute).name(), domain, new Domain(rest), attribute, NONE, NONE, NONE);
    }

    /** Removes a value and its subtrees. Its outcomes get another value, so that no example is lost. */
    public static DomainEdit removeValue(Domain domain, int attribute, int value, int into) {
        Attribute old = domain.get(attribute);
        if (value == into) {
            throw new BadInputException("Choose another value for the outcomes that have " + old.label(value) + ".");
        }
        List<Double> cuts = new ArrayList<>(old.cuts());
        if (!cuts.isEmpty() && value <= cuts.size()) {
            if (Math.abs(value - into) > 1 || into > cuts.size() || cuts.size() == 1) {
                throw new BadInputException(
                        "A range of numbers can only join the range next to it, and two ranges must remain.");
            }
            cuts.remove(Math.min(value, into));
        }
        List<String> values = new ArrayList<>(old.values());
        values.remove(value);
        Attribute smaller = new Attribute(
                old.name(), values, cuts, aliases(old, value, old.values().get(into)));
        return new DomainEdit(
                "Remove the value " + old.label(value),
                domain,
                replacing("", domain, attribute, smaller).after,
                NONE,
                attribute,
                value,
                into);
    }

    private static DomainEdit replacing(String name, Domain domain, int attribute, Attribute replacement) {
        List<Attribute> attributes = new ArrayList<>(domain.attributes());
        attributes.set(attribute, replacement);
        return new DomainEdit(name, domain, new Domain(attributes), NONE, NONE, NONE, NONE);
    }

    private static Map<String, String> aliases(Attribute old, int value, String heir) {
        Map<String, String> aliases = new HashMap<>(old.aliases());
        aliases.replaceAll((alias, target) -> target.equals(old.values().get(value)) ? heir : target);
        aliases.put(old.values().get(value), heir);
        return aliases;
    }

    private static String checked(String name) {
        if (name.isBlank()) {
            throw new BadInputException("A value needs a name.");
        }
        return name;
    }

    /** Whether only names change. */
    public boolean onlyRenames() {
        return before.size() == after.size()
                && IntStream.range(0, before.size())
                        .allMatch(a -> before.get(a).size() == after.get(a).size());
    }

    /** An attribute's new number. Not for the one that goes. */
    public int attribute(int old) {
        return removed != NONE && old > removed ? old - 1 : old;
    }

    private int value(int attribute, int old) {
        int kept = attribute == merged && old == from ? into : old;
        return attribute == merged && kept > from ? kept - 1 : kept;
    }

    private boolean goes(int attribute, int value) {
        return attribute == merged && value == from;
    }

    public Order apply(int attribute, Order order) {
        int[] kept = order.values()
                .filter(v -> !goes(attribute, v))
                .map(v -> value(attribute, v))
                .toArray();
        return Order.startingWith(kept, after.get(attribute(attribute)).size());
    }

    public Outcome apply(Outcome outcome) {
        return apply(Outcomes.of(before, List.of(outcome))).get(0);
    }

    public Outcomes apply(Outcomes outcomes) {
        short[][] columns = new short[after.size()][];
        for (int old = 0; old < before.size(); old++) {
            if (old != removed) {
                boolean recoded =
                        before.get(old).size() != after.get(attribute(old)).size();
                short[] column = recoded ? outcomes.column(old).clone() : outcomes.column(old);
                for (int row = 0; recoded && row < column.length; row++) {
                    column[row] = (short)
                            (column[row] == Attribute.UNSEEN ? after.get(old).size() - 1 : value(old, column[row]));
                }
                columns[attribute(old)] = column;
            }
        }
        if (after.size() > before.size()) {
            columns[before.size()] = new short[outcomes.size()];
            Arrays.fill(
                    columns[before.size()], (short) (after.get(before.size()).size() - 1));
        }
        return new Outcomes(after, columns);
    }

    public Tree apply(Tree tree) {
        List<LocalPreference> plain = tree.plainOrder().stream()
                .filter(p -> p.attribute() != removed)
                .map(p -> new LocalPreference(attribute(p.attribute()), apply(p.attribute(), p.order())))
                .toList();
        return Validity.check(new Tree(after, apply(tree.root(), new HashMap<>()), plain));
    }

    /** {@code above} has the new tables of the chain nodes above, by their new attribute. */
    private Node apply(Node node, Map<Integer, Cpt> above) {
        if (node instanceof Node.Branch branch) {
            int attribute = branch.attribute();
            if (attribute == removed) {
                return apply(
                        NodeEdits.assuming(branch, attribute, branch.order().valueAt(0)), above);
            }
            Order order = apply(attribute, branch.order());
            List<Node> children = new ArrayList<>(Collections.nCopies(order.size(), Node.LEAF));
            branch.order()
                    .values()
                    .filter(v -> !goes(attribute, v))
                    .forEach(v -> children.set(value(attribute, v), apply(branch.child(v), above)));
            return new Node.Branch(attribute(attribute), order, children);
        }
        if (!(node instanceof Node.Chain chain)) {
            return node;
        }
        if (chain.attribute() == removed) {
            return apply(
                    NodeEdits.assuming(
                            chain, removed, chain.table().rows().get(0).order().valueAt(0)),
                    above);
        }
        List<Cpt.Row> rows = chain.table().rows().stream()
                .filter(row -> row.when()
                        .attributes()
                        .noneMatch(a -> goes(a, row.when().valueOf(a))))
                .flatMap(row -> stillLegal(apply(row.when()), above)
                        .map(when -> new Cpt.Row(when, apply(chain.attribute(), row.order()))))
                .toList();
        Cpt table = new Cpt(rows);
        above.put(attribute(chain.attribute()), table);
        Node next = apply(chain.next(), above);
        above.remove(attribute(chain.attribute()));
        return rows.isEmpty() ? next : new Node.Chain(attribute(chain.attribute()), table, next);
    }

    /** A new value has no rows yet, so a parent is skipped under it. A row that needs that parent keeps to where it is not. */
    private Stream<Condition> stillLegal(Condition when, Map<Integer, Cpt> above) {
        return when.attributes()
                .mapToObj(above::get)
                .filter(parent -> parent != null && !parent.covers(when, after))
                .findFirst()
                .map(parent -> parent.rows().stream()
                        .map(Cpt.Row::when)
                        .filter(when::overlaps)
                        .flatMap(where -> stillLegal(where.and(when), above)))
                .orElse(Stream.of(when));
    }

    private Condition apply(Condition condition) {
        Condition mapped = Condition.ALWAYS;
        for (int old : condition.attributes().toArray()) {
            mapped = mapped.and(attribute(old), value(old, condition.valueOf(old)));
        }
        return mapped;
    }
}
