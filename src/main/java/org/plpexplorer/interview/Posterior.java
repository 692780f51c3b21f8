package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Weights;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Question;
import org.plpexplorer.task.Progress;

/**
 * How probable each tree is, given some answers.
 *
 * <p>The prior is a grammar: a place in a tree holds a leaf, a {@link Maxim}, or a full order of an attribute's values,
 * which may depend on one such attribute above it or have a subtree for each value. An answer is decided at one node, so
 * the probability of all answers is a sum of products over places, as in the inside algorithm for probabilistic
 * grammars, and independent trees can be drawn from the top down. A place is known by the answers that reach it and by
 * what stands above it, and is worked out once.
 *
 * <p>There are far too many places. So they are explored in rounds, each with more effort, which is shared out by
 * promise, until a fixed amount of work is done. The rest keep an estimate.
 */
final class Posterior {
    private static final int MOST_DEPTH = 12;
    private static final int WORK = 80_000;
    private static final double MOST_EFFORT = 1e6;

    /** A maxim that promises so much less than the best at its place, as a logarithm, is passed over. */
    private static final double NEGLIGIBLE = 10;

    /** About how many maxims, and how many orders, are tried at a place that only a drawn tree reaches. */
    private static final int GLANCE = 6;

    /** With more attributes, drawn trees share no places below a full order, and trying maxims at each would take too long. */
    private static final int WIDE = 20;

    private final Answers answers;
    private final List<Maxim> maxims;
    private final Set<Maxim.Kind> kinds = EnumSet.noneOf(Maxim.Kind.class);
    private final Pins pins;
    private final Progress progress;
    private final FullOrders orders;
    private final Map<Place, Subtree> places = new HashMap<>();
    private final double[] ifUnknown;
    private final double[] ifWrong;
    private final Subtree root;
    private long work;

    /** What may stand at a place. */
    private sealed interface Option {
        /** Its prior, with the probability of the answers that it decides. */
        double log();

        List<Subtree> below();

        default double total() {
            double total = log();
            for (Subtree place : below()) {
                total += place.evidence;
            }
            return total;
        }
    }

    /** The maxims that pass on the same answers. */
    private record ByMaxim(List<Maxim> alike, Weights weights, List<Subtree> below) implements Option {
        @Override
        public double log() {
            return weights.logTotal();
        }
    }

    private record ByOrder(FullOrders.Ordering ordering, double log, List<Subtree> below) implements Option {}

    Posterior(Answers answers, List<Maxim> maxims, Pins pins, Progress progress) {
        this.answers = answers;
        this.maxims = maxims;
        this.pins = pins;
        this.progress = progress;
        maxims.forEach(maxim -> kinds.add(maxim.kind()));
        orders = new FullOrders(answers, pins);
        ifUnknown = IntStream.range(0, answers.size())
                .mapToDouble(answers::ifUnknown)
                .toArray();
        ifWrong =
                IntStream.range(0, answers.size()).mapToDouble(answers::ifWrong).toArray();
        root = subtree(new Place(answers.all(), 0, new BitSet(), new BitSet()));
        for (double effort = 4; effort < MOST_EFFORT && !tired(); effort *= 3) {
            root.explore(effort);
        }
    }

    /** The log-probability of the answers, over all trees. */
    double evidence() {
        return root.evidence;
    }

    /** The likeliest node at each place, from the top down, as far as there are answers to go by. */
    Node best() {
        return root.best(Set.of());
    }

    /**
     * A tree that fits the answers. It may ask a question twice, which does no harm.
     * @param deciding the attributes by which it decides some of them
     * @param tested the maxims that do so, from the top down; empty unless they are all that does
     */
    record Draw(Node root, BitSet deciding, List<LocalPreference> tested) {}

    Draw draw(RandomGenerator random) {
        progress.check();
        BitSet deciding = new BitSet();
        List<Optional<LocalPreference>> tested = new ArrayList<>();
        Node tree = root.draw(random, (attribute, maxim) -> {
            deciding.set(attribute);
            tested.add(0, maxim);
        });
        boolean plain = !tested.contains(Optional.empty())
                && (pins.root() == Pins.NO_ROOT
                        || (!tested.isEmpty() && tested.get(0).orElseThrow().attribute() == pins.root()));
        return new Draw(
                tree,
                deciding,
                plain ? tested.stream().map(Optional::orElseThrow).toList() : List.of());
    }

    private boolean tired() {
        return work + orders.work() > WORK;
    }

    private Subtree subtree(Place place) {
        return places.computeIfAbsent(place, Subtree::new);
    }

    /** Adds up something for each answer that is in both of two sets. */
    private static double sum(double[] byAnswer, long[] some, long[] others) {
        double sum = 0;
        for (int word = 0; word < some.length; word++) {
            for (long bits = some[word] & others[word]; bits != 0; bits &= bits - 1) {
                sum += byAnswer[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
            }
        }
        return sum;
    }

    /** What may stand at a place. Its alternatives are its options and, after them, a leaf. */
    private final class Subtree {
        private final Place place;
        private final long[] reaching;
        private final List<Option> options = new ArrayList<>(0);
        private @Nullable Weights weights;
        private double leaf;
        private double explored;

        /** The log-probability of the answers that reach it. */
        private double evidence;

        Subtree(Place place) {
            this.place = place;
            reaching = place.reaching().toLongArray();
            evidence = sum(ifUnknown, reaching, reaching);
        }

        void explore(double effort) {
            if (effort < Math.max(1, 2 * explored) || reaching.length == 0 || tired()) {
                return;
            }
            explored = effort;
            Weights promise = opened(null);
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
            // Below a node that no answer has tested, the answers are about as probable as they are here.
            for (Option option : options) {
                Subtree next = option.below().get(0);
                if (next.weights == null && Arrays.equals(next.reaching, reaching)) {
                    next.evidence = evidence;
                }
            }
            evidence = weigh().logTotal();
        }

        private boolean admits(int attribute) {
            return pins.root() == Pins.NO_ROOT || pins.root() == attribute || place.depth() > 0;
        }

        /** Lists the options, once, and weighs them. With a random generator it lists only a sample of them. */
        private Weights opened(@Nullable RandomGenerator glance) {
            if (weights != null) {
                return weights;
            }
            progress.check();
            boolean open = place.depth() < Math.min(MOST_DEPTH, pins.maxDepth());
            int[] attributes = orders.attributes(place)
                    .filter(attribute -> open && admits(attribute))
                    .filter(attribute -> glance == null
                            || attribute == pins.root()
                            || glance.nextInt(answers.domain().size()) < GLANCE)
                    .toArray();
            boolean tryMaxims = open
                    && !maxims.isEmpty()
                    && (glance == null
                            || place.ordered().isEmpty()
                            || answers.domain().size() <= WIDE);
            Place.Priors priors = place.priors(tryMaxims ? kinds : Set.of(), attributes.length > 0);
            if (tryMaxims) {
                addMaxims(priors, reaching.length == 0 ? null : glance);
            }
            for (int attribute : attributes) {
                for (FullOrders.Ordering ordering : orders.at(place, attribute)) {
                    options.add(new ByOrder(
                            ordering,
                            priors.order() - Math.log(attributes.length) + ordering.log(),
                            ordering.below().stream()
                                    .map(Posterior.this::subtree)
                                    .toList()));
                }
            }
            leaf = priors.leaf() + answers.atLeaf(place.reaching());
            return weigh();
        }

        private void addMaxims(Place.Priors priors, @Nullable RandomGenerator glance) {
            double[] logs = new double[maxims.size()];
            double[] promise = new double[logs.length];
            double most = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < logs.length; i++) {
                Maxim maxim = maxims.get(i);
                logs[i] = admits(maxim.attribute())
                        ? priors.maxims()[maxim.kind().ordinal()]
                                + maxim.prior()
                                + sum(ifWrong, reaching, maxim.wrong())
                        : Double.NEGATIVE_INFINITY;
                promise[i] = logs[i] - sum(ifUnknown, reaching, maxim.decided());
                most = Math.max(most, promise[i]);
            }
            if (glance != null && most > Double.NEGATIVE_INFINITY) {
                // Systematic sampling by promise, in which each pick stands for an equal share of all.
                Weights shares = new Weights(promise);
                double start = glance.nextDouble();
                for (int pick = 0; pick < GLANCE; pick++) {
                    int i = shares.at((pick + start) / GLANCE);
                    addAlike(
                            passedBy(maxims.get(i)),
                            List.of(maxims.get(i)),
                            logs[i] - promise[i] + shares.logTotal() - Math.log(GLANCE));
                }
                return;
            }
            Map<BitSet, List<Integer>> byPassed = new LinkedHashMap<>();

            for (int i = 0; i < logs.length; i++) {
                if (promise[i] > most - NEGLIGIBLE) {
                    byPassed.computeIfAbsent(passedBy(maxims.get(i)), any -> new ArrayList<>())
                            .add(i);
                }
            }
            byPassed.forEach((rest, indices) -> {
                List<Maxim> alike = new ArrayList<>(indices.size());
                double[] own = new double[indices.size()];
                for (int i : indices) {
                    own[alike.size()] = logs[i];
                    alike.add(maxims.get(i));
                }
                addAlike(rest, alike, own);
            });
            work += logs.length / 8;
        }

        private BitSet passedBy(Maxim maxim) {
            long[] passed = reaching.clone();
            for (int word = 0; word < passed.length; word++) {
                passed[word] &= ~maxim.decided()[word];
            }
            return BitSet.valueOf(passed);
        }

        private void addAlike(BitSet passed, List<Maxim> alike, double... logs) {
            options.add(new ByMaxim(alike, new Weights(logs), List.of(subtree(place.belowMaxim(passed)))));
            work += 2 + logs.length / 2;
        }

        private Weights weigh() {
            work += options.size() / 4;
            double[] logs = new double[options.size() + 1];
            for (int i = 0; i < options.size(); i++) {
                logs[i] = options.get(i).total();
            }
            logs[options.size()] = leaf;
            weights = new Weights(logs);
            return weights;
        }

        /** Tells of each node that decides an answer, from the bottom up: its attribute, and its preference if it is a maxim. */
        Node draw(RandomGenerator random, BiConsumer<Integer, Optional<LocalPreference>> deciding) {
            int drawn = opened(random).at(random.nextDouble());
            if (drawn == options.size()) {
                return Node.LEAF;
            }
            Option option = options.get(drawn);
            List<Node> below = new ArrayList<>(option.below().size());
            option.below().forEach(next -> below.add(next.draw(random, deciding)));
            if (option instanceof ByMaxim some) {
                Maxim maxim = some.alike().get(some.weights().at(random.nextDouble()));
                if (!Arrays.equals(option.below().get(0).reaching, reaching)) {
                    deciding.accept(maxim.attribute(), Optional.of(maxim.preference()));
                }
                return maxim.above(below.get(0));
            }
            FullOrders.Ordering ordering = ((ByOrder) option).ordering();
            if (ordering.isSupported()) {
                deciding.accept(ordering.attribute(), Optional.empty());
            }
            return ordering.drawn(below, random);
        }

        /** The likeliest subtree. Maxims of one family pool their shares, or a limit that could lie in ten places would lose
         * to anything. */
        Node best(Set<Question> asked) {
            if (!answers.needNode(place.reaching())) {
                return Node.LEAF;
            }
            Weights shares = opened(null);
            boolean pinned = place.depth() == 0 && pins.root() != Pins.NO_ROOT;
            Map<Object, Favourite> contenders = new LinkedHashMap<>();
            contenders.put(this, new Favourite(pinned ? 0 : shares.share(options.size()), () -> Node.LEAF));
            for (int i = 0; i < options.size(); i++) {
                List<Subtree> below = options.get(i).below();
                if (options.get(i) instanceof ByMaxim some) {
                    for (int j = 0; j < some.alike().size(); j++) {
                        Maxim maxim = some.alike().get(j);
                        Question question = maxim.preference().question();
                        if (pinned || (maxim.explainsAny(place.reaching()) && !asked.contains(question))) {
                            contenders.merge(
                                    maxim.family(),
                                    new Favourite(
                                            shares.share(i) * some.weights().share(j),
                                            () -> maxim.mergedWith(
                                                    answers.domain(),
                                                    below.get(0).best(plus(asked, question)))),
                                    Favourite::joinedBy);
                        }
                    }
                } else if (options.get(i) instanceof ByOrder one
                        && (pinned || one.ordering().isSupported())) {
                    contenders.put(
                            i,
                            new Favourite(
                                    shares.share(i),
                                    () -> one.ordering()
                                            .likeliest(below.stream()
                                                    .map(next -> next.best(asked))
                                                    .toList())));
                }
            }
            return Collections.max(contenders.values(), Comparator.comparingDouble(Favourite::total))
                    .node()
                    .get();
        }
    }

    private record Favourite(double total, double own, Supplier<Node> node) {
        Favourite(double share, Supplier<Node> node) {
            this(share, share, node);
        }

        Favourite joinedBy(Favourite other) {
            return new Favourite(total + other.total, Math.max(own, other.own), own >= other.own ? node : other.node);
        }
    }

    private static Set<Question> plus(Set<Question> asked, Question question) {
        return Stream.concat(asked.stream(), Stream.of(question)).collect(Collectors.toSet());
    }
}
