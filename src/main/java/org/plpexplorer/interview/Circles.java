package org.plpexplorer.interview;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/** Finds answers that lead from an outcome back to itself, so that no ranking at all fits them. */
public final class Circles {
    private static final int MOST = 3;

    private Circles() {}

    /** A few circles that share no answer, each from better to worse; none only if some ranking fits all. */
    public static List<List<Judgment>> in(List<Judgment> judgments) {
        List<Judgment> left = new ArrayList<>(judgments);
        List<List<Judgment>> found = new ArrayList<>();
        for (Judgment start : judgments) {
            if (found.size() < MOST && start.verdict() != Verdict.EQUIVALENT && left.contains(start)) {
                through(start, left).ifPresent(circle -> {
                    found.add(circle);
                    left.removeAll(circle);
                });
            }
        }
        return found;
    }

    /** The shortest, by a search in breadth from the loser of one answer to its winner. */
    private static Optional<List<Judgment>> through(Judgment start, List<Judgment> judgments) {
        Prompt ends = Prompt.betterFirst(start);
        Map<Outcome, List<Judgment>> ways = new HashMap<>(Map.of(ends.second(), List.of(start)));
        for (Deque<Outcome> open = new ArrayDeque<>(ways.keySet());
                !open.isEmpty() && !ways.containsKey(ends.first()); ) {
            Outcome at = open.remove();
            for (Judgment answer : judgments) {
                Prompt pair = Prompt.betterFirst(answer);
                Prompt step =
                        answer.verdict() == Verdict.EQUIVALENT && pair.second().equals(at) ? pair.swapped() : pair;
                if (step.first().equals(at) && !ways.containsKey(step.second())) {
                    ways.put(
                            step.second(),
                            Stream.concat(requireNonNull(ways.get(at)).stream(), Stream.of(answer))
                                    .toList());
                    open.add(step.second());
                }
            }
        }
        return Optional.ofNullable(ways.get(ends.first()));
    }
}
