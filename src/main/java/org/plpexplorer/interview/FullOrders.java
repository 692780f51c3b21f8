package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Weights;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Question;

/** The nodes of the paper's trees, which order all values of an attribute, and what the answers say of them. */
final class FullOrders {
    private static final double BRANCH = 0.3;
    private static final double CONDITIONAL = 0.3;

    /** An attribute with more values is neither branched on nor a parent: nobody answers enough to fill that in. */
    private static final int MOST_SPLIT = 12;

    private final Answers answers;
    private final Domain domain;
    private final Pins pins;
    private final Map<Integer, ValueOrders> orders = new HashMap<>();
    private long work;

    FullOrders(Answers answers, Pins pins) {
        this.answers = answers;
        this.domain = answers.domain();
        this.pins = pins;
    }

    long work() {
        return work;
    }

    IntStream attributes(Place place) {
        return IntStream.range(0, domain.size())
                .filter(a -> !place.ordered().get(a)
                        && !pins.excluded().contains(a)
                        && !domain.get(a).isNumeric())
                .filter(a -> domain.get(a).size() > 1 || a == pins.root());
    }

    /** A table with one successor, and if the attribute has few values, a node with a subtree for each. */
    List<Ordering> at(Place place, int attribute) {
        BitSet decided = answers.decided(place.reaching(), attribute);
        BitSet explicable = answers.explicable(decided, attribute);
        double wrong = 0;
        for (int answer = decided.nextSetBit(0); answer >= 0; answer = decided.nextSetBit(answer + 1)) {
            wrong += explicable.get(answer) ? 0 : answers.ifWrong(answer);
        }
        BitSet ordered = Answers.with(place.ordered(), attribute);
        int size = domain.get(attribute).size();
        boolean splits = size <= MOST_SPLIT;
        // Rarer with depth and with more values, which keeps drawn trees small.
        double branch = splits
                ? Math.pow(BRANCH, Math.max(1, place.depth() + place.parents().cardinality())) * Math.min(1, 4.0 / size)
                : 0;
        Weights tables = tables(place, attribute, explicable);
        Place next = new Place(
                Answers.without(place.reaching(), decided),
                place.maxims(),
                ordered,
                splits ? Answers.with(place.parents(), attribute) : place.parents());
        Ordering table = new Ordering(
                place, attribute, explicable, tables, wrong + Math.log(1 - branch) + tables.logTotal(), List.of(next));
        if (!splits || size == 1) {
            return List.of(table);
        }
        List<Place> children = new ArrayList<>(size);
        for (int value = 0; value < size; value++) {
            children.add(new Place(
                    answers.sharing(place.reaching(), attribute, value), place.maxims(), ordered, place.parents()));
        }
        work += 2L * size;
        double log = wrong + Math.log(branch) + belief(attribute, explicable).evidence();
        return List.of(table, new Ordering(place, attribute, explicable, tables, log, children));
    }

    /** The weights of a table without a parent, and then of one with each possible parent. */
    private Weights tables(Place place, int attribute, BitSet explicable) {
        int parents = pins.orders().containsKey(attribute) ? 0 : place.parents().cardinality();
        double[] logs = new double[1 + parents];
        logs[0] = Math.log(parents == 0 ? 1 : 1 - CONDITIONAL)
                + belief(attribute, explicable).evidence();
        for (int i = 1, parent = -1; i <= parents; i++) {
            parent = place.parents().nextSetBit(parent + 1);
            logs[i] = Math.log(CONDITIONAL / parents);
            for (int value = 0; value < domain.get(parent).size() && !explicable.isEmpty(); value++) {
                logs[i] += belief(attribute, answers.sharing(explicable, parent, value))
                        .evidence();
            }
        }
        return new Weights(logs);
    }

    private ValueOrders.Belief belief(int attribute, BitSet explicable) {
        work += 1 + (long) explicable.cardinality() * domain.get(attribute).size() / 16;
        return orders.computeIfAbsent(
                        attribute,
                        a -> new ValueOrders(answers, a, pins.orders().get(a)))
                .given(explicable);
    }

    /** A node at a place, whose order is still open. With several places below it, it branches. */
    final class Ordering {
        private final Place place;
        private final int attribute;
        private final BitSet explicable;
        private final Weights tables;
        private final double log;
        private final List<Place> below;

        private Ordering(Place place, int attribute, BitSet explicable, Weights tables, double log, List<Place> below) {
            this.place = place;
            this.attribute = attribute;
            this.explicable = explicable;
            this.tables = tables;
            this.log = log;
            this.below = below;
        }

        /** The log-probability of its form, and of the answers that it decides. */
        double log() {
            return log;
        }

        int attribute() {
            return attribute;
        }

        List<Place> below() {
            return below;
        }

        /** Whether it does something for the answers, so that the user can see why it is there. */
        boolean isSupported() {
            return !explicable.isEmpty()
                    || below.stream()
                                    .filter(child -> !child.reaching().isEmpty())
                                    .count()
                            > 1;
        }

        Node drawn(List<Node> subtrees, RandomGenerator random) {
            return node(subtrees, tables.at(random.nextDouble()), belief -> belief.draw(random));
        }

        Node likeliest(List<Node> subtrees) {
            return node(subtrees, tables.heaviest(), ValueOrders.Belief::expected);
        }

        private Node node(List<Node> subtrees, int table, Function<ValueOrders.Belief, Order> order) {
            Question question = domain.question(attribute);
            if (subtrees.size() > 1) {
                return new Node.Branch(question, order.apply(belief(attribute, explicable)), subtrees);
            }
            if (table == 0) {
                return new Node.Chain(
                        question, Cpt.always(order.apply(belief(attribute, explicable))), subtrees.get(0));
            }
            int parent = place.parents().stream().toArray()[table - 1];
            List<Cpt.Row> rows = IntStream.range(0, domain.get(parent).size())
                    .mapToObj(value -> new Cpt.Row(
                            Condition.of(domain.question(parent), value),
                            order.apply(belief(attribute, answers.sharing(explicable, parent, value)))))
                    .toList();
            return new Node.Chain(question, new Cpt(rows), subtrees.get(0));
        }
    }
}
