package org.plpexplorer.learn.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.task.Progress;

/**
 * Stochastic gradient boosting with PLP-trees as members. It starts from a share of the {@link Additive} model. Each round
 * then grows two regression trees side by side on what the forest so far gets wrong, and {@link Members} writes each as
 * PLP-trees. It is two whatever the number of cores, so that the result is the same everywhere.
 */
public final class Boosting {
    private static final int SWEEPS = 8;

    /** The share of the additive model that the trees start from. They fit the rest in their own way. */
    private static final double START = 0.5;

    /** The share of the time that goes to the additive start. */
    private static final double TIME_TO_START = 0.1;

    private final Domain domain;
    private final Training training;
    private final Boldness boldness;
    private final int stretch;
    private final List<Grower> growers;

    /** What one grower has made in a round. */
    private record Grown(Sketch sketch, List<Forest.Member> members) {}

    private Boosting(Domain domain, Training training, Pins pins, SplittableRandom random) {
        this.domain = domain;
        this.training = training;
        this.boldness = Boldness.of(training.residuals().observations());
        this.stretch = Training.enough(training.rows());
        int depth = pins.maxDepth() - (pins.root() == Pins.NO_ROOT ? 0 : 1);
        this.growers = List.of(
                new Grower(training, stretch, boldness, depth, random.split()),
                new Grower(training, stretch, boldness, depth, random.split()));
    }

    /** When hurried, returns the trees so far. No search is involved, so the time limit does not apply. */
    public static Forest learn(Examples examples, Settings settings, long seed, Progress progress) {
        SplittableRandom random = new SplittableRandom(seed);
        return PinnedRoot.around(
                examples,
                settings,
                random,
                progress,
                (training, trees) ->
                        new Boosting(examples.domain(), training, settings.pins(), random).members(trees, progress));
    }

    /** Exactly so many, of which a smaller number are the first; or for 0, those of the usual rounds. */
    private List<Forest.Member> members(int trees, Progress progress) {
        List<Forest.Member> members = new ArrayList<>(start(progress.part(0, TIME_TO_START)));
        for (int round = 0;
                (trees == 0 ? round < boldness.rounds() : members.size() < trees) && !progress.hurried();
                round++) {
            double done = trees == 0 ? (double) round / boldness.rounds() : (double) members.size() / trees;
            progress.advance(TIME_TO_START + (1 - TIME_TO_START) * done, "Learning the trees");
            List<Forest.Member> added = training.attributes().isEmpty() ? List.of() : next(round, progress);
            // Where nothing is left to learn, a forest must still reach the size that was asked for.
            members.addAll(added.isEmpty() && trees > 0 ? List.of(Members.empty(domain)) : added);
        }
        return trees > 0 && members.size() > trees ? members.subList(0, trees) : members;
    }

    private List<Forest.Member> start(Progress progress) {
        Residuals residuals = training.residuals();
        int fitted = residuals.closed(stretch);
        List<Term> terms = Additive.fit(training, fitted, SWEEPS, progress);
        Arrays.fill(residuals.score, 0);
        for (Term term : terms) {
            progress.check();
            for (int row = 0; row < residuals.score.length; row++) {
                residuals.score[row] += START * term.scores[term.bins.codes[row]];
            }
        }
        // One more update lets each group's offset catch up with the changed scores.
        residuals.update(0, training.rows());
        return Additive.members(domain, terms, START, 0);
    }

    /** Rounds take turns over the rows. Within a round, the two trees' stretches overlap as little as they can. */
    private List<Forest.Member> next(int round, Progress progress) {
        int rows = training.rows();
        int both = Math.min(rows, 2 * stretch);
        int turns = (rows + both - 1) / both;
        int first = (int) ((long) (round % turns) * (rows - both) / Math.max(1, turns - 1));
        training.residuals().update(first, first + both);
        List<Grown> grown = IntStream.range(0, 2)
                .parallel()
                .mapToObj(side -> growers.get(side).grow(first + side * (both - stretch), progress))
                .map(sketch -> new Grown(sketch, Members.of(domain, sketch)))
                .toList();
        new Increment(grown.stream().map(Grown::sketch).toList()).addTo(training.residuals().score);
        return grown.stream().flatMap(one -> one.members.stream()).toList();
    }
}
