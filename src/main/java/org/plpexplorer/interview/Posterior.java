package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * How probable each tree is, given some answers.
 *
 * <p>The prior is a grammar: a place in a tree holds a leaf, a chain node whose table has at most one parent, or a
 * branching node. An answer is decided at one node, so the probability of all answers is a sum of products over
 * places, as in the inside algorithm for probabilistic grammars, and independent trees can be drawn from the top down.
 * A place is known by the answers that reach it and the attributes above it, and is worked out once.
 *
 * <p>An answer whose outcomes share k values reaches up to 3^k places. So places are explored in rounds, each with more
 * effort, which is shared out by promise, until a fixed amount of work is done. The rest keep an estimate. With a
 * handful of attributes that is all but exact; with hundreds it takes no longer.
 */
final class Posterior {
    private static final double LEAF = 0.15;
    private static final double BRANCH = 0.3;
    private static final double CONDITIONAL = 0.3;
    private static final int MOST_DEPTH = 12;

    /** An attribute with more values is neither branched on nor a parent: nobody answers enough to fill that in. */
    private static final int MOST_SPLIT = 12;

    /** The log-probabilities that an answer is taken to have at a place that is not explored. */
    private static final double STRICT_GUESS = Math.log(0.5);

    private static final double EQUIVALENT_GUESS = Math.log(0.3);

    private static final int WORK = 150_000;
    private static final double MOST_EFFORT = 1e6;

    /** About how many attributes, besides those of the best tree, are tried at a place that only a drawn tree reaches. */
    private static final int GLANCE = 8;

    private static final int NO_PARENT = -1;

    private final Answers answers;
    private final Domain domain;
    private final Pins pins;
    private final Progress progress;
    private final List<ValueOrders> orders;
    private final Map<Key, Subtree> places = new HashMap<>();
    private final Subtree root;
    private final Tree best;
    private final Set<Integer> inBest;
    private long work;

    /** @param parents the attributes of the chain nodes above, on which a table may depend */
    private record Key(BitSet reaching, BitSet used, BitSet parents) {}

    /**
     * A node that may stand at a place.
     *
     * @param log its prior with the probability of the answers that it decides
     * @param below one place for a chain node, and one for each value for a branching node
     */
    private record Option(int attribute, boolean branching, double log, List<Subtree> below) {
        double total() {
            double total = log;
            for (Subtree place : below) {
                total += place.evidence;
            }
            return total;
        }
    }

    Posterior(Answers answers, Pins pins, Progress progress) {
        this.answers = answers;
        this.domain = answers.domain();
        this.pins = pins;
        this.progress = progress;
        orders = IntStream.range(0, domain.size())
                .mapToObj(a -> new ValueOrders(answers, a, pins.orders().get(a)))
                .toList();
        root = place(answers.all(), new BitSet(), new BitSet());
        for (double effort = 4; effort < MOST_EFFORT && work < WORK; effort *= 4) {
            root.explore(effort);
        }
        best = new Tree(domain, root.best());
        inBest = best.questions().stream().map(Question::attribute).collect(Collectors.toSet());
    }

    /** The likeliest node at each place, from the top down, as far as there are answers to go by. */
    Tree best() {
        return best;
    }

    Tree draw(RandomGenerator random) {
        progress.check();
        return new Tree(domain, root.draw(random));
    }

    private Subtree place(BitSet reaching, BitSet used, BitSet parents) {
        return places.computeIfAbsent(new Key(reaching, used, parents), Subtree::new);
    }

    private boolean splits(int attribute) {
        return domain.get(attribute).size() <= MOST_SPLIT;
    }

    /** Where a node may stand. Its alternatives are its options and, after them, a leaf. */
    private final class Subtree {
        private final Key key;
        private final int depth;
        private final int strict;
        private List<Option> options = List.of();
        private @Nullable Weights weights;
        private double explored;

        /** The log-probability of the answers that reach it. */
        private double evidence;

        Subtree(Key key) {
            this.key = key;
            depth = key.used().cardinality();
            strict = answers.strict(key.reaching()).cardinality();
            // One leaf explains any number of equivalences.
            evidence = strict * STRICT_GUESS
                    + Math.max(Math.log(LEAF), (key.reaching().cardinality() - strict) * EQUIVALENT_GUESS);
        }

        void explore(double effort) {
            if (effort < Math.max(1, 2 * explored) || key.reaching().isEmpty() || work > WORK) {
                return;
            }
            explored = effort;
            Weights promise = opened(this::candidates);
            // Square roots give the outsiders a chance, as the promise is partly a guess.
            double roots = 0;
            for (int i = 0; i < options.size(); i++) {
                roots += Math.sqrt(promise.share(i));
            }
            for (int i = 0; i < options.size(); i++) {
                for (Subtree below : options.get(i).below()) {
                    below.explore(effort * Math.sqrt(promise.share(i)) / roots);
                }
            }
            // Below an attribute that no answer has tested, the answers are about as probable as they are here.
            for (Option option : options) {
                Subtree next = option.below().get(0);
                if (next.weights == null && next.key.reaching().equals(key.reaching())) {
                    next.evidence = evidence;
                }
            }
            evidence = weigh().logTotal();
        }

        private int[] candidates() {
            return depth < MOST_DEPTH
                    ? Arrays.stream(pins.candidates(domain, key.used()))
                            .filter(a -> domain.get(a).size() > 1 || a == pins.root())
                            .toArray()
                    : new int[0];
        }

        private int[] glance(RandomGenerator random) {
            int[] all = candidates();
            return Arrays.stream(all)
                    .filter(a -> inBest.contains(a) || random.nextInt(all.length) < GLANCE)
                    .toArray();
        }

        private Weights opened(Supplier<int[]> attributes) {
            if (weights != null) {
                return weights;
            }
            progress.check();
            int[] tried = attributes.get();
            options = new ArrayList<>();
            for (int attribute : tried) {
                addOptions(attribute, (1 - LEAF) / tried.length);
            }
            return weigh();
        }

        private void addOptions(int attribute, double prior) {
            BitSet decided = answers.decided(key.reaching(), attribute);
            BitSet ordered = answers.strict(decided);
            double log = Math.log(prior) + (decided.cardinality() - ordered.cardinality()) * ValueOrders.SLIP;
            BitSet used = Answers.with(key.used(), attribute);
            int size = domain.get(attribute).size();
            // Rarer with depth and with more values, which keeps drawn trees small.
            double branch = splits(attribute)
                    ? Math.pow(BRANCH, Math.max(1, depth + key.parents().cardinality())) * Math.min(1, 4.0 / size)
                    : 0;
            Subtree next = place(
                    answers.undecided(key.reaching(), attribute),
                    used,
                    splits(attribute) ? Answers.with(key.parents(), attribute) : key.parents());
            options.add(new Option(
                    attribute,
                    false,
                    log + Math.log(1 - branch) + tables(attribute, ordered).logTotal(),
                    List.of(next)));
            if (branch > 0) {
                List<Subtree> children = new ArrayList<>(size);
                for (int value = 0; value < size; value++) {
                    children.add(place(answers.sharing(key.reaching(), attribute, value), used, key.parents()));
                }
                options.add(new Option(
                        attribute,
                        true,
                        log + Math.log(branch) + belief(attribute, ordered).evidence(),
                        children));
                work += size;
            }
        }

        /** The weights of a table without a parent, and then of one with each possible parent. */
        private Weights tables(int attribute, BitSet ordered) {
            int parents =
                    pins.orders().containsKey(attribute) ? 0 : key.parents().cardinality();
            double[] logs = new double[1 + parents];
            logs[0] = Math.log(parents == 0 ? 1 : 1 - CONDITIONAL)
                    + belief(attribute, ordered).evidence();
            for (int i = 1, parent = NO_PARENT; i <= parents; i++) {
                parent = key.parents().nextSetBit(parent + 1);
                logs[i] = Math.log(CONDITIONAL / parents);
                for (int value = 0; value < domain.get(parent).size() && !ordered.isEmpty(); value++) {
                    logs[i] += belief(attribute, answers.sharing(ordered, parent, value))
                            .evidence();
                }
            }
            return new Weights(logs);
        }

        private ValueOrders.Belief belief(int attribute, BitSet ordered) {
            work += 1 + (long) ordered.cardinality() * domain.get(attribute).size() / 16;
            return orders.get(attribute).given(ordered);
        }

        private Weights weigh() {
            work += options.size() / 4;
            double[] logs = new double[options.size() + 1];
            for (int i = 0; i < options.size(); i++) {
                logs[i] = options.get(i).total();
            }
            logs[options.size()] =
                    (options.isEmpty() ? 0 : Math.log(depth == 0 ? LEAF / 10 : LEAF)) + strict * ValueOrders.SLIP;
            weights = new Weights(logs);
            return weights;
        }

        Node draw(RandomGenerator random) {
            int drawn = opened(() -> glance(random)).at(random.nextDouble());
            return node(
                    drawn,
                    tables -> tables.at(random.nextDouble()),
                    belief -> belief.draw(random),
                    below -> below.draw(random));
        }

        Node best() {
            if (strict == 0) {
                return Node.LEAF;
            }
            int likeliest = opened(this::candidates).heaviest(i -> i == options.size() || isSupported(options.get(i)));
            return node(likeliest, tables -> tables.heaviest(any -> true), ValueOrders.Belief::expected, Subtree::best);
        }

        /** Whether a node does something for the answers, so that the user can see why it is there. */
        private boolean isSupported(Option option) {
            return option.attribute() == pins.root()
                    || !answers.decided(key.reaching(), option.attribute()).isEmpty()
                    || (option.branching()
                            && answers.groups(key.reaching(), option.attribute())
                                            .size()
                                    > 1);
        }

        private Node node(
                int alternative,
                ToIntFunction<Weights> table,
                Function<ValueOrders.Belief, Order> order,
                Function<Subtree, Node> subtree) {
            if (alternative == options.size()) {
                return Node.LEAF;
            }
            Option option = options.get(alternative);
            int attribute = option.attribute();
            BitSet ordered = answers.strict(answers.decided(key.reaching(), attribute));
            List<Node> below = option.below().stream().map(subtree).toList();
            int chosen = option.branching() ? 0 : table.applyAsInt(tables(attribute, ordered));
            if (chosen == 0) {
                Order only = order.apply(belief(attribute, ordered));
                return option.branching()
                        ? new Node.Branch(domain.question(attribute), only, below)
                        : new Node.Chain(domain.question(attribute), Cpt.always(only), below.get(0));
            }
            int parent = key.parents().stream().toArray()[chosen - 1];
            List<Cpt.Row> rows = IntStream.range(0, domain.get(parent).size())
                    .mapToObj(value -> new Cpt.Row(
                            Condition.of(domain.question(parent), value),
                            order.apply(belief(attribute, answers.sharing(ordered, parent, value)))))
                    .toList();
            return new Node.Chain(domain.question(attribute), new Cpt(rows), below.get(0));
        }
    }
}
