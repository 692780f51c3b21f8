package org.plpexplorer.model.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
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
                new Attribute(name, old.values(), old.aliases(), old.quantity()));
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
                new Attribute(old.name(), values, aliases(old, value, name), old.quantity()));
    }

    /** Every question on the attribute treats the new value as it did unknown values. */
    public static DomainEdit addValue(Domain domain, int attribute, String name) {
        Attribute old = domain.get(attribute);
        if (old.finder().applyAsInt(name) != Attribute.UNSEEN) {
            throw new BadInputException("%s has the value \"%s\" already.".formatted(old.name(), name));
        }
        List<String> values =
                Stream.concat(old.values().stream(), Stream.of(checked(name))).toList();
        return replacing(
                "Add the value " + name,
                domain,
                attribute,
                new Attribute(old.name(), values, old.aliases(), old.quantity()));
    }

    /** Outcomes that exist already get the new attribute's last value, or no number. */
    public static DomainEdit addAttribute(Domain domain, Attribute attribute) {
        Domain after = new Domain(Stream.concat(domain.attributes().stream(), Stream.of(attribute))
                .toList());
        return new DomainEdit("Add " + attribute.name(), domain, after, NONE, NONE, NONE, NONE);
    }

    /** A node on the attribute gives way to the subtree of its best group. */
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
        List<String> values = new ArrayList<>(old.values());
        values.remove(value);
        Attribute smaller = new Attribute(
                old.name(), values, aliases(old, value, old.values().get(into)), old.quantity());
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

    /** Whether every node keeps its groups. */
    public boolean keepsGroups() {
        return removed == NONE && merged == NONE;
    }

    /** The same change to a model's own attributes, which are matched by name; empty if they lack what it changes. */
    public Optional<DomainEdit> in(Domain other) {
        if (other.equals(before)) {
            return Optional.of(this);
        }
        if (after.size() > before.size()) {
            Attribute added = after.get(before.size());
            return other.find(added.name()) < 0 ? Optional.of(addAttribute(other, added)) : Optional.empty();
        }
        int changed = removed != NONE
                ? removed
                : IntStream.range(0, before.size())
                        .filter(a -> !before.get(a).equals(after.get(a)))
                        .findFirst()
                        .orElse(NONE);
        int own = changed == NONE ? NONE : other.find(before.get(changed).name());
        if (own < 0) {
            return Optional.empty();
        }
        return removed != NONE
                ? Optional.of(removeAttribute(other, own))
                : in(other, own, before.get(changed), after.get(changed));
    }

    private Optional<DomainEdit> in(Domain other, int own, Attribute was, Attribute now) {
        if (!was.name().equals(now.name())) {
            return Optional.of(renameAttribute(other, own, now.name()));
        }
        if (now.size() > was.size()) {
            return Optional.of(replacing(name, other, own, other.get(own).widenedBy(now)));
        }
        int value = merged != NONE
                ? from
                : IntStream.range(0, was.size())
                        .filter(v -> !was.values().get(v).equals(now.values().get(v)))
                        .findFirst()
                        .orElse(0);
        String heir = merged != NONE ? was.values().get(into) : now.values().get(value);
        ToIntFunction<String> finder = other.get(own).finder();
        int old = finder.applyAsInt(was.values().get(value));
        int target = finder.applyAsInt(heir);
        return old == Attribute.UNSEEN || old == target
                ? Optional.empty()
                : Optional.of(
                        target == Attribute.UNSEEN
                                ? renameValue(other, own, old, heir)
                                : removeValue(other, own, old, target));
    }

    /** An attribute's new number. Not for the one that goes. */
    public int attribute(int old) {
        return removed != NONE && old > removed ? old - 1 : old;
    }

    private int value(int attribute, int old) {
        int kept = attribute == merged && old == from ? into : old;
        return attribute == merged && kept > from ? kept - 1 : kept;
    }

    /** An order of an attribute's {@linkplain Domain#question usual groups}. */
    public Order apply(int attribute, Order order) {
        int bands = before.question(attribute).bands();
        int[] kept = order.values()
                .filter(group -> attribute != merged || group != bands + from)
                .map(group -> group < bands ? group : bands + value(attribute, group - bands))
                .toArray();
        return Order.startingWith(kept, after.question(attribute(attribute)).size());
    }

    public Outcome apply(Outcome outcome) {
        return apply(Outcomes.of(before, List.of(outcome))).get(0);
    }

    public Outcomes apply(Outcomes outcomes) {
        Outcomes[] columns = new Outcomes[after.size()];
        for (int old = 0; old < before.size(); old++) {
            if (old == merged) {
                short[] values = outcomes.copyOfValues(old);
                for (int row = 0; row < values.length; row++) {
                    values[row] = (short) value(old, values[row]);
                }
                columns[attribute(old)] = Outcomes.of(after.get(attribute(old)), values, outcomes.copyOfNumbers(old));
            } else if (old != removed) {
                columns[attribute(old)] = outcomes.only(old);
            }
        }
        int added = before.size();
        if (after.size() > added) {
            short[] values = new short[outcomes.size()];
            double[] numbers = new double[after.get(added).isNumeric() ? outcomes.size() : 0];
            Arrays.fill(values, (short) (after.get(added).size() - 1));
            Arrays.fill(numbers, Double.NaN);
            columns[added] = Outcomes.of(after.get(added), values, numbers);
        }
        return Outcomes.joined(after, List.of(columns));
    }

    public Tree apply(Tree tree) {
        if (keepsGroups()) {
            return new Tree(after, tree.root());
        }
        Map<Question, Regrouping> changes = new HashMap<>();
        Node root = Regrouping.apply(
                withoutRemoved(tree.root()), question -> changes.computeIfAbsent(question, this::change));
        return Validity.check(new Tree(after, withoutRepeats(root, new HashSet<>())));
    }

    private Node withoutRemoved(Node node) {
        if (node instanceof Node.Branch branch) {
            return branch.attribute() == removed
                    ? withoutRemoved(branch.child(branch.order().valueAt(0)))
                    : branch.withChildren(this::withoutRemoved);
        }
        if (node instanceof Node.Chain chain) {
            return chain.attribute() == removed
                    ? withoutRemoved(chain.next()
                            .given(chain.question(), chain.preference(0).order().valueAt(0)))
                    : new Node.Chain(chain.question(), chain.table(), withoutRemoved(chain.next()));
        }
        return node;
    }

    /** Two questions that differed only in the value that goes are now the same, and the lower one is needless. */
    private static Node withoutRepeats(Node node, Set<Question> asked) {
        if (node instanceof Node.Branch branch) {
            List<Node> children = IntStream.range(0, branch.children().size())
                    .mapToObj(group ->
                            withoutRepeats(NodeEdits.assuming(branch.child(group), branch.question(), group), asked))
                    .toList();
            return new Node.Branch(branch.question(), branch.order(), children);
        }
        if (!(node instanceof Node.Chain chain)) {
            return node;
        }
        if (asked.contains(chain.question())) {
            return withoutRepeats(chain.next(), asked);
        }
        boolean added = chain.table().isUnconditional() && asked.add(chain.question());
        Node next = withoutRepeats(chain.next(), asked);
        if (added) {
            asked.remove(chain.question());
        }
        return new Node.Chain(chain.question(), chain.table(), next);
    }

    private Regrouping change(Question question) {
        if (question.attribute() != merged || !(question instanceof Groups old)) {
            return Regrouping.renaming(question.on(attribute(question.attribute())));
        }
        IntUnaryOperator oldGroup = member -> old.groupOfMember(member >= old.bands() + from ? member + 1 : member);
        Groups fewer = Groups.of(
                merged,
                old.cuts(),
                after.get(merged).size(),
                member -> oldGroup.applyAsInt(member) == Attribute.UNSEEN ? Double.NaN : oldGroup.applyAsInt(member));
        int[] sources = new int[fewer.size()];
        IntStream.concat(IntStream.of(Groups.REST), fewer.members(after))
                .filter(member -> fewer.groupOfMember(member) != Attribute.UNSEEN)
                .forEach(member -> sources[fewer.groupOfMember(member)] = Math.max(0, oldGroup.applyAsInt(member)));
        return new Regrouping(fewer, sources, Order.natural(fewer.size()));
    }
}
