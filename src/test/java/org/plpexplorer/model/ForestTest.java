package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.task.Progress;

class ForestTest {
    private static final Domain CARS = Fixtures.CARS;

    @Property(seed = "1")
    void everyRuleFollowsItsDefinition(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 3, 3);
        Forest forest = ForestFixtures.forest(random, domain, random.nextInt(1, 7), ForestFixtures.rule(random));
        Outcomes some = Fixtures.outcomes(random, domain, 6);
        List<Outcome> outcomes = ForestFixtures.list(some);
        double[] scores = outcomes.stream()
                .mapToDouble(outcome -> ForestFixtures.score(forest, outcome))
                .toArray();
        int[] tiers = forest.tiers(some);
        assertThat(Arrays.stream(tiers).distinct().count())
                .isEqualTo(Arrays.stream(tiers).max().orElseThrow() + 1);
        for (int one = 0; one < tiers.length; one++) {
            for (int other = 0; other <= one; other++) {
                Verdict byScore = Verdict.ofLead(scores[one] - scores[other]);
                assertThat(Verdict.ofLead(tiers[other] - tiers[one])).isEqualTo(byScore);
                assertThat(forest.verdict(outcomes.get(one), outcomes.get(other)))
                        .isEqualTo(
                                forest.rule().equals(Rule.MAJORITY)
                                        ? Verdict.ofLead(
                                                ForestFixtures.margin(forest, outcomes.get(one), outcomes.get(other)))
                                        : byScore);
            }
        }
    }

    @Property(seed = "2")
    void pointsNeverContradictTheirTreeEvenWithUnseenValues(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 4, 3);
        Forest.Member member =
                ForestFixtures.forest(random, domain, 1, Rule.SCORES).members().get(0);
        Outcomes known = Fixtures.outcomes(random, domain, 10);
        Outcomes outcomes = known.plus(ForestFixtures.list(known).stream()
                .map(outcome -> outcome.with(random.nextInt(domain.size()), Attribute.UNSEEN))
                .toList());
        int[] tiers = member.tree().tiers(outcomes);
        for (Rule rule : List.of(Rule.BORDA, Rule.top(2), Rule.SCORES)) {
            double[] points = member.points(rule, outcomes);
            for (int one = 0; one < tiers.length; one++) {
                for (int other = 0; other < tiers.length; other++) {
                    assertThat(tiers[one] > tiers[other] || points[one] >= points[other] - 1e-12)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void inALargeDomainAScoreDoesNotDependOnWhatElseIsRanked() {
        SplittableRandom random = new SplittableRandom(3);
        Domain domain = new Domain(IntStream.range(0, 12)
                .mapToObj(a -> Attribute.of("A" + a, "yes", "no"))
                .toList());
        Forest forest = Forest.of(
                domain,
                Stream.generate(() -> Fixtures.tree(random, domain)).limit(5).toList());
        Outcomes many = Fixtures.outcomes(random, domain, 700);
        assertThat(Scores.rivals(domain)).hasSize(Scores.SAMPLED_RIVALS).doesNotHaveDuplicates();
        for (Rule rule : List.of(Rule.BORDA, Rule.COPELAND, Rule.MAXIMIN, Rule.top(50))) {
            double[] all = forest.withRule(rule).scores(many, Progress.NONE);
            assertThat(forest.withRule(rule).scores(many.select(new int[] {699, 3}), Progress.NONE))
                    .containsExactly(all[699], all[3]);
        }
    }

    @Test
    void weightsThatAddUpTieExactly() {
        Tree honda = new Tree(CARS, Fixtures.branch(1, Order.of(0, 1)));
        Tree ford = new Tree(CARS, Fixtures.branch(1, Order.of(1, 0)));
        List<Forest.Member> members = List.of(
                new Forest.Member(honda, 0.1, List.of()),
                new Forest.Member(honda, 0.2, List.of()),
                new Forest.Member(ford, 0.3, List.of()));
        for (Rule rule : List.of(Rule.MAJORITY, Rule.BORDA, Rule.top(1))) {
            assertThat(new Forest(CARS, members, rule).verdict(Fixtures.FORD_SEDAN, Fixtures.HONDA_SEDAN))
                    .isEqualTo(Verdict.EQUIVALENT);
        }
    }

    @Test
    void scoresMustFollowTheTree() {
        Tree tree = new Tree(CARS, Fixtures.branch(0, Order.of(2, 0, 1)));
        assertThatThrownBy(() -> new Forest.Member(tree, 1, List.of(3.0, 1.0, 2.0)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("3rd leaf scores more than its 2nd");
        for (List<Double> scores :
                List.of(List.of(1.0), List.of(2.0, 1.0), List.of(3.0, 2.0, 1.0, 0.0), List.of(3.0, Double.NaN, 1.0))) {
            assertThatThrownBy(() -> new Forest.Member(tree, 1, scores)).isInstanceOf(BadInputException.class);
        }
        assertThatThrownBy(() -> new Forest.Member(tree, 0, List.of())).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Forest.of(CARS, List.of(tree)).withRule(Rule.SCORES))
                .hasMessageContaining("Choose another rule");
        assertThatThrownBy(() -> Forest.of(CARS, List.of())).isInstanceOf(BadInputException.class);
    }

    @Test
    void rulesAreFoundByKey() {
        Rule.ALL.forEach(rule -> assertThat(Rule.ofKey(rule.key())).isEqualTo(rule));
        assertThat(Rule.ofKey(" Top-12")).isEqualTo(Rule.top(12));
        assertThatThrownBy(() -> Rule.ofKey("top-0")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Rule.ofKey("veto")).hasMessageContaining("majority, borda");
    }
}
