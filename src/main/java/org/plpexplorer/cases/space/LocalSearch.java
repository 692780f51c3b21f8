package org.plpexplorer.cases.space;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.plpexplorer.task.Progress;

/**
 * Finds the best solutions of a space. A small space is listed. In a large one the search climbs from a given start
 * and from a few random ones, taking each move that improves until none does, so its result may not be the best.
 */
public final class LocalSearch {
    private static final int MOST_LISTED = 5_040;
    private static final int RESTARTS = 3;

    private LocalSearch() {}

    /** A solution with what it scored. */
    public record Scored<T>(Solution solution, T score) {}

    public static boolean exhaustive(SolutionSpace space) {
        return space.size() <= MOST_LISTED;
    }

    /** Every solution that was examined, by rising score. The same question always gets the same answer. */
    public static <T extends Comparable<T>> List<Scored<T>> run(
            SolutionSpace space, Supplier<Solution> start, Function<Solution, T> score, Progress progress) {
        Map<Solution, T> seen = new HashMap<>();
        Function<Solution, T> remembered = solution -> {
            progress.check();
            return seen.computeIfAbsent(solution, score);
        };
        if (exhaustive(space)) {
            for (Solution solution : space.all()) {
                progress.check();
                seen.put(solution, score.apply(solution));
            }
        } else {
            climb(space, start.get(), remembered);
            SplittableRandom random = new SplittableRandom(RESTARTS);
            for (int restart = 0; restart < RESTARTS; restart++) {
                climb(space, space.random(random), remembered);
            }
        }
        return seen.entrySet().stream()
                .map(entry -> new Scored<>(entry.getKey(), entry.getValue()))
                .sorted(Comparator.<Scored<T>, T>comparing(Scored::score).thenComparing(Scored::solution))
                .toList();
    }

    private static <T extends Comparable<T>> void climb(
            SolutionSpace space, Solution start, Function<Solution, T> score) {
        Solution here = start;
        T least = score.apply(here);
        int failed = 0;
        for (int move = 0; failed < space.moves(); move = (move + 1) % space.moves()) {
            Solution next = space.move(here, move);
            T scored = score.apply(next);
            if (scored.compareTo(least) < 0) {
                here = next;
                least = scored;
                failed = 0;
            } else {
                failed++;
            }
        }
    }

    /** Rounds a score, so that the order of a sum cannot settle a tie. */
    public static double rounded(double score) {
        return Math.rint(score * 1e8) / 1e8 + 0.0;
    }

    /**
     * The generalised median: the solution with the least weighted sum of distances to some others, of which there is
     * at least one. A negative weight pushes it away.
     */
    public static Solution median(SolutionSpace space, Map<Solution, Double> votes, Progress progress) {
        Function<Solution, Double> total = candidate -> {
            double sum = 0;
            for (Map.Entry<Solution, Double> vote : votes.entrySet()) {
                sum += vote.getValue() * space.distance(candidate, vote.getKey());
            }
            return rounded(sum);
        };
        Supplier<Solution> favourite = () ->
                Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
        return space.exactMedian(votes)
                .orElseGet(() -> run(space, favourite, total, progress).get(0).solution());
    }
}
