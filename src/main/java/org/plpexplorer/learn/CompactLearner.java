package org.plpexplorer.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * Learns a few exceptions in front of one plain order. A first {@link Search} finds the best UIUP chain. A second finds
 * the best branching tree whose leaves go on with that chain, where each node must pay for itself.
 *
 * <p>Both searches stop after a fixed amount of work, and a large table is searched on a sample of its rows. So the
 * answer comes in about a second, and is the same in every run unless the time limit is shorter than that.
 */
record CompactLearner(Pins pins, double timeLimit) implements TreeLearner {
    private static final long WORK = 60_000_000;

    private static final int LONGEST_PLAIN_ORDER = 40;

    /** An exception must put right this share of the examples. */
    private static final double LEAST_SHARE = 0.001;

    @Override
    public Learned<Tree> learn(Examples examples, long seed, Progress progress) {
        Budget budget = new Budget(timeLimit, progress);
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = examples.domain();
        Place root = Place.root(examples, false);
        Pins shallow =
                new Pins(pins.orders(), pins.root(), pins.excluded(), Math.min(pins.maxDepth(), LONGEST_PLAIN_ORDER));
        List<LocalPreference> plain = new Search(new Goal(domain, Goal.Form.CHAIN, shallow), root, budget, random)
                .run(WORK).plan().links().stream()
                        .map(choice -> new LocalPreference(choice.attribute(), choice.order()))
                        .toList();
        int[] tiers = Tree.chain(domain, plain).tiers(examples.outcomes());
        double penalty = examples.strictCount() * LEAST_SHARE;
        Goal exceptions = new Goal(domain, Goal.Form.BRANCHING, pins) {
            @Override
            int[] candidates(BitSet used) {
                BitSet path = (BitSet) used.clone();
                plain.forEach(preference -> path.set(preference.attribute()));
                int[] free = super.candidates(used);
                return path.cardinality() < pins.maxDepth()
                        ? free
                        : Arrays.stream(free).filter(path::get).toArray();
            }

            @Override
            double atLeaf(Place place) {
                return place.strict().examples().tally(tiers).correct();
            }

            @Override
            double penalty() {
                return penalty;
            }
        };
        Node front =
                new Search(exceptions, root, budget, random).run(WORK).plan().asBranches();
        return Learned.unproved(new Tree(domain, front, plain));
    }
}
