package org.plpexplorer.learn.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Subsample;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.learn.greedy.Choice;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * Learns a few exceptions in front of one plain order. A first {@link Search} finds the best UIUP chain. A second finds
 * the best branching tree whose leaves go on with that chain, where each node must pay for itself.
 *
 * <p>Both searches stop after a fixed amount of work, and a large table is searched on a {@link Subsample}. So the answer
 * comes within about a second, and is the same in every run unless the time limit is shorter than that.
 */
public record CompactLearner(Pins pins, double timeLimit) implements TreeLearner {
    private static final long WORK = 60_000_000;

    /** The most rows and pairs that are searched, times the attributes. */
    private static final int SAMPLE_CELLS = 400_000;

    private static final int SMALLEST_SAMPLE = 3_000;

    /** How many attributes of the plain order are searched for. Only sparse tables have a use for more. */
    private static final int SEARCHED_LINKS = 40;

    /** A node in front of the plain order, or far down in it, must put right this share of the examples. */
    private static final double LEAST_SHARE = 0.001;

    /** On a small table, where one odd row would be enough for that, the share is this over the number of rows. */
    private static final double LEAST_ROWS = 0.2;

    @Override
    public Learned<Tree> learn(Examples examples, long seed, Progress progress) {
        Budget budget = new Budget(timeLimit, progress);
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = examples.domain();
        double share = searchedShare(examples);
        Examples sample = Subsample.of(examples, Math.min(1, share), random);
        Subproblem root = Subproblem.root(sample, false);
        int rows = sample.outcomes().size();
        Pins usable = pins.withExcluded(excluded(domain, rows));

        Pins shallow = usable.withMaxDepth(Math.min(pins.maxDepth(), SEARCHED_LINKS));
        Plan start = new Search(new ChanceDiscount(sample, Goal.Form.CHAIN, shallow), root, budget, random)
                .run(WORK)
                .plan();
        Goal chain = new ChanceDiscount(sample, Goal.Form.CHAIN, usable);
        List<LocalPreference> plain = completed(start.links(), root, new Steps(chain, budget, random));
        if (plain.isEmpty()) {
            // Nothing beats chance, as when outcomes have only names. Then the examples are all there is to go by.
            return new GreedyLearner(Shape.UIUP, pins).learn(examples, seed, progress);
        }
        if (share < 1) {
            plain = refitted(plain, chain, Undecided.of(examples), budget, random);
        }
        double penalty = penalty(sample);
        Goal exceptions = new Exceptions(sample, usable, plain, penalty, budget);
        Node front =
                new Search(exceptions, root, budget, random).run(WORK).plan().asBranches(domain);
        return Learned.unproved(Tree.withExceptions(
                domain,
                front,
                plain.stream().filter(p -> !onEveryPath(front, p.attribute())).toList()));
    }

    private static double searchedShare(Examples examples) {
        int size = examples.observations();
        return (double) Math.max(
                        SMALLEST_SAMPLE,
                        SAMPLE_CELLS / Math.max(1, examples.domain().size()))
                / size;
    }

    private static double penalty(Examples examples) {
        return examples.strictCount()
                * Math.max(
                        LEAST_SHARE,
                        LEAST_ROWS / Math.max(1, examples.outcomes().size()));
    }

    /** Such an attribute would never be asked about again in the plain order. */
    private static boolean onEveryPath(Node node, int attribute) {
        return node instanceof Node.Branch branch
                && (branch.attribute() == attribute
                        || branch.children().stream().allMatch(child -> onEveryPath(child, attribute)));
    }

    /** What the pins exclude, and attributes such as names, whose values mostly occur once and say nothing of new rows. */
    private Set<Integer> excluded(Domain domain, int rows) {
        return IntStream.range(0, domain.size())
                .filter(a -> pins.excluded().contains(a)
                        || (domain.get(a).size() > Math.max(ChanceDiscount.MANY_VALUES, rows / 2)
                                && a != pins.root()
                                && !pins.orders().containsKey(a)))
                .boxed()
                .collect(Collectors.toSet());
    }

    /**
     * A chain that goes on with the most promising steps, if its search was stopped or it leaves much undecided. The
     * longer it gets, the more steps it takes from one count, so that hundreds of sparse attributes need few counts.
     */
    private List<LocalPreference> completed(List<Choice> start, Subproblem root, Steps steps) {
        List<LocalPreference> plain = new ArrayList<>();
        Subproblem place = root;
        for (List<Choice> next = start.isEmpty() ? promising(root, 0, steps) : start; !next.isEmpty(); ) {
            for (Choice choice : next) {
                plain.add(new LocalPreference(steps.goal().domain.question(choice.attribute()), choice.order()));
                place = place.below(choice.attribute(), new int[] {Route.EVERY_VALUE})
                        .get(0);
            }
            next = promising(
                    place,
                    plain.size() < SEARCHED_LINKS
                            ? 0
                            : LEAST_SHARE * root.strict().count(),
                    steps);
        }
        return plain;
    }

    private List<Choice> promising(Subproblem place, double leastGain, Steps steps) {
        int length = place.route().length();
        return steps.at(place).stream()
                .filter(step -> step.gain() > leastGain)
                .limit(Math.min(Math.max(1, length / 4), pins.maxDepth() - length))
                .map(Step::choice)
                .toList();
    }

    /** The same attributes with their orders taken from all examples, since a sample can miss the rare values. */
    private static List<LocalPreference> refitted(
            List<LocalPreference> plain, Goal goal, Undecided all, Budget budget, RandomGenerator random) {
        List<LocalPreference> refitted = new ArrayList<>(plain);
        Undecided left = all;
        for (int i = 0; i < plain.size() && !budget.isOver(); i++) {
            int attribute = plain.get(i).attribute();
            refitted.set(
                    i,
                    new LocalPreference(
                            plain.get(i).question(),
                            goal.order(attribute, left.wins(attribute), random).order()));
            budget.spend(left.work());
            left = left.agreeingOn(attribute);
        }
        return refitted;
    }

    /** Branching trees whose leaves go on with a plain order. */
    private static final class Exceptions extends ChanceDiscount {
        private final BitSet inPlainOrder = new BitSet();
        private final int[] tiers;
        private final double penalty;
        private final Budget budget;

        Exceptions(Examples examples, Pins pins, List<LocalPreference> plain, double penalty, Budget budget) {
            super(examples, Form.BRANCHING, pins);
            plain.forEach(preference -> inPlainOrder.set(preference.attribute()));
            this.tiers = Tree.chain(domain, plain).tiers(examples.outcomes());
            this.penalty = penalty;
            this.budget = budget;
        }

        /** The depth limit holds for the whole path, the plain order included. */
        @Override
        int[] candidates(BitSet used) {
            BitSet path = (BitSet) used.clone();
            path.or(inPlainOrder);
            int[] free = super.candidates(used);
            return path.cardinality() < pins.maxDepth()
                    ? free
                    : Arrays.stream(free).filter(path::get).toArray();
        }

        /** Examples agree on all attributes above their place, so skipping those does not change the plain verdict. */
        @Override
        double atLeaf(Subproblem place) {
            budget.spend(8L * place.work() + tiers.length / 4);
            return place.strict().examples().tally(tiers).correct();
        }

        @Override
        double penalty() {
            return penalty;
        }
    }
}
