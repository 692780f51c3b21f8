package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/**
 * How far a forest puts one outcome ahead of another, and each attribute's part in that: its {@link Shapley} value.
 *
 * <p>A majority has no scores. There, each tree's whole vote goes to the attribute of its divergence node, because
 * swapping any other attribute between the two outcomes leaves the vote as it is.
 *
 * @param amount the first outcome's score less the second's, or under a majority its margin of votes
 * @param parts those that are not zero, the largest first. They add up to the amount.
 * @param estimated whether some of the sharing rests on a sample
 */
public record Lead(Rule rule, double amount, List<Part> parts, boolean estimated) {
    /** A part below this share of the forest's weight is a rounding error. */
    private static final double DUST = 1e-12;

    /**
     * One attribute's part, which is positive if it is for the first outcome.
     *
     * @param ballots the trees in which it counts, those most on its side first
     */
    public record Part(int attribute, double amount, List<Ballot> ballots) {}

    /**
     * What one tree adds to an attribute's part. Where the scores cannot be split by tree, it is the tree's vote.
     *
     * @param member its place in the forest, from 0
     */
    public record Ballot(int member, double amount) {}

    public static Lead of(Forest forest, Outcome first, Outcome second, Progress progress) {
        Rule rule = forest.rule();
        Shapley shapley = new Shapley(first, second);
        double[] amounts = new double[forest.domain().size()];
        Map<Integer, List<Ballot>> ballots = new HashMap<>();
        List<Forest.Member> pooled = new ArrayList<>();
        double dust = DUST
                * forest.members().stream().mapToDouble(Forest.Member::weight).sum();
        for (int place = 0; place < forest.members().size(); place++) {
            progress.check();
            Forest.Member member = forest.members().get(place);
            Optional<Map<Integer, Double>> own = rule.equals(Rule.MAJORITY)
                    ? Optional.of(vote(member, first, second))
                    : rule.sumsPoints() ? shapley.inTree(member, rule) : Optional.empty();
            own.ifPresentOrElse(
                    values -> values.forEach((attribute, amount) -> amounts[attribute] += amount),
                    () -> pooled.add(member));
            for (Map.Entry<Integer, Double> say :
                    own.orElseGet(() -> vote(member, first, second)).entrySet()) {
                if (Math.abs(say.getValue()) > DUST * member.weight()) {
                    ballots.computeIfAbsent(say.getKey(), any -> new ArrayList<>())
                            .add(new Ballot(place, say.getValue()));
                }
            }
        }
        boolean estimated = false;
        if (!pooled.isEmpty()) {
            Forest rest = new Forest(forest.domain(), pooled, rule);
            int[] players = shapley.players(rest);
            double[] more = shapley.inForest(rest, players, progress);
            Arrays.setAll(amounts, attribute -> amounts[attribute] + more[attribute]);
            estimated = players.length > Shapley.MOST_EXACT;
        }
        List<Part> parts = IntStream.range(0, amounts.length)
                .filter(attribute -> Math.abs(amounts[attribute]) > dust)
                .mapToObj(attribute -> new Part(
                        attribute,
                        amounts[attribute],
                        ballots.getOrDefault(attribute, List.of()).stream()
                                .sorted(Comparator.comparingDouble(
                                        ballot -> -Math.signum(amounts[attribute]) * ballot.amount()))
                                .toList()))
                .sorted(Comparator.comparingDouble(part -> -Math.abs(part.amount())))
                .toList();
        Outcomes both = Outcomes.of(forest.domain(), List.of(first, second));
        Pairs pair = new Pairs.Builder().add(0, 1, 1).build();
        return new Lead(rule, Margins.ofForest(forest, both, pair, progress)[0], parts, estimated);
    }

    private static Map<Integer, Double> vote(Forest.Member member, Outcome first, Outcome second) {
        Comparison comparison = member.tree().compare(first, second);
        double vote = comparison.verdict() == Verdict.BETTER ? member.weight() : -member.weight();
        return comparison
                .divergence()
                .map(turn -> Map.of(turn.attribute(), vote))
                .orElse(Map.of());
    }

    public Verdict verdict() {
        return Verdict.ofLead(amount);
    }

    /** The parts that are for the first outcome, or for the second. */
    List<Part> partsFor(boolean first) {
        return parts.stream().filter(part -> (part.amount() > 0) == first).toList();
    }

    /** The winner's largest part, or in a tie the largest of all. */
    public Optional<Part> chiefPart() {
        return (amount == 0 ? parts : partsFor(amount > 0)).stream().findFirst();
    }
}
