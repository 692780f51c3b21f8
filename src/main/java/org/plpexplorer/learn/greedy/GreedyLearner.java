package org.plpexplorer.learn.greedy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.data.Wins;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * Algorithm 1 of Liu and Truszczynski (GCAI 2016): each node gets the attribute and order that decide the most
 * remaining examples correctly, with ties broken at random. A path stops where nothing more can be decided correctly.
 * Each level of the tree costs one pass over the rows or pairs for each attribute.
 */
public record GreedyLearner(Shape shape, Pins pins) implements TreeLearner {
    /** Above this many rows or pairs, the attributes are counted on all cores. */
    private static final int PARALLEL_WORK = 20_000;

    @Override
    public Learned<Tree> learn(Examples examples, long seed, Progress progress) {
        Run run = new Run(examples.domain(), pins, new SplittableRandom(seed), progress);
        Undecided all = Undecided.of(examples);
        Node root = switch (shape) {
            case UIUP -> run.chain(all, false);
            case UICP -> run.chain(all, true);
            case CIUP_BFS -> run.branching(all, true, false);
            case CIUP_DFS -> run.branching(all, true, true);
            case CICP -> run.branching(all, false, true);
            case COMPACT -> throw new IllegalArgumentException("The compact tree has its own learner");
        };
        return Learned.unproved(new Tree(examples.domain(), root));
    }

    /** A node of a branching tree while it is being grown. */
    private static final class Bud {
        final BitSet used;

        @Nullable
        Choice choice;

        @Nullable
        Bud[] children = new Bud[0];

        Bud(BitSet used) {
            this.used = used;
        }

        Node grown(Domain domain) {
            if (choice == null) {
                return Node.LEAF;
            }
            List<Node> below = new ArrayList<>(children.length);
            for (Bud child : children) {
                below.add(child == null ? Node.LEAF : child.grown(domain));
            }
            return new Node.Branch(domain.question(choice.attribute()), choice.order(), below);
        }
    }

    private record Waiting(Bud bud, Undecided examples) {}

    private record Run(Domain domain, Pins pins, SplittableRandom random, Progress progress) {
        Node chain(Undecided all, boolean conditional) {
            List<Node.Chain> links = new ArrayList<>();
            BitSet used = new BitSet();
            Undecided left = all;
            while (true) {
                progress.report((double) links.size() / domain.size(), "Learning");
                Choice best = choose(left, used, pins.orders());
                if (best == null) {
                    return Node.Chain.linking(links);
                }
                for (int i = 0; conditional && i < links.size(); i++) {
                    best = chooseGiven(links.get(i).attribute(), left, used, best);
                }
                links.add(best.link(domain));
                used.set(best.attribute());
                left = left.agreeingOn(best.attribute());
            }
        }

        Node branching(Undecided all, boolean sharedOrders, boolean depthFirst) {
            Map<Integer, Order> fixed = new HashMap<>(pins.orders());
            Bud root = new Bud(new BitSet());
            Deque<Waiting> waiting = new ArrayDeque<>(List.of(new Waiting(root, all)));
            double workLeft = all.work();
            while (!waiting.isEmpty()) {
                Waiting next = depthFirst ? waiting.removeLast() : waiting.removeFirst();
                progress.report(1 - workLeft / Math.max(1, all.work()), "Learning");
                workLeft -= next.examples().work();
                Bud bud = next.bud();
                Choice choice = choose(next.examples(), bud.used, fixed);
                if (choice == null) {
                    continue;
                }
                Order order = choice.order();
                if (sharedOrders) {
                    fixed.putIfAbsent(choice.attribute(), order);
                }
                bud.choice = choice;
                bud.children = new Bud[order.size()];
                BitSet used = (BitSet) bud.used.clone();
                used.set(choice.attribute());
                List<Undecided> parts = next.examples().splitBy(choice.attribute());
                for (int rank = 0; rank < order.size(); rank++) {
                    // Either way the best value's subtree is grown first.
                    int value = order.valueAt(depthFirst ? order.size() - 1 - rank : rank);
                    if (!parts.get(value).isEmpty()) {
                        Bud child = new Bud(used);
                        bud.children[value] = child;
                        waiting.add(new Waiting(child, parts.get(value)));
                        workLeft += parts.get(value).work();
                    }
                }
            }
            return root.grown(domain);
        }

        /** The best unconditional choice, or null if none decides anything correctly and none is pinned here. */
        private @Nullable Choice choose(Undecided examples, BitSet used, Map<Integer, Order> fixed) {
            boolean pinned = used.isEmpty() && pins.root() != Pins.NO_ROOT;
            if (examples.isEmpty() && !pinned) {
                return null;
            }
            int[] attributes = pins.candidates(domain, used);
            Wins[] wins = count(attributes.length, examples.work(), i -> examples.wins(attributes[i]));
            Choice best = null;
            for (int i : Shuffle.permutation(attributes.length, random)) {
                double toBeat = best != null ? best.correct() : pinned ? -1 : 0;
                if (BestOrder.bound(wins[i]) > toBeat) {
                    BestOrder order = order(wins[i], fixed.get(attributes[i]));
                    if (order.correct() > toBeat) {
                        best = Choice.always(attributes[i], order);
                    }
                }
            }
            return best;
        }

        /** The best choice whose order depends on the given parent, or the one to beat if none does. */
        private Choice chooseGiven(int parent, Undecided examples, BitSet used, Choice toBeat) {
            int[] attributes = pins.candidates(domain, used);
            List<Undecided> parts = examples.splitBy(parent);
            Choice best = toBeat;
            for (int i : Shuffle.permutation(attributes.length, random)) {
                int attribute = attributes[i];
                Wins[] wins = count(
                        parts.size(), examples.work(), part -> parts.get(part).wins(attribute));
                if (BestOrder.bound(wins) > best.correct()) {
                    List<BestOrder> orders = Arrays.stream(wins)
                            .map(part -> order(part, pins.orders().get(attribute)))
                            .toList();
                    Choice rival = Choice.given(parent, attribute, orders);
                    best = rival.correct() > best.correct() ? rival : best;
                }
            }
            return best;
        }

        private BestOrder order(Wins wins, @Nullable Order fixed) {
            progress.check();
            return BestOrder.of(wins, fixed, random);
        }

        private Wins[] count(int tables, int work, IntFunction<Wins> table) {
            progress.check();
            Wins[] wins = new Wins[tables];
            if (work > PARALLEL_WORK) {
                Arrays.parallelSetAll(wins, i -> {
                    progress.check();
                    return table.apply(i);
                });
            } else {
                Arrays.setAll(wins, table);
            }
            return wins;
        }
    }
}
