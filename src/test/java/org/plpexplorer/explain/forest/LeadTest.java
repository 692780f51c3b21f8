package org.plpexplorer.explain.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.ForestFixtures;
import org.plpexplorer.Questions;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class LeadTest {
    @Property(seed = "1", tries = 150)
    void partsAreShapleyValuesUnderEveryRule(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Forest forest = ForestFixtures.forest(random, Fixtures.domain(random, 4, 3), 6, ForestFixtures.rule(random));
        check(forest, Fixtures.outcomes(random, forest.domain(), 2));
    }

    @Property(seed = "2", tries = 150)
    void alsoWithNumbersTiesAndBlanks(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Questions.domain(random, 5);
        Rule rule =
                List.of(Rule.MAJORITY, Rule.BORDA, Rule.top(3), Rule.COPELAND).get(random.nextInt(4));
        Forest forest = Forest.of(
                domain,
                Stream.generate(() -> Questions.tree(random, domain)).limit(5).toList());
        check(forest.withRule(rule), Questions.outcomes(random, domain, 2, true));
    }

    /** Averages each attribute's step over all orders, as the definition says. */
    private static void check(Forest forest, Outcomes both) {
        Outcome a = both.get(0);
        Outcome b = both.get(1);
        int width = forest.domain().size();
        List<Outcome> mixtures = IntStream.range(0, 1 << width)
                .mapToObj(set -> mixture(a, b, set))
                .toList();
        double[] worth = forest.rule().equals(Rule.MAJORITY)
                ? IntStream.range(0, 1 << width)
                        .mapToDouble(set -> ForestFixtures.margin(forest, mixtures.get(set), mixture(b, a, set)) / 2)
                        .toArray()
                : forest.scores(Outcomes.of(forest.domain(), mixtures), Progress.NONE);
        double[] expected = new double[width];
        walk(worth, 0, 1, expected);

        Lead lead = Lead.of(forest, a, b, Progress.NONE);
        assertThat(amounts(lead, width)).containsExactly(expected, within(1e-7));
        assertThat(lead.amount()).isCloseTo(Arrays.stream(expected).sum(), within(1e-7));
        assertThat(lead.verdict()).isEqualTo(forest.verdict(a, b));
        assertThat(lead.estimated()).isFalse();
        assertShownAddUp(forest, lead, a, b);
    }

    private static void walk(double[] worth, int set, double chance, double[] values) {
        double each = chance / (values.length - Integer.bitCount(set));
        for (int next = 0; next < values.length; next++) {
            if ((set >> next & 1) == 0) {
                values[next] += each * (worth[set | 1 << next] - worth[set]);
                walk(worth, set | 1 << next, each, values);
            }
        }
    }

    private static Outcome mixture(Outcome a, Outcome b, int set) {
        Outcome mixed = b;
        for (int attribute = 0; attribute < a.size(); attribute++) {
            mixed = (set >> attribute & 1) == 0 ? mixed : mixed.with(attribute, a);
        }
        return mixed;
    }

    private static double[] amounts(Lead lead, int width) {
        double[] amounts = new double[width];
        lead.parts().forEach(part -> amounts[part.attribute()] = part.amount());
        return amounts;
    }

    private static void assertShownAddUp(Forest forest, Lead lead, Outcome a, Outcome b) {
        Domain domain = forest.domain();
        LeadWords words = new LeadWords(domain, lead, NamedOutcome.of(domain, a), NamedOutcome.of(domain, b));
        assertThat(words.lines().stream().map(LeadWords.Line::amount).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo(words.total());
        assertThat(words.reason()).startsWith(lead.amount() < 0 ? "B " : "A ");
    }

    /** In one plain order of yes-or-no attributes, each is worth half the Borda points of the one before. */
    @ParameterizedTest
    @CsvSource({"9, false", "30, true", "2000, true"})
    void aTreeWithTooManyLeavesIsSharedByItsScores(int width, boolean estimated) {
        Domain domain = new Domain(IntStream.range(0, width)
                .mapToObj(a -> Attribute.of("A" + a, "yes", "no"))
                .toList());
        Tree chain = Tree.chain(
                domain,
                IntStream.range(0, Math.min(width, 300))
                        .mapToObj(a -> LocalPreference.asListed(domain.question(a)))
                        .toList());
        Forest forest = Forest.of(domain, List.of(chain)).withRule(Rule.BORDA);
        Outcome a = Outcome.of(IntStream.range(0, width).map(i -> i % 2).toArray());
        Outcome b = Outcome.of(IntStream.range(0, width).map(i -> 1 - i % 2).toArray());
        Lead lead = Lead.of(forest, a, b, Progress.NONE);
        assertThat(lead.estimated()).isEqualTo(estimated);
        assertThat(amounts(lead, width))
                .containsExactly(
                        IntStream.range(0, width)
                                .mapToDouble(i -> -Math.pow(-0.5, i + 1))
                                .toArray(),
                        within(1e-9));
        assertShownAddUp(forest, lead, a, b);
    }

    @Test
    void theReasonNamesTheOutcomesAndTheirCells() {
        Domain domain = Domain.of(
                Attribute.of("Make", "Honda", "VW"),
                Attribute.number("Price", Quantity.UNKNOWN),
                Attribute.of("Colour", "red", "blue"));
        Forest forest = new Forest(
                domain,
                List.of(
                        new Forest.Member(
                                Tree.chain(domain, List.of(LocalPreference.asListed(domain.question(0)))),
                                1,
                                List.of(0.5, 0.0)),
                        new Forest.Member(
                                Tree.chain(domain, List.of(LocalPreference.bands(1, true, 13_000))),
                                2,
                                List.of(1.0, 0.0))),
                Rule.SCORES);
        NamedOutcome civic = new NamedOutcome(
                "Civic", Outcome.of(0, 0, 0).withNumber(1, 15_400), "", List.of("Honda", "$15,400", "red"), 0);
        NamedOutcome golf = new NamedOutcome(
                "Golf", Outcome.of(1, 0, 1).withNumber(1, 12_900), "", List.of("VW", "$12,900", "blue"), 1);
        LeadWords words = LeadWords.of(forest, civic, golf, Progress.NONE);
        assertThat(words.reason())
                .isEqualTo(
                        "Golf beats Civic on Price ($12,900 against $15,400). Civic gains on Make (Honda against VW), but not enough.");
        assertThat(words.aside()).isEqualTo("The parts add up to the lead of 1.50 points. Colour plays no part here.");
        assertThat(words.lead().parts().get(0).ballots()).containsExactly(new Lead.Ballot(1, -2));
        assertThat(LeadWords.of(forest.withRule(Rule.BORDA), civic, civic, Progress.NONE)
                        .reason())
                .startsWith("A and B are equally good");
    }
}
