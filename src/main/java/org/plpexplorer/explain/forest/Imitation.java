package org.plpexplorer.explain.forest;

import java.util.Optional;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The compact tree learned from a forest's own verdicts. The tallies count pairs that the forest decides, and "correct"
 * means that the tree decides them the same way.
 *
 * @param seen on the pairs that the tree was learned from, which is optimistic
 * @param unseen on outcomes that the imitating tree never saw: the figure to show. It is all zero if there are too few
 *     outcomes, or if the user cut the test short.
 */
public record Imitation(Tree tree, Tally seen, Estimate unseen) {
    private static final int MOST_OUTCOMES = 2_000;
    private static final int MOST_PAIRS = 20_000;

    /** With so many outcomes, one split tests well enough, and five more trees need not be learned. */
    private static final int ENOUGH_FOR_ONE_SPLIT = 1_000;

    private static final double SECONDS = 3;

    /** Imitates the forest on the given outcomes, or on the domain's if fewer than two different ones are given. */
    public static Imitation of(Forest forest, Outcomes outcomes, Pins pins, Progress progress) {
        return find(forest, outcomes, pins, progress)
                .orElseThrow(() -> new BadInputException(
                        "There is nothing to imitate: the forest prefers no outcome to another."));
    }

    /** As {@link #of}, but empty if the forest prefers none of the outcomes to another. */
    public static Optional<Imitation> find(Forest forest, Outcomes outcomes, Pins pins, Progress progress) {
        Probe probe = Probe.orOfDomain(outcomes, MOST_OUTCOMES, MOST_PAIRS, progress);
        Examples verdicts = verdicts(forest, probe, progress.part(0, 0.3));
        if (verdicts.strictPairs() == 0) {
            return Optional.empty();
        }
        Settings settings = Settings.DEFAULT.withPins(pins).withTimeLimit(SECONDS);
        Protocol protocol = probe.outcomes().size() < ENOUGH_FOR_ONE_SPLIT ? Protocol.CV : Protocol.OUTCOMES;
        Trained trained =
                Trained.learn(verdicts, new Recipe(settings, protocol, Settings.DEFAULT_SEED), progress.part(0.3, 1));
        return Optional.of(new Imitation(
                trained.model().asTree().orElseThrow(),
                trained.provenance().train(),
                trained.provenance().estimate()));
    }

    /** The share of pairs decided alike, in words: on unseen outcomes and with its margin, if that was measured. */
    public String agreement() {
        return unseen.isMeasured() ? unseen.words() : Words.percent(seen.accuracy());
    }

    private static Examples verdicts(Forest forest, Probe probe, Progress progress) {
        if (!forest.rule().equals(Rule.MAJORITY)) {

            return Examples.rated(probe.outcomes(), Ratings.of(forest.tiers(probe.outcomes(), progress)));
        }
        Pairs pairs = probe.pairs();
        double[] leads = Margins.ofForest(forest, probe.outcomes(), pairs, progress);
        Pairs.Builder strict = new Pairs.Builder();
        for (int pair = 0; pair < leads.length; pair++) {
            if (leads[pair] > 0) {
                strict.add(pairs.first(pair), pairs.second(pair), 1);
            } else if (leads[pair] < 0) {
                strict.add(pairs.second(pair), pairs.first(pair), 1);
            }
        }
        return Examples.listed(probe.outcomes(), strict.build());
    }
}
