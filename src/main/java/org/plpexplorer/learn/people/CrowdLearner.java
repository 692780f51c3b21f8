package org.plpexplorer.learn.people;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Taste;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Learns a model of each person that borrows from everybody. Two samplers draw each person's chains and additive
 * weights under priors that are learned from the crowd, and the answers say how far to trust which.
 */
public final class CrowdLearner {
    /** As a number of segments: as many as held-out answers bear out. */
    public static final int AUTO = 0;

    /** The most steps of a chain. */
    private static final int DEPTH = 6;

    /** So many of a person's draws are kept, and so many are read for their typical tree. */
    private static final int VOTES = 32;

    private static final int READ_DRAWS = 100;
    private static final int MOST_ROUNDS = 300;
    private static final int FEWEST_ROUNDS = 80;

    /** The multiplications that a sampler may take before a large study gets fewer rounds. */
    private static final double WORK = 8e9;

    /** Segments and the pooled model are learned from a sample of at most so many people. */
    private static final int SAMPLE = 1_500;

    private final Outcomes outcomes;
    private final Pins pins;
    private final SplittableRandom random;
    private final List<Person> people;
    private final List<ChoiceSets> choices;
    private final Features features;
    private final Aspects aspects;
    private final List<Tradeoffs> tradeoffs;
    private final int depth;
    private final int rounds;

    private CrowdLearner(List<Person> everybody, Pins pins, long seed, Progress progress) {
        this.pins = pins;
        random = new SplittableRandom(seed);
        people = everybody.stream().filter(Person::prefersAnything).toList();
        if (people.isEmpty()) {
            throw new BadInputException(
                    "The data does not say whose answers it holds, or nobody prefers anything. Give it a column for the person.");
        }
        outcomes = people.get(0).examples().outcomes();
        choices = people.stream()
                .map(person -> ChoiceSets.of(person.examples(), random))
                .toList();
        List<Levels> levels = Levels.of(outcomes, choices, pins);
        refuse(levels);
        features = new Features(levels);
        aspects = new Aspects(levels, outcomes.domain(), pins);
        tradeoffs = each(progress, person -> new Tradeoffs(choices.get(person), outcomes, features));
        depth = Math.min(DEPTH, pins.maxDepth());
        double cost = (double) WeightWalker.STEPS
                * tradeoffs.stream().mapToLong(Tradeoffs::cost).sum();
        rounds = (int) Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, WORK / cost));
    }

    private void refuse(List<Levels> levels) {
        if (levels.isEmpty()) {
            throw new BadInputException(
                    "There is nothing to learn from: the outcomes that people compared do not differ.");
        }
        if (levels.size() > Features.MOST_ATTRIBUTES || people.size() > Forest.MAX_TREES) {
            throw new BadInputException("A model of each person takes at most %s and %s people."
                    .formatted(Words.count(Features.MOST_ATTRIBUTES, "attribute"), Words.number(Forest.MAX_TREES)));
        }
    }

    /**
     * The typical trees of the people who prefer anything, as a forest that has their {@link Crowd}.
     *
     * @param segments how many, or {@link #AUTO}. One that nobody belongs to is left out.
     */
    public static Forest learn(List<Person> people, Pins pins, int segments, long seed, Progress progress) {
        if (segments < AUTO || segments > Crowd.MAX_SEGMENTS) {
            throw new BadInputException("There can be from 1 to " + Crowd.MAX_SEGMENTS + " segments.");
        }
        return new CrowdLearner(people, pins, seed, progress).learn(segments, progress);
    }

    /** Whether some people prefer anything to something that differs from it. */
    public static boolean canLearn(List<Person> people, Pins pins) {
        return people.stream()
                .anyMatch(person -> !Levels.of(
                                person.examples().outcomes(),
                                List.of(ChoiceSets.of(person.examples(), new SplittableRandom(1))),
                                pins)
                        .isEmpty());
    }

    private Forest learn(int wanted, Progress progress) {

        List<Tradeoffs> sample = Arrays.stream(Shuffle.permutation(people.size(), random))
                .limit(SAMPLE)
                .mapToObj(tradeoffs::get)
                .toList();
        LatentClasses one = LatentClasses.pooled(sample, features.size(), progress);
        double[] pooled = one.weights()[0];
        LatentClasses classes = Segmentation.of(sample, one, wanted, progress.part(0, 0.2));
        int[] segments = Segmentation.members(tradeoffs, classes);

        List<WeightWalker> weights = tradeoffs.stream()
                .map(own -> {
                    int k = classes.classOf(own);
                    return new WeightWalker(own, k, classes.weights()[k], random.split());
                })
                .toList();
        WeightPrior prior = new WeightPrior(classes.weights(), random.split());
        Sweeps.run(weights, () -> prior.next(weights), rounds, progress.part(0.2, 0.65));

        List<Matches> matches = each(progress, person -> new Matches(choices.get(person), outcomes, aspects));
        List<List<Integer>> shared = IntStream.rangeClosed(
                        0, Arrays.stream(segments).max().orElseThrow())
                .mapToObj(segment -> SharedChain.of(
                        IntStream.range(0, segments.length)
                                .filter(i -> segments[i] == segment)
                                .mapToObj(matches::get)
                                .toList(),
                        aspects,
                        depth,
                        root(),
                        progress))
                .toList();

        List<ChainWalker> chains = chains(matches, segments, shared, progress.part(0.65, 0.95));

        return forest(segments, weights, chains, pooled, shared, progress);
    }

    /** The pinned root, if anything can be asked about it. */
    private int root() {
        return aspects.all().stream().anyMatch(step -> step.attribute() == pins.root()) ? pins.root() : Pins.NO_ROOT;
    }

    private List<ChainWalker> chains(
            List<Matches> matches, int[] segments, List<List<Integer>> shared, Progress progress) {

        // Chains settle sooner than weights do.
        int length = rounds / 2;
        List<ChainWalker> all = IntStream.range(0, segments.length)
                .mapToObj(person -> new ChainWalker(
                        matches.get(person),
                        segments[person],
                        Arrays.copyOf(
                                shared.get(segments[person]).stream()
                                        .mapToInt(step -> step)
                                        .toArray(),
                                depth),
                        length,
                        random.split()))
                .toList();
        int root = root();
        Sweeps.run(
                all,
                () -> {
                    ChainPrior crowd = new ChainPrior(all, aspects, depth, root);
                    return IntStream.range(0, shared.size())
                            .mapToObj(segment -> new ChainPrior(
                                    all.stream()
                                            .filter(person -> person.segment() == segment)
                                            .toList(),
                                    crowd))
                            .toList();
                },
                length,
                progress);
        return all;
    }

    private Forest forest(
            int[] segments,
            List<WeightWalker> weights,
            List<ChainWalker> chains,
            double[] pooled,
            List<List<Integer>> shared,
            Progress progress) {
        Domain domain = outcomes.domain();
        int root = root();
        double[] strictness = Strictness.of(each(
                        progress,
                        i -> Strictness.fits(
                                chains.get(i).heldOutVotes(), weights.get(i).heldOut()))
                .toArray(double[][]::new));
        List<List<Double>> scores =
                each(progress, i -> features.scores(weights.get(i).weights(), pins, domain));
        List<TypicalChain> typical = each(
                progress,
                i -> TypicalChain.of(
                        chains.get(i).followed(READ_DRAWS).map(aspects::tidy).toList(),
                        aspects,
                        chains.get(i).choices(),
                        step -> features.contradict(scores.get(i), step),
                        root));
        // Scores could outweigh a pinned root or depth, so with those the chains alone predict.
        boolean chainsAlone = root != Pins.NO_ROOT || pins.maxDepth() != Pins.ANY_DEPTH;
        List<Taste> tastes = each(
                progress,
                i -> new Taste(
                        people.get(i).name(),
                        votes(chains.get(i)),
                        chainsAlone ? 1 : rounded(strictness[i]),
                        scores.get(i),
                        lead(chains.get(i), weights.get(i), typical.get(i)),
                        rounded(log(weights.get(i).heldOut()) - choices.get(i).byChance()),
                        typical.get(i).sure(),
                        segments[i]));
        boolean meant = Taste.beatChance(tastes);
        return Forest.of(
                        domain,
                        typical.stream()
                                .map(own -> Tree.chain(domain, meant ? own.nodes() : List.of()))
                                .toList())
                .withCrowd(new Crowd(
                        aspects.all(),
                        features.axes(),
                        features.scores(pooled, pins, domain),
                        shared.stream().map(aspects::nodes).toList(),
                        meant ? tastes : tastes.stream().map(Taste::unsure).toList()));
    }

    /** Scores can be surer than a chain that allows for slips, but where one step gives every answer nothing was traded. */
    private static double lead(ChainWalker chains, WeightWalker weights, TypicalChain typical) {
        double lead = rounded(log(chains.heldOut()) - log(weights.heldOut()));
        return typical.flawless() ? Math.max(0, lead) : lead;
    }

    private List<Taste.Draw> votes(ChainWalker person) {
        Map<List<Integer>, Integer> votes = new LinkedHashMap<>();
        person.draws(VOTES).map(aspects::tidy).forEach(chain -> votes.merge(chain, 1, Integer::sum));
        return votes.entrySet().stream()
                .map(draw -> new Taste.Draw(
                        draw.getValue(),
                        draw.getKey().stream().map(step -> step - 1).toList()))
                .toList();
    }

    private <T> List<T> each(Progress progress, IntFunction<T> ofPerson) {
        return IntStream.range(0, people.size())
                .parallel()
                .mapToObj(person -> {
                    progress.check();
                    return ofPerson.apply(person);
                })
                .toList();
    }

    private static double log(double[] chances) {
        return Arrays.stream(chances).map(Math::log).sum();
    }

    /** To two decimals, which is all that a sampler knows and keeps files short. */
    static double rounded(double number) {
        return Math.rint(100 * number) / 100 + 0.0;
    }
}
