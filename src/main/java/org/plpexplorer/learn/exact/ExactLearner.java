package org.plpexplorer.learn.exact;

import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Budget;
import org.plpexplorer.task.Progress;

/**
 * Learns the tree of a class that satisfies the most examples, by a {@link Search}. If that is stopped, the result is
 * the better of its tree and the greedy one, with the gap that remains.
 *
 * @param equivalences whether an equivalence example whose outcomes reach one leaf counts as satisfied
 */
public record ExactLearner(Shape shape, Pins pins, boolean equivalences, double timeLimit) implements TreeLearner {
    /** Up to this many rows and pairs a greedy tree takes no time, so it can wait until it turns out to be needed. */
    private static final int SMALL = 2_000;

    /** A tree with its score, and a score that no tree of its class passes. */
    record Found(Node root, double score, double bound) {}

    @Override
    public Learned<Tree> learn(Examples examples, long seed, Progress progress) {
        Budget budget = new Budget(timeLimit, progress);
        Subproblem root = Subproblem.root(examples, equivalences);
        List<Tree> greedy = root.work() > SMALL ? greedy(examples, seed, progress) : null;
        Found found = search(examples.domain(), root, budget, new SplittableRandom(seed));
        progress.check();
        Tree best = new Tree(examples.domain(), found.root());
        if (found.bound() <= found.score()) {
            return new Learned<>(best, OptionalDouble.of(0));
        }
        double score = found.score();
        for (Tree rival : greedy == null ? greedy(examples, seed, progress) : greedy) {
            int[] tiers = rival.tiers(examples.outcomes(), progress);
            double broken = equivalences ? examples.equivalentCount() - examples.equivalentsKept(tiers) : 0;
            double rivalScore = examples.tally(tiers).correct() - broken;
            if (rivalScore > score) {
                best = rival;
                score = rivalScore;
            }
        }
        double gap = found.bound() - score;
        return new Learned<>(best, OptionalDouble.of(gap > Search.slack(examples.strictCount()) ? gap : 0));
    }

    private List<Tree> greedy(Examples examples, long seed, Progress progress) {
        boolean ciup = shape == Shape.CIUP_BFS || shape == Shape.CIUP_DFS;
        return (ciup ? Stream.of(Shape.CIUP_BFS, Shape.CIUP_DFS) : Stream.of(shape))
                .map(kind -> new GreedyLearner(kind, pins)
                        .learn(examples, seed, progress.silent())
                        .model())
                .toList();
    }

    private Found search(Domain domain, Subproblem root, Budget budget, RandomGenerator random) {
        return switch (shape) {
            case UIUP -> search(new Goal(domain, Goal.Form.CHAIN, pins), root, budget, random);
            case UICP -> search(new Goal(domain, Goal.Form.CHAIN_WITH_PARENTS, pins), root, budget, random);
            case CICP -> search(new Goal(domain, Goal.Form.BRANCHING, pins), root, budget, random);
            case CIUP_BFS, CIUP_DFS -> new SharedOrderSearch(domain, pins, root, budget, random).run();
            case COMPACT -> throw new IllegalArgumentException("The compact tree has its own learner");
        };
    }

    private static Found search(Goal goal, Subproblem root, Budget budget, RandomGenerator random) {
        Search.Result result = new Search(goal, root, budget, random).run(Search.ANY_WORK);
        Plan plan = result.plan();
        return new Found(
                goal.form == Goal.Form.BRANCHING ? plan.asBranches(goal.domain) : plan.asChain(goal.domain),
                plan.score(),
                result.bound());
    }
}
