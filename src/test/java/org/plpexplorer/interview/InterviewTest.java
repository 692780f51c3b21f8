package org.plpexplorer.interview;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.TreeClass;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Validity;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

class InterviewTest {
    private static final Dataset CARS = Dataset.empty("Cars", Fixtures.CARS);

    private static Interview of(Dataset dataset) {
        return Interview.of(dataset, Progress.NONE);
    }

    private static Judgment better(Outcome first, Outcome second) {
        return new Judgment(first, second, Verdict.BETTER);
    }

    private static Dataset untilEnough(Dataset start, Pins pins, SimulatedPerson person) {
        Dataset dataset = start;
        for (int asked = 0; asked < 80; asked++) {
            Interview interview = of(dataset.withPins(pins.over(dataset.pins())));
            Validity.check(interview.tree());
            if (interview.enough() || interview.question().isEmpty()) {
                return dataset;
            }
            dataset = person.answer(dataset, interview.question().get());
        }
        throw new AssertionError("The interview never knew enough.");
    }

    @ParameterizedTest
    @EnumSource(names = {"UIUP", "UICP", "CICP"})
    void findsAHiddenTreeAndSaysSo(TreeClass.Kind kind) {
        SimulatedPerson person = SimulatedPerson.random(kind, new SplittableRandom(5));
        Dataset answered = untilEnough(Dataset.empty("Cars", SimulatedPerson.CARS), Pins.NONE, person);
        Interview interview = of(answered);
        assertThat(person.agreement(interview.tree())).isGreaterThan(0.9);
        assertThat(Circles.in(answered.judgments())).isEmpty();
        assertThat(of(answered)).isEqualTo(interview);
    }

    @Test
    void outvotesAWrongAnswer() {
        RandomGenerator random = new SplittableRandom(2);
        SimulatedPerson person = SimulatedPerson.random(TreeClass.Kind.UIUP, random);
        Outcomes all = Outcomes.all(SimulatedPerson.CARS);
        int[] tiers = person.hidden().tiers(all);
        List<Outcome> ranked = IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparingInt(row -> tiers[row]))
                .map(all::get)
                .toList();
        Judgment wrong = better(ranked.get(all.size() - 1), ranked.get(0));
        Dataset dataset = Dataset.empty("Cars", SimulatedPerson.CARS).withJudgments(List.of(wrong));
        for (int i = 0; i < 120; i++) {
            dataset = person.answer(dataset, SimulatedPerson.randomQuestion(random));
        }
        Interview interview = of(dataset);
        assertThat(person.agreement(interview.tree())).isGreaterThan(0.95);
        assertThat(interview.tree().verdict(wrong.first(), wrong.second())).isEqualTo(Verdict.WORSE);
    }

    @Test
    void asksAboutRowsAndNeverTwice() {
        List<Outcome> rows = List.of(
                Fixtures.FORD_SEDAN,
                Fixtures.HONDA_SEDAN,
                Outcome.of(0, 0, 0, 0),
                Outcome.of(2, 1, 0, 1),
                Fixtures.FORD_SEDAN);
        Dataset dataset =
                new Dataset("Cars", Source.NONE, Examples.listed(Outcomes.of(Fixtures.CARS, rows), Pairs.NONE));

        Set<Set<Outcome>> seen = new HashSet<>();
        for (Optional<Prompt> next = of(dataset).question();
                next.isPresent();
                next = of(dataset).question()) {
            assertThat(rows).contains(next.get().first(), next.get().second());
            assertThat(seen.add(Set.of(next.get().first(), next.get().second())))
                    .isTrue();
            if (seen.size() == 2) {
                dataset = dataset.judged(
                        dataset.domain(), better(next.get().first(), next.get().second()));
            } else {
                dataset = dataset.judged(
                        dataset.domain(),
                        better(next.get().first(), next.get().second()).as(Judgment.Kind.SKIPPED));
            }
        }
        assertThat(seen).hasSize(6);
    }

    @Test
    void ignoresTheExamplesThatCameWithTheData() {
        assertThat(of(new Dataset("Cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1)))
                        .tree()
                        .size())
                .isZero();
    }

    @Test
    void keepsToThePins() {
        Order price = Order.of(2, 1, 0);
        Pins pins = new Pins(Map.of(), 3, Set.of(1), 3);
        Dataset answered = untilEnough(
                CARS.withPins(Pins.NONE.withOnlyOrders(Map.of(2, price))),
                pins,
                new SimulatedPerson(Tree.chain(
                        Fixtures.CARS,
                        List.of(
                                Fixtures.preference(3, Order.of(1, 0)),
                                Fixtures.preference(2, price),
                                Fixtures.preference(1, Order.natural(2))))));
        Tree tree = of(answered.withPins(pins.over(answered.pins()))).tree();
        assertThat(tree.path(Fixtures.FORD_SEDAN)).extracting(Turn::attribute).containsExactly(3, 2);
        assertThat(tree.path(Fixtures.FORD_SEDAN).get(1).preference().order()).isEqualTo(price);
    }

    @Test
    void namesACycleInItsOrder() {
        Outcome third = Outcome.of(0, 0, 0, 0);
        Judgment one = better(Fixtures.FORD_SEDAN, Fixtures.HONDA_SEDAN);
        Judgment two = new Judgment(third, Fixtures.HONDA_SEDAN, Verdict.WORSE);
        Judgment three = new Judgment(Fixtures.FORD_SEDAN, third, Verdict.EQUIVALENT);
        assertThat(Circles.in(List.of(one, three, two))).containsExactly(List.of(one, two, three));
    }

    @Test
    void findsACircleExactlyWhenNoRankingFits() {
        RandomGenerator random = new SplittableRandom(1);
        for (int run = 0; run < 300; run++) {
            List<Judgment> answers = Stream.generate(() -> new Judgment(
                            Outcome.of(random.nextInt(3)),
                            Outcome.of(random.nextInt(1, 4)),
                            Verdict.values()[random.nextInt(7) % 3]))
                    .distinct()
                    .limit(random.nextInt(1, 6))
                    .toList();
            // Two bits for the tier of each of four outcomes.
            boolean fits = IntStream.range(0, 256)
                    .anyMatch(tiers -> answers.stream()
                            .allMatch(said -> said.verdict()
                                    == Verdict.ofLead((tiers >> 2 * said.first().get(0) & 3)
                                            - (tiers >> 2 * said.second().get(0) & 3))));
            assertThat(Circles.in(answers).isEmpty()).isEqualTo(fits);
        }
    }

    @Test
    void ordersManyValues() {
        Domain domain = SimulatedPerson.domain(15);
        Order order = Fixtures.order(new SplittableRandom(3), domain, 0);
        List<Judgment> answers = IntStream.range(1, 15)
                .boxed()
                .flatMap(worse -> IntStream.range(0, worse)
                        .mapToObj(rank -> better(Outcome.of(order.valueAt(rank)), Outcome.of(order.valueAt(worse)))))
                .toList();
        assertThat(of(Dataset.empty("Many", domain).withJudgments(answers)).tree())
                .isEqualTo(Tree.chain(domain, List.of(Fixtures.preference(0, order))));
    }

    @Test
    void composesFewDifferencesFromManyAttributes() {
        Domain domain =
                SimulatedPerson.domain(IntStream.generate(() -> 3).limit(60).toArray());
        Prompt question = of(Dataset.empty("Wide", domain)).question().orElseThrow();
        assertThat(IntStream.range(0, 60)
                        .filter(a ->
                                question.first().get(a) != question.second().get(a))
                        .count())
                .isBetween(1L, 8L);
    }

    @Test
    void hasNothingToAskWithoutAChoice() {
        assertThat(of(Dataset.empty("One", SimulatedPerson.domain(1))).question())
                .isEmpty();
        assertThat(of(Dataset.empty("None", SimulatedPerson.domain())).question())
                .isEmpty();
    }
}
