package org.plpexplorer.explain.forest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Verdict;

/**
 * How a forest decides between two outcomes, tree by tree. Under Copeland and maximin the ballots are the vote between
 * just these two, while the verdict follows their {@link Forest#scores scores}, and the two can disagree.
 *
 * @param groups the trees that take a side, by the attribute at their divergence node, the heaviest group first
 * @param abstaining the places in the forest of the trees that find the two equivalent or give them equal points
 */
public record Vote(Verdict verdict, List<Group> groups, List<Integer> abstaining) {
    /**
     * One tree's say.
     *
     * @param member its place in the forest, from 0
     * @param strength its weight, times its difference in points if the rule sums points; always positive
     */
    public record Ballot(int member, double strength) {}

    /** The trees in which one attribute decides, for the first outcome and for the second, the strongest first. */
    public record Group(int attribute, List<Ballot> forFirst, List<Ballot> forSecond) {
        public double firstTotal() {
            return forFirst.stream().mapToDouble(Ballot::strength).sum();
        }

        public double secondTotal() {
            return forSecond.stream().mapToDouble(Ballot::strength).sum();
        }
    }

    public static Vote of(Forest forest, Outcome first, Outcome second) {
        Outcomes both = Outcomes.of(forest.domain(), List.of(first, second));
        Pairs pair = new Pairs.Builder().add(0, 1, 1).build();
        Map<Integer, Group> byAttribute = new TreeMap<>();
        List<Integer> abstaining = new ArrayList<>();
        for (int place = 0; place < forest.members().size(); place++) {
            Forest.Member member = forest.members().get(place);
            double lead = Leads.ofMember(member, forest.rule(), both, pair)[0];
            if (lead == 0) {
                abstaining.add(place);
            } else {
                Turn divergence =
                        member.tree().compare(first, second).divergence().orElseThrow();
                Group group = byAttribute.computeIfAbsent(
                        divergence.attribute(),
                        attribute -> new Group(attribute, new ArrayList<>(), new ArrayList<>()));
                (lead > 0 ? group.forFirst() : group.forSecond()).add(new Ballot(place, Math.abs(lead)));
            }
        }
        List<Group> groups = byAttribute.values().stream()
                .map(group -> new Group(group.attribute(), sorted(group.forFirst()), sorted(group.forSecond())))
                .sorted(Comparator.comparingDouble(group -> -group.firstTotal() - group.secondTotal()))
                .toList();
        return new Vote(forest.verdict(first, second), groups, List.copyOf(abstaining));
    }

    private static List<Ballot> sorted(List<Ballot> ballots) {
        return ballots.stream()
                .sorted(Comparator.comparingDouble(ballot -> -ballot.strength()))
                .toList();
    }

    public double firstTotal() {
        return groups.stream().mapToDouble(Group::firstTotal).sum();
    }

    public double secondTotal() {
        return groups.stream().mapToDouble(Group::secondTotal).sum();
    }
}
