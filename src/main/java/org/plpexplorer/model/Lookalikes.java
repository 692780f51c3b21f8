package org.plpexplorer.model;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.plpexplorer.task.Progress;

/**
 * Ranks the rows of one table with many small trees. Rows that answer all of a tree's questions alike share a tier, so
 * only one of each kind is sorted down the tree. The trees of a forest ask the same few questions, whose answers are kept.
 */
final class Lookalikes {
    /** With fewer rows, finding a tree's questions takes longer than sorting them all. */
    private static final int FEWEST_ROWS = 256;

    private static final int MOST_KEPT = 64;

    private final Outcomes outcomes;
    private final Map<Question, Answers> kept = new ConcurrentHashMap<>();

    /** Each row's group, numbered below {@code kinds}. */
    private record Answers(int[] ofRow, int kinds) {}

    Lookalikes(Outcomes outcomes) {
        this.outcomes = outcomes;
    }

    /** As {@link Tree#tiers}. Any thread may call it. */
    int[] tiers(Tree tree, Progress progress) {
        if (outcomes.size() < FEWEST_ROWS) {
            return tree.tiers(outcomes, progress);
        }
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        int[] kindOf = new int[outcomes.size()];
        int kinds = 1;
        for (Question question : tree.questions()) {
            if (question instanceof Scale || (long) kinds * question.size() > kindOf.length) {
                return tree.tiers(outcomes, progress);
            }
            Answers answers = kept.computeIfAbsent(question, this::answers);
            kinds *= answers.kinds;
            for (int row = 0; row < kindOf.length; row++) {
                kindOf[row] = kindOf[row] * answers.kinds + answers.ofRow[row];
            }
        }
        int[] oneOf = new int[kinds];
        Arrays.fill(oneOf, -1);
        for (int row = 0; row < kindOf.length; row++) {
            oneOf[kindOf[row]] = row;
        }
        int[] tiers = Tiers.of(
                tree, outcomes, Arrays.stream(oneOf).filter(row -> row >= 0).toArray(), progress);
        for (int row = 0; row < tiers.length; row++) {
            tiers[row] = tiers[oneOf[kindOf[row]]];
        }
        return tiers;
    }

    private Answers answers(Question question) {
        int[] ofRow = IntStream.range(0, outcomes.size())
                .map(row -> question.groupOf(outcomes, row))
                .map(group -> group == Attribute.UNSEEN ? question.size() : group)
                .toArray();
        return new Answers(ofRow, Arrays.stream(ofRow).max().orElse(0) + 1);
    }
}
