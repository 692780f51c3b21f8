package org.plpexplorer.model;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Trees over one domain that decide together. Under the majority its verdicts can cycle: it is no comparator.
 *
 * @param crowd if each tree is a person's most typical one, who they are and what predicts their own choices
 */
public record Forest(
        Domain domain,
        List<Member> members,
        Rule rule,
        @Nullable Crowd crowd) implements Model {
    public static final int MAX_TREES = 100_000;

    /** The progress message while the trees are consulted. */
    static final String ASKING = "Asking the trees";

    /**
     * One tree of a forest.
     *
     * @param weight what its vote and its points are multiplied by
     * @param scores empty, or one for each leaf of the expanded tree, best leaf first, never rising
     */
    public record Member(Tree tree, double weight, List<Double> scores) {
        public static final double MIN_WEIGHT = 1e-6;
        public static final double MAX_WEIGHT = 1e6;
        private static final double MAX_SCORE = 1e12;

        public Member {
            scores = List.copyOf(scores);
            if (!(weight >= MIN_WEIGHT && weight <= MAX_WEIGHT)) {
                throw new BadInputException("A tree's weight must be from 0.000001 to 1,000,000, not " + weight + ".");
            }
            for (int leaf = 0; leaf < scores.size(); leaf++) {
                if (!(Math.abs(scores.get(leaf)) <= MAX_SCORE)) {
                    throw new BadInputException("A leaf's score must be a number from -1e12 to 1e12.");
                }
                if (leaf > 0 && scores.get(leaf) > scores.get(leaf - 1)) {
                    throw new BadInputException(
                            "A tree's %s leaf scores more than its %s. Scores must follow the tree's order, best first."
                                    .formatted(Words.ordinal(leaf + 1L), Words.ordinal(leaf)));
                }
            }
            if (!scores.isEmpty() && !Points.hasLeaves(tree, scores.size())) {
                throw new BadInputException("A tree has %s, but needs exactly one for each of its leaves."
                        .formatted(Words.count(scores.size(), "score")));
            }
        }

        /** A tree with one vote and no scores. */
        public static Member of(Tree tree) {
            return new Member(tree, 1, List.of());
        }

        /** What the tree gives each outcome, before its weight, under a rule that {@link Rule#sumsPoints sums points}. */
        public double[] points(Rule rule, Outcomes outcomes) {
            return switch (rule.kind()) {
                case BORDA -> Tiers.shareBelow(tree, outcomes);
                case TOP -> Points.byLeaf(tree, outcomes, rule.k(), leaf -> 1);
                case SCORES -> Points.byLeaf(tree, outcomes, scores.size(), scores::get);
                default -> throw new IllegalArgumentException(rule.title() + " gives no points");
            };
        }

        /** The weight in whole millionths, so that votes add up and tie exactly. */
        long votes() {
            return Math.round(weight / MIN_WEIGHT);
        }
    }

    public Forest {
        members = List.copyOf(members);
        if (members.isEmpty() || members.size() > MAX_TREES) {
            throw new BadInputException("A forest needs from 1 to " + Words.count(MAX_TREES, "tree") + ".");
        }
        if (!members.stream().allMatch(member -> member.tree().domain().equals(domain))) {
            throw new BadInputException("All trees of a forest must have the same attributes and values.");
        }
        if (!allows(members, rule)) {
            throw new BadInputException(
                    "Summed scores need scores on every tree's leaves, as a boosted forest has. Choose another rule.");
        }
        if (crowd != null && crowd.people().size() != members.size()) {
            throw new BadInputException("There must be one person for each tree of the forest.");
        }
    }

    public Forest(Domain domain, List<Member> members, Rule rule) {
        this(domain, members, rule, null);
    }

    public Forest withCrowd(Crowd people) {
        return new Forest(domain, members, rule, people);
    }

    /** One tree, one vote, by majority: a bagged forest, or people with a tree each. */
    public static Forest of(Domain domain, List<Tree> trees) {
        return new Forest(domain, trees.stream().map(Member::of).toList(), Rule.MAJORITY);
    }

    public Forest withRule(Rule newRule) {
        return new Forest(domain, members, newRule, crowd);
    }

    /** Whether {@link #withRule} takes a rule. */
    public boolean allows(Rule other) {
        return allows(members, other);
    }

    private static boolean allows(List<Member> members, Rule rule) {
        return !rule.equals(Rule.SCORES)
                || members.stream().noneMatch(member -> member.scores().isEmpty());
    }

    @Override
    public List<Tree> trees() {
        return members.stream().map(Member::tree).toList();
    }

    @Override
    public <T> T match(Function<Tree, T> ifTree, Function<Forest, T> ifForest) {
        return ifForest.apply(this);
    }

    /** The forest of other trees over another domain, each with the weight and scores of the one that it comes from. A crowd is kept, so attributes and values must keep their numbers. */
    public Forest withTrees(Domain other, UnaryOperator<Tree> change) {
        return new Forest(
                other,
                members.stream()
                        .map(m -> new Member(change.apply(m.tree()), m.weight(), m.scores()))
                        .toList(),
                rule,
                crowd);
    }

    @Override
    public long size() {
        return members.stream().mapToLong(member -> member.tree().size()).sum();
    }

    @Override
    public Verdict verdict(Outcome first, Outcome second) {
        Outcomes both = Outcomes.of(domain, List.of(first, second));
        if (rule.equals(Rule.MAJORITY)) {
            Duels duel = new Duels(both, new int[] {0}, new int[] {1});
            duel.add(members, Progress.NONE);
            return Verdict.ofLead(duel.margin(0));
        }
        double[] scores = scores(both, Progress.NONE);
        return Verdict.ofLead(scores[0] - scores[1]);
    }

    /** Each outcome's score under the {@link Rule#ranking ranking} rule. Higher is better. */
    public double[] scores(Outcomes outcomes, Progress progress) {
        return Scores.ofPrefixes(this, new int[] {members.size()}, outcomes, progress)[0];
    }

    /** The tiers of the {@link #scores}. */
    @Override
    public int[] tiers(Outcomes outcomes, Progress progress) {
        return Scores.tiers(scores(outcomes, progress));
    }
}
