package org.plpexplorer.interview;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Validity;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.task.Progress;

class BuyersInterviewTest {
    private static final Dataset CARS = Draft.open(
                    Path.of("src/test/resources/buyer/cars.csv"), Dialect.GUESS, Progress.NONE)
            .build(Progress.NONE)
            .dataset();

    private static Dataset answered(Buyer buyer, boolean naming, RandomGenerator random, Predicate<Interview> done) {
        Dataset dataset = buyer.listings();
        for (int asked = 0; asked < 40; asked++) {
            Interview interview = Interview.of(dataset, Progress.NONE);
            if (done.test(interview)) {
                return dataset;
            }
            dataset = dataset.judged(
                    dataset.domain(), buyer.answer(interview.question().orElseThrow(), naming, random));
        }
        throw new AssertionError("The interview never got there.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void settlesOnTheShortlistOfABuyerWithARule(boolean naming) {
        RandomGenerator random = new SplittableRandom(3);
        Buyer buyer = Buyer.byRule(Buyer.listings(40, random), random);
        Interview interview = Interview.of(answered(buyer, naming, random, Interview::settled), Progress.NONE);
        assertThat(buyer.likesShortlistOf(interview.tree())).isTrue();
        assertThat(buyer.findsIdleAttributeIn(interview.tree())).isFalse();
        assertThat(interview.tradeOff()).isEmpty();
    }

    @Test
    void seesThatSomebodyAddsUpPoints() {
        RandomGenerator random = new SplittableRandom(2);
        Buyer buyer = Buyer.additive(Buyer.listings(40, random), random);
        Interview interview = Interview.of(
                answered(buyer, false, random, now -> now.tradeOff().isPresent()), Progress.NONE);
        assertThat(buyer.cares())
                .contains(buyer.listings()
                        .domain()
                        .indexOf(interview.tradeOff().orElseThrow().get(0)));
        assertThat(interview.settled()).isFalse();
    }

    @Test
    void neitherFindsALimitAndSaysThatItsPlaceIsInDoubt() {
        int price = CARS.domain().indexOf("Price");
        List<Outcome> dear = IntStream.range(0, 40)
                .mapToObj(CARS.outcomes()::get)
                .filter(car -> car.number(price) > 14_000)
                .toList();
        Judgment neither = new Judgment(dear.get(0), dear.get(1), Verdict.EQUIVALENT)
                .as(Judgment.Kind.NEITHER)
                .because("Price");
        Dataset dataset = CARS.judged(CARS.domain(), neither);
        Interview interview = Interview.of(dataset, Progress.NONE);

        assertThat(dataset.examples().equivalentCount()).isZero();
        assertThat(NumberRule.of(interview.tree().tables().get(0).preference(0)))
                .contains(NumberRule.AT_MOST);
        assertThat(interview.doubts()).anyMatch(doubt -> doubt.startsWith("where the limit on Price lies"));
        Prompt next = interview.question().orElseThrow();
        assertThat(List.of(next.first(), next.second())).doesNotContain(dear.get(0), dear.get(1));
    }

    @Property(tries = 25, seed = "1")
    void anyAnswersGiveAValidTreeThatKeepsToThePins(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Domain domain = CARS.domain();
        int[] attributes = Shuffle.permutation(domain.size(), random);
        Pins pins = new Pins(
                        Map.of(),
                        random.nextBoolean() ? attributes[0] : Pins.NO_ROOT,
                        Set.of(attributes[1]),
                        random.nextInt(1, 6))
                .withBetterEnd(domain, domain.indexOf("Price"), true);
        Dataset dataset = CARS.withPins(pins);
        for (int answers = random.nextInt(1, 80); answers > 0; answers--) {
            Judgment said = new Judgment(
                    CARS.outcomes().get(random.nextInt(40)),
                    CARS.outcomes().get(random.nextInt(40)),
                    Verdict.values()[random.nextInt(3)]);
            dataset = dataset.judged(
                    domain,
                    said.as(Judgment.Kind.values()[random.nextInt(3) / 2 * random.nextInt(4)])
                            .because(
                                    random.nextBoolean()
                                            ? ""
                                            : domain.get(random.nextInt(domain.size()))
                                                    .name()));
        }
        Tree tree = Validity.check(Interview.of(dataset, Progress.NONE).tree());
        for (int row = 0; row < 40; row++) {
            List<Turn> path = tree.path(CARS.outcomes().get(row));
            assertThat(path)
                    .hasSizeLessThanOrEqualTo(pins.maxDepth())
                    .allMatch(turn -> turn.attribute() != attributes[1] && pins.allow(domain, turn.preference()));
            assertThat(path.stream().limit(1))
                    .allMatch(turn -> pins.root() == Pins.NO_ROOT || turn.attribute() == pins.root());
        }
    }

    @Test
    void aCorrectionOutweighsAnAnswer() {
        Outcome cheap = CARS.outcomes().get(0);
        Outcome dear = cheap.withNumber(0, 9_000);
        Outcome dearer = cheap.withNumber(0, 12_000);
        Judgment correction = new Judgment(dear, cheap, Verdict.BETTER).as(Judgment.Kind.CORRECTED);
        Dataset dataset = CARS.withJudgments(List.of(
                new Judgment(cheap, dearer, Verdict.BETTER), new Judgment(dearer, dear, Verdict.BETTER), correction));
        assertThat(Interview.of(dataset, Progress.NONE).tree().verdict(dear, cheap))
                .isEqualTo(Verdict.BETTER);
    }

    @Test
    void aLimitOnANumberWhoseBetterEndIsKnownLeavesNoTieInIt() {
        Domain domain = CARS.domain();
        int year = domain.indexOf("Year");
        Outcome car = CARS.outcomes().get(0);
        Dataset dataset = CARS.withPins(Pins.NONE.withBetterEnd(domain, year, false));
        Tree limit = Tree.chain(domain, List.of(NumberRule.AT_LEAST.at(year, 2021)));
        Outcome older = car.withNumber(year, 2016);
        Outcome newer = car.withNumber(year, 2020);
        assertThat(Variants.completed(limit, dataset).verdict(newer, older)).isEqualTo(Verdict.BETTER);
        assertThat(Variants.completed(limit, CARS)).isEqualTo(limit);
        assertThat(Variants.completed(
                        limit, dataset.withJudgments(List.of(new Judgment(newer, older, Verdict.EQUIVALENT)))))
                .isEqualTo(limit);
    }
}
