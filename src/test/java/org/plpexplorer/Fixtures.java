package org.plpexplorer;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.task.Progress;

/** Small models and random cases that tests share. */
public final class Fixtures {
    public static final Domain CARS = Domain.of(
            Attribute.of("BodyType", "minivan", "sedan", "sport"),
            Attribute.of("Make", "Honda", "Ford"),
            Attribute.of("Price", "low", "medium", "high"),
            Attribute.of("Transmission", "automatic", "manual"));

    /** The paper's Figure 1. */
    public static final Tree FIGURE_1 = new Tree(
            CARS,
            new Node.Branch(
                    CARS.question(0),
                    Order.of(0, 1, 2),
                    List.of(branch(1, Order.of(0, 1)), branch(2, Order.of(1, 0, 2)), branch(3, Order.of(1, 0)))));

    public static final Outcome FORD_SEDAN = Outcome.of(1, 1, 1, 0);
    public static final Outcome HONDA_SEDAN = Outcome.of(1, 0, 2, 1);

    public static final Progress CANCELLED = new Progress() {
        @Override
        public void report(double fraction, String doing) {}

        @Override
        public boolean cancelled() {
            return true;
        }
    };

    private Fixtures() {}

    /** An order of all the values of an attribute. */
    public static LocalPreference preference(int attribute, Order order) {
        return new LocalPreference(Groups.each(attribute, new double[0], order.size()), order);
    }

    public static Node.Branch branch(int attribute, Order order) {
        return Node.Branch.of(preference(attribute, order));
    }

    /** That one of the cars' attributes has a value. */
    public static Condition car(int attribute, int value) {
        return Condition.of(CARS.question(attribute), value);
    }

    /** The learner of single trees for any examples. */
    public static TreeLearner learner(Settings settings) {
        return (examples, seed, progress) ->
                Learners.ofTrees(examples, settings).learn(examples, seed, progress);
    }

    private static Tree partlyCollapsed(RandomGenerator random, Domain domain) {
        return new Tree(domain, compactTree(random, domain).root().opened());
    }

    /** From 1 to {@code attributes} attributes, each with 2 to {@code values} values. */
    public static Domain domain(RandomGenerator random, int attributes, int values) {
        return new Domain(IntStream.range(0, random.nextInt(1, attributes + 1))
                .mapToObj(a -> new Attribute(
                        "A" + a,
                        IntStream.range(0, random.nextInt(2, values + 1))
                                .mapToObj(v -> "v" + v)
                                .toList()))
                .toList());
    }

    public static Order order(RandomGenerator random, Domain domain, int attribute) {
        return Order.of(Shuffle.permutation(domain.get(attribute).size(), random));
    }

    /** A tree of any form: full, collapsible, collapsed, partly collapsed, or exceptions before a plain order. */
    public static Tree tree(RandomGenerator random, Domain domain) {
        return switch (random.nextInt(5)) {
            case 0 -> fullTree(random, domain, false);
            case 1 -> fullTree(random, domain, true);
            case 2 -> Collapse.of(fullTree(random, domain, true)).orElseThrow();
            case 3 -> partlyCollapsed(random, domain);
            default -> compactTree(random, domain);
        };
    }

    public static Tree fullTree(RandomGenerator random, Domain domain, boolean collapsible) {
        return new Tree(domain, grow(random, domain, shuffled(random, domain), collapsible));
    }

    public static Tree compactTree(RandomGenerator random, Domain domain) {
        List<LocalPreference> plain = shuffled(random, domain).stream()
                .skip(random.nextInt(2))
                .map(a -> preference(a, order(random, domain, a)))
                .toList();
        return Tree.withExceptions(domain, fullTree(random, domain, false).root(), plain);
    }

    private static List<Integer> shuffled(RandomGenerator random, Domain domain) {
        return Arrays.stream(Shuffle.permutation(domain.size(), random)).boxed().toList();
    }

    private static Node grow(RandomGenerator random, Domain domain, List<Integer> free, boolean inOrder) {
        if (free.isEmpty() || (free.size() < domain.size() && random.nextInt(4) == 0)) {
            return Node.LEAF;
        }
        int pick = random.nextInt(inOrder ? Math.min(2, free.size()) : free.size());
        int attribute = free.get(pick);
        List<Integer> rest = inOrder
                ? free.subList(pick + 1, free.size())
                : free.stream().filter(a -> a != attribute).toList();
        int size = domain.get(attribute).size();
        Order order = random.nextBoolean() ? Order.natural(size) : order(random, domain, attribute);
        return new Node.Branch(
                domain.question(attribute),
                order,
                IntStream.range(0, size)
                        .mapToObj(v -> grow(random, domain, rest, inOrder))
                        .toList());
    }

    public static Outcomes outcomes(RandomGenerator random, Domain domain, int rows) {
        short[][] columns = new short[domain.size()][rows];
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            for (int row = 0; row < rows; row++) {
                columns[attribute][row] =
                        (short) random.nextInt(domain.get(attribute).size());
            }
        }
        return new Outcomes(domain, columns);
    }

    /** Random rows with random ratings, some of them unrated, in one or two groups. */
    public static Examples rated(RandomGenerator random, Domain domain, int rows) {
        int[] levels = random.ints(rows, Ratings.UNRATED, 4).toArray();
        return Examples.rated(
                outcomes(random, domain, rows),
                Ratings.of(levels, random.ints(rows, 0, random.nextInt(1, 3)).toArray()));
    }

    /** Ten attributes of four values, in one order of importance. */
    public static Tree hugeChain() {
        Domain domain = new Domain(IntStream.range(0, 10)
                .mapToObj(a -> Attribute.of("A" + a, "a", "b", "c", "d"))
                .toList());
        return Tree.chain(
                domain,
                IntStream.range(0, 10)
                        .mapToObj(a -> preference(a, Order.natural(4)))
                        .toList());
    }

    /** Every outcome of the tree's domain, rated as the tree ranks it. */
    public static Examples ratedBy(Tree tree) {
        Outcomes all = Outcomes.all(tree.domain());
        return Examples.rated(all, Ratings.of(tree.tiers(all)));
    }

    /** The local preferences of one of the paper's trees, which asks one question of each attribute. */
    public static Map<Integer, List<Cpt.Row>> byAttribute(Tree tree) {
        return Collapse.preferences(tree).entrySet().stream()
                .collect(Collectors.toMap(entry -> entry.getKey().attribute(), Map.Entry::getValue));
    }

    /** The paper's tree with another order at one node. */
    public static Tree reordered(Condition path, int... order) {
        return new NodeEdits(FIGURE_1)
                .regroup(
                        "Reorder",
                        path,
                        edits -> new Regrouping(
                                edits.preference().question(),
                                IntStream.range(0, order.length).toArray(),
                                Order.of(order)))
                .tree();
    }
}
