package org.plpexplorer.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Reference;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.learn.exact.ExactLearner;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Validity;
import org.plpexplorer.task.Progress;

class ExactLearnerTest {
    private static final List<Shape> SHAPES = List.of(Shape.UIUP, Shape.UICP, Shape.CIUP_BFS, Shape.CICP);
    private static final List<Domain> SMALL_DOMAINS = List.of(
            Synthetic.domain(2, 2, 2), Synthetic.domain(2, 2, 2), Synthetic.domain(3, 3), Synthetic.domain(2, 4));

    private static Learned<Tree> learn(Shape shape, Examples examples, long seed, Progress progress) {
        return Fixtures.learner(Settings.of(shape, Settings.Method.EXACT).withTimeLimit(600))
                .learn(examples, seed, progress);
    }

    private static double satisfied(Tree tree, Examples examples, boolean equivalences) {
        int[] tiers = tree.tiers(examples.outcomes());
        return examples.tally(tiers).correct() + (equivalences ? examples.equivalentsKept(tiers) : 0);
    }

    /** Grouped ratings, or listed pairs with fractional weights, or both. */
    private static Examples mixed(SplittableRandom random, Domain domain) {
        int rows = random.nextInt(2, 16);
        Examples rated = Fixtures.rated(random, domain, rows);
        int kind = random.nextInt(3);
        return kind == 0
                ? rated
                : new Examples(
                        rated.outcomes(),
                        kind == 1 ? Ratings.NONE : rated.ratings(),
                        pairs(random, rows, 25),
                        pairs(random, rows, 8));
    }

    private static Pairs pairs(SplittableRandom random, int rows, int most) {
        Pairs.Builder pairs = new Pairs.Builder();
        for (int i = random.nextInt(most); i > 0; i--) {
            pairs.add(random.nextInt(rows), random.nextInt(rows), random.nextInt(1, 30) / 10.0);
        }
        return pairs.build();
    }

    private static Pins pins(SplittableRandom random, Domain domain) {
        int fixed = random.nextInt(domain.size());
        return new Pins(
                random.nextBoolean() ? Map.of(fixed, Fixtures.order(random, domain, fixed)) : Map.of(),
                random.nextBoolean() ? 0 : Pins.NO_ROOT,
                random.nextInt(4) == 0 ? Set.of(1) : Set.of(),
                random.nextInt(1, 5));
    }

    @Property(seed = "1", tries = 120)
    void equalsBruteForce(@ForAll long seed, @ForAll boolean equivalences, @ForAll boolean pinned) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = SMALL_DOMAINS.get(random.nextInt(SMALL_DOMAINS.size() - (pinned ? 0 : 1)));
        Pins drawn = pinned ? pins(random, domain) : Pins.NONE;
        // With four values below the root there would be too many trees to list.
        Pins pins = domain.get(1).size() < 4 ? drawn : new Pins(drawn.orders(), 0, drawn.excluded(), drawn.maxDepth());
        Examples examples = mixed(random, domain);
        for (Shape shape : SHAPES) {
            Learned<Tree> learned =
                    new ExactLearner(shape, pins, equivalences, 600).learn(examples, seed, Progress.NONE);
            Tree tree = Validity.check(learned.model());
            List<Tree> all = new AllTrees(domain, pins).of(shape).toList();
            double[] scores = all.stream()
                    .mapToDouble(any -> satisfied(any, examples, equivalences))
                    .toArray();
            double best = Arrays.stream(scores).max().orElseThrow();
            assertThat(learned.optimal()).as(shape.code()).isTrue();
            assertThat(satisfied(tree, examples, equivalences)).as(shape.code()).isCloseTo(best, within(1e-9));
            boolean chain = shape == Shape.UIUP || shape == Shape.UICP;
            assertThat(all.contains(chain ? tree : tree.expanded()))
                    .as(shape.code())
                    .isTrue();
            if (shape != Shape.CIUP_BFS) {
                assertThat(tree.size())
                        .as(shape.code())
                        .isEqualTo(IntStream.range(0, scores.length)
                                .filter(i -> scores[i] > best - 1e-9)
                                .mapToLong(i -> all.get(i).size())
                                .min()
                                .orElseThrow());
            }
        }
    }

    @Property(seed = "2", tries = 40)
    void theBestCiupTreeIsTheBestOverAllFixedOrders(@ForAll long seed, @ForAll boolean equivalences) {
        SplittableRandom random = new SplittableRandom(seed);
        Examples examples = Fixtures.rated(random, Synthetic.domain(3, 3, 2, 2), 50);
        Learned<Tree> learned =
                new ExactLearner(Shape.CIUP_DFS, Pins.NONE, equivalences, 600).learn(examples, seed, Progress.NONE);
        double best = new AllTrees(examples.domain(), Pins.NONE)
                .fixings()
                .map(pins -> new ExactLearner(Shape.CICP, pins, equivalences, 600).learn(examples, seed, Progress.NONE))
                .mapToDouble(fixed -> satisfied(fixed.model(), examples, equivalences))
                .max()
                .orElseThrow();
        assertThat(learned.optimal()).isTrue();
        assertThat(satisfied(learned.model(), examples, equivalences)).isEqualTo(best);
    }

    @Test
    void reachesTheKnownOptimumOfAll36Cells() {
        for (String table : Reference.TABLES) {
            Examples examples = Reference.table(table);
            for (Shape shape : List.of(Shape.UIUP, Shape.UICP, Shape.CICP)) {
                Learned<Tree> learned = learn(shape, examples, 1, Progress.NONE);
                assertThat(learned.optimal()).isTrue();
                assertThat(satisfied(Validity.check(learned.model()), examples, false))
                        .as(table + " " + shape)
                        .isEqualTo(Double.parseDouble(
                                Reference.row("expected/optimum.csv", table).get(shape.key())));
            }
        }
    }

    /** A progress that asks for the best tree so far from its n-th look on. */
    private static Progress hurriedAfter(int looks) {
        AtomicInteger left = new AtomicInteger(looks);
        return new Progress() {
            @Override
            public void report(double fraction, String doing) {}

            @Override
            public boolean hurried() {
                return left.decrementAndGet() < 0;
            }
        };
    }

    @Test
    void whenStoppedItIsNoWorseThanGreedyAndItsGapHoldsTheOptimum() {
        Examples examples = Fixtures.rated(new SplittableRandom(3), Synthetic.uniform(12, 2), 300);
        for (Shape shape : SHAPES) {
            boolean ciup = shape == Shape.CIUP_BFS;
            Learned<Tree> patient = learn(shape, examples, 1, ciup ? hurriedAfter(1000) : Progress.NONE);
            assertThat(ciup || patient.optimal()).isTrue();
            double best = satisfied(patient.model(), examples, false);
            double greedy = satisfied(
                    new GreedyLearner(shape, Pins.NONE)
                            .learn(examples, 1, Progress.NONE)
                            .model(),
                    examples,
                    false);
            for (int looks : new int[] {0, 1, 4, 20}) {
                Learned<Tree> stopped = learn(shape, examples, 1, hurriedAfter(looks));
                double score = satisfied(Validity.check(stopped.model()), examples, false);
                assertThat(score).isGreaterThanOrEqualTo(greedy);
                assertThat(score + stopped.gap().orElseThrow()).isGreaterThanOrEqualTo(best);
            }
        }
    }

    @Test
    void stopsAtItsTimeLimitAndWhenCancelled() {
        Examples examples = Fixtures.rated(new SplittableRandom(4), Synthetic.uniform(60, 3), 1000);
        for (Shape shape : SHAPES) {
            assertThat(new ExactLearner(shape, Pins.NONE, false, 0.05)
                            .learn(examples, 1, Progress.NONE)
                            .gap()
                            .orElseThrow())
                    .isPositive();
            AtomicInteger reports = new AtomicInteger();
            Progress cancelling = new Progress() {
                @Override
                public void report(double fraction, String doing) {
                    reports.incrementAndGet();
                }

                @Override
                public boolean cancelled() {
                    return reports.get() > 3;
                }
            };
            assertThatThrownBy(() -> learn(shape, examples, 1, cancelling)).isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void anOrderOfManyValuesIsCalledOptimalOnlyIfProved() {
        Outcomes values = Outcomes.all(Synthetic.domain(30));
        Examples ranked =
                Examples.rated(values, Ratings.of(IntStream.range(0, 30).toArray()));
        SplittableRandom random = new SplittableRandom(5);
        Pairs.Builder tournament = new Pairs.Builder();
        ranked.forEachStrict((one, other, weight) -> {
            boolean upset = random.nextBoolean();
            tournament.add(upset ? other : one, upset ? one : other, 1);
        });
        for (Shape shape : SHAPES) {
            assertThat(learn(shape, ranked, 1, Progress.NONE).optimal()).isTrue();
            assertThat(learn(shape, Examples.listed(values, tournament.build()), 1, Progress.NONE)
                            .optimal())
                    .isFalse();
        }
    }

    @Test
    void withoutExamplesOnlyAPinnedRootIsLeft() {
        Examples none = Examples.listed(Outcomes.all(Fixtures.CARS), Pairs.NONE);
        for (Shape shape : Shape.values()) {
            Settings settings = Settings.of(shape, Settings.Method.EXACT);
            assertThat(Fixtures.learner(settings)
                            .learn(none, 1, Progress.NONE)
                            .model()
                            .size())
                    .isZero();
            Settings pinned = settings.withPins(new Pins(Map.of(), 2, Set.of(), 3));
            assertThat(Fixtures.learner(pinned)
                            .learn(none, 1, Progress.NONE)
                            .model()
                            .path(Fixtures.FORD_SEDAN))
                    .extracting(Turn::attribute)
                    .containsExactly(2);
        }
    }

    @Test
    void aSeedGivesOneTreeAndOtherSeedsOthersThatAreAsGood() {
        SplittableRandom random = new SplittableRandom(6);
        Examples sample = new PairSampler(Synthetic.scored(random, Synthetic.uniform(6, 4), 500, 4)).draw(12, random);
        for (Shape shape : SHAPES) {
            assertThat(learn(shape, sample, 1, Progress.NONE)).isEqualTo(learn(shape, sample, 1, Progress.NONE));
            List<Tree> trees = IntStream.range(0, 10)
                    .mapToObj(seed -> learn(shape, sample, seed, Progress.NONE).model())
                    .toList();
            assertThat(Set.copyOf(trees)).hasSizeGreaterThan(1);
            assertThat(trees.stream()
                            .map(tree -> satisfied(tree, sample, false))
                            .distinct())
                    .hasSize(1);
        }
    }
}
