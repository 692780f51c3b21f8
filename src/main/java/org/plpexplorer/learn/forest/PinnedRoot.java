package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.task.Progress;

/**
 * A pinned most important attribute binds a forest with scores as a whole. The first tree asks only that, and its
 * smallest step outweighs all other trees together. Those learn from the examples that it leaves undecided.
 */
final class PinnedRoot {
    private static final int SWEEPS = 6;

    private PinnedRoot() {}

    /** Learns trees with scores. */
    interface Learner {
        /** At most so many; 0 leaves it to the learner. */
        List<Forest.Member> members(Training training, int trees);
    }

    /** The forest of a learner's trees, after that of the pinned root if there is one. */
    static Forest around(
            Examples examples, Settings settings, RandomGenerator random, Progress progress, Learner learner) {
        Domain domain = examples.domain();
        Pins pins = settings.pins();
        int[] free = IntStream.range(0, domain.size())
                .filter(attribute -> !pins.excluded().contains(attribute))
                .toArray();
        List<Forest.Member> members = new ArrayList<>();
        Training top = pins.root() == Pins.NO_ROOT
                ? null
                : Training.of(examples, new int[] {pins.root()}, pins, true, random, progress);
        if (top == null || top.attributes().isEmpty()) {
            members.addAll(
                    learner.members(Training.of(examples, free, pins, false, random, progress), settings.trees()));
        } else {
            Term term = Additive.fit(top, top.rows(), SWEEPS, progress.silent()).get(0);
            Forest.Member root = Members.ofOneNode(domain, term.bins, places(term));
            Question question = ((Node.Branch) root.tree().root()).question();
            if (pins.maxDepth() > 1 && settings.trees() != 1) {
                Examples left = undecided(examples, question);
                members.addAll(learner.members(
                        Training.of(left, free, pins, false, random, progress), Math.max(0, settings.trees() - 1)));
            }
            double others = members.stream().mapToDouble(Forest.Member::weight).sum();
            List<Double> scores = IntStream.range(0, question.size())
                    .mapToObj(leaf -> question.size() - 1.0 - leaf)
                    .toList();
            members.add(0, new Forest.Member(root.tree(), Math.floor(others) + 2, scores));
        }
        return new Forest(domain, members.isEmpty() ? List.of(Members.empty(domain)) : members, settings.rule());
    }

    /** By code, its place in a strict order from worst to best. Anything else is the worst, unless rows have it. */
    private static double[] places(Term term) {
        double[] scores = term.scores.clone();
        short[] codes = term.bins.codes;
        if (IntStream.range(0, codes.length).noneMatch(row -> codes[row] == scores.length - 1)) {
            scores[scores.length - 1] = Double.NEGATIVE_INFINITY;
        }
        List<Integer> rising = IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(code -> scores[code]))
                .toList();
        for (int place = 0; place < scores.length; place++) {
            scores[rising.get(place)] = place;
        }
        return scores;
    }

    private static Examples undecided(Examples examples, Question question) {
        Outcomes outcomes = examples.outcomes();
        int[] answers = new int[outcomes.size()];
        Arrays.setAll(answers, row -> question.groupOf(outcomes, row));
        Ratings ratings = examples.ratings();
        int[] groups = new int[outcomes.size()];
        for (int group = 0; group < ratings.groups(); group++) {
            for (int i = ratings.start(group); i < ratings.start(group + 1); i++) {
                groups[ratings.row(i)] = group;
            }
        }
        int[] rows = Ratings.sortedBy(ratings.rows().toArray(), answers);
        int[] starts = IntStream.rangeClosed(0, rows.length)
                .filter(i -> i == 0
                        || i == rows.length
                        || groups[rows[i]] != groups[rows[i - 1]]
                        || answers[rows[i]] != answers[rows[i - 1]])
                .toArray();
        Pairs listed = examples.strict();
        return new Examples(
                outcomes,
                ratings.regrouped(rows, starts),
                listed.filter(i -> answers[listed.first(i)] == answers[listed.second(i)]),
                Pairs.NONE);
    }
}
