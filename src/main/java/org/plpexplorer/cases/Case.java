package org.plpexplorer.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.data.Shuffle;

/**
 * A problem and the experience with it.
 *
 * @param known the solution that was chosen out of all, which the slides call an absolute preference
 */
public record Case(Problem problem, List<Preference> preferences, Optional<Solution> known) {
    public Case {
        preferences = List.copyOf(preferences);
    }

    public static Case of(Problem problem, List<Preference> preferences) {
        return new Case(problem, preferences, Optional.empty());
    }

    public static Case solved(Problem problem, Solution known) {
        return new Case(problem, List.of(), Optional.of(known));
    }

    /** Whether anything is known of its solutions. */
    public boolean informative() {
        return known.isPresent() || !preferences.isEmpty();
    }

    /** Its preferences, and its known solution as better than up to 32 that differ little from it. */
    public List<Preference> asPairs(SolutionSpace space) {
        if (known.isEmpty()) {
            return preferences;
        }
        Solution best = known.get();
        List<Preference> pairs = new ArrayList<>(preferences);
        Arrays.stream(Shuffle.permutation(space.moves(), new SplittableRandom(problem.hashCode())))
                .limit(32)
                .mapToObj(move -> space.move(best, move))
                .filter(other -> !other.equals(best))
                .distinct()
                .forEach(other -> pairs.add(new Preference(best, other)));
        return pairs;
    }
}
