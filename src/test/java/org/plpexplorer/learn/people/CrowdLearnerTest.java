package org.plpexplorer.learn.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Shoppers;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Offer;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Taste;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;
import org.plpexplorer.task.Progress;

class CrowdLearnerTest {
    private static final Dataset STUDY =
            Shoppers.study(Shoppers.table(36, 8, 1, Shoppers.BY_PRICE, Shoppers.BY_BRAND, Shoppers.ADDITIVE));
    private static final Domain DOMAIN = STUDY.domain();
    private static final List<ChoiceSets> CHOICES = STUDY.people().stream()
            .map(person -> ChoiceSets.of(person.examples(), new SplittableRandom(1)))
            .toList();
    private static final List<Levels> LEVELS = Levels.of(STUDY.outcomes(), CHOICES, Pins.NONE);
    private static final Aspects ASPECTS = new Aspects(LEVELS, DOMAIN, Pins.NONE);

    /** The words of bits, the tidied and joined nodes, and the tree itself must all say the same. */
    @Property(tries = 300, seed = "1")
    void aChainChoosesAsItsTreeDoes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] chain = random.ints(random.nextInt(7), 0, ASPECTS.size()).toArray();
        int[] tiers = Validity.check(Tree.chain(DOMAIN, ASPECTS.nodes(ASPECTS.tidy(chain))))
                .tiers(STUDY.outcomes());
        int[][] sets = Stream.generate(() ->
                        random.ints(random.nextInt(2, 33), 0, tiers.length).toArray())
                .limit(12)
                .toArray(int[][]::new);
        double[] chances = new double[sets.length];
        new Matches(new ChoiceSets(sets), STUDY.outcomes(), ASPECTS).follow(chain, chances);
        Taste person = new Taste(
                "",
                List.of(new Taste.Draw(
                        1, ASPECTS.tidy(chain).stream().map(step -> step - 1).toList())),
                1,
                List.of(),
                0,
                0,
                List.of(),
                0);
        Crowd crowd = new Crowd(ASPECTS.all(), List.of(), List.of(), List.of(List.of()), List.of(person));
        for (int set = 0; set < sets.length; set++) {
            int[] own = Arrays.stream(sets[set]).map(row -> tiers[row]).toArray();
            int best = Arrays.stream(own).min().orElseThrow();
            double expected = own[0] > best
                    ? 0
                    : 1.0 / Arrays.stream(own).filter(tier -> tier == best).count();
            assertThat(chances[set]).isEqualTo(expected);
            assertThat(new Offer(crowd, STUDY.outcomes(), sets[set]).chances(person)[0])
                    .isEqualTo(expected);
        }
    }

    /** Under a prior that stands still, the draws and the held-out chances are those of summing over all chains. */
    @Test
    void chainsAreDrawnFromThePosterior() {
        Matches choices =
                new Matches(new ChoiceSets(Arrays.copyOf(CHOICES.get(2).sets(), 3)), STUDY.outcomes(), ASPECTS);
        int rounds = 30_000;
        ChainWalker walker = new ChainWalker(choices, 0, new int[2], rounds, new SplittableRandom(1));
        for (int round = 0; round < rounds; round++) {
            walker.walk(List.of(new ChainPrior(List.of(walker), ASPECTS, 2, Pins.NO_ROOT)), true);
        }
        ChainPrior prior = new ChainPrior(List.of(), ASPECTS, 2, Pins.NO_ROOT);
        double[] first = new double[ASPECTS.size()];
        double without = 0;
        double[] following = new double[3];
        for (int both = 0; both < first.length * first.length; both++) {
            int[] chain = {both / first.length, both % first.length};
            choices.follow(chain, following);
            for (double slips : ChainPrior.SLIPS) {
                double weight = prior.chance(chain, new int[] {ChainPrior.UNCOUNTED, ChainPrior.UNCOUNTED})
                        * Math.exp(choices.likelihood(following, slips));
                first[chain[0]] += weight;
                without += weight / choices.chance(0, following[0], slips);
            }
        }
        double total = Arrays.stream(first).sum();
        double[] drawn = new double[first.length];
        walker.draws(rounds).forEach(chain -> drawn[chain[0]] += 1.0 / rounds);
        assertThat(drawn)
                .containsExactly(
                        Arrays.stream(first).map(weight -> weight / total).toArray(), within(0.012));
        assertThat(walker.heldOut()[0]).isCloseTo(total / without, within(0.03));
    }

    @Test
    void theGradientIsTheSlopeOfTheLikelihood() {
        Features features = new Features(LEVELS);
        Tradeoffs person = new Tradeoffs(CHOICES.get(0), STUDY.outcomes(), features);
        double[] weights =
                new SplittableRandom(1).doubles(features.size(), -1, 1).toArray();
        double[] gradient = person.slopes(weights, 1, Triangles.diagonal(weights.length, 0));
        for (int term = 0; term < weights.length; term++) {
            double[] moved = weights.clone();
            moved[term] += 1e-6;
            assertThat((person.likelihood(moved) - person.likelihood(weights)) / 1e-6)
                    .isCloseTo(gradient[term], within(1e-4));
        }
    }

    @Test
    void onlyTheSeedDecides() throws InterruptedException, ExecutionException {
        List<Forest> found = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            found.add(pool.submit(() -> Shoppers.learn(STUDY)).get());
            pool.shutdown();
        }
        assertThat(found.get(0))
                .isEqualTo(found.get(1))
                .isNotEqualTo(CrowdLearner.learn(STUDY.people(), Pins.NONE, CrowdLearner.AUTO, 2, Progress.NONE));
    }

    @Test
    void keepsToPins() {
        int price = DOMAIN.indexOf("price");
        int brand = DOMAIN.indexOf("brand");
        Pins dearer = Pins.NONE.withBetterEnd(DOMAIN, price, false).withExcluded(Set.of(brand));
        Crowd crowd = Shoppers.learn(STUDY.withPins(dearer)).asCrowd().orElseThrow();
        Outcome any = STUDY.outcomes().get(0);
        Outcomes three = Outcomes.of(
                DOMAIN,
                List.of(
                        any.withNumber(price, 110).with(brand, 0),
                        any.withNumber(price, 240).with(brand, 0),
                        any.withNumber(price, 110).with(brand, 1)));
        for (Taste person : crowd.people()) {
            double[] chances = new Offer(crowd, three, 0, 1, 2).chances(person);
            assertThat(chances[0]).isLessThanOrEqualTo(chances[1] + 1e-9).isEqualTo(chances[2]);
        }
        Forest rooted = Shoppers.learn(STUDY.withPins(Pins.NONE.withRoot(brand).withMaxDepth(2)));
        assertThat(rooted.trees().stream().map(Tree::size))
                .allMatch(size -> size <= 2)
                .contains(2L);
        assertThat(rooted.trees().stream()
                        .flatMap(tree -> tree.tables().stream().limit(1))
                        .map(Node.Chain::attribute))
                .containsOnly(brand);
    }

    @Test
    void stopsWhenItIsCancelled() {
        AtomicInteger reports = new AtomicInteger();
        Progress impatient = new Progress() {
            @Override
            public void report(double fraction, String doing) {
                reports.incrementAndGet();
            }

            @Override
            public boolean cancelled() {
                return reports.get() >= 20;
            }
        };
        assertThatThrownBy(() -> CrowdLearner.learn(STUDY.people(), Pins.NONE, 2, 1, impatient))
                .isInstanceOf(CancellationException.class);
        assertThat(reports).hasValue(20);
    }

    @Test
    void aHouseholdThatAlwaysBuysOneBrandIsDescribedByThatBrand() {
        Dataset study = Samples.all().stream()
                .filter(sample -> sample.key().equals("crackers"))
                .findFirst()
                .orElseThrow()
                .load();
        int brand = study.domain().indexOf("Brand");
        Forest forest = CrowdLearner.learn(study.people(), Pins.NONE, 3, 1, Progress.NONE);
        List<Integer> loyal = IntStream.range(0, study.people().size())
                .filter(i -> study.people()
                                .get(i)
                                .examples()
                                .strict()
                                .firsts()
                                .map(row -> study.outcomes().value(row, brand))
                                .distinct()
                                .count()
                        == 1)
                .boxed()
                .toList();
        assertThat(loyal).hasSizeGreaterThan(8).allSatisfy(i -> {
            assertThat(forest.members().get(i).tree().tables().get(0).attribute())
                    .isEqualTo(brand);
            assertThat(forest.asCrowd().orElseThrow().people().get(i).lead()).isNotNegative();
        });
    }
}
