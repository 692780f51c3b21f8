package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Questions;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Tally;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.explain.advice.WhatIf;
import org.plpexplorer.io.json.DomainJson;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.io.json.ModelJson;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;

/** Properties of trees with ties, bands, steps, plain numbers and attributes that return. */
class QuestionsTest {
    private static final Domain LISTINGS = Domain.of(
            Attribute.number(
                    "Price",
                    new Quantity(
                            new Spelling(Notation.POINT, "", "$", true, ""),
                            Quantity.Grain.WHOLE,
                            4_000,
                            List.of(9_000.0),
                            List.of(),
                            Quantity.Binding.NONE)),
            Attribute.of("Make", "Honda", "Toyota", "Ford", "VW", "Kia"));

    private static Outcome car(double price, int make) {
        return Outcome.of(0, make).withNumber(0, price);
    }

    @Property(seed = "1")
    void comparingIsATotalPreorderAndRankingAgreesWithIt(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Validity.check(Questions.tree(random, Questions.domain(random, 3)));
        Outcomes rows = Questions.outcomes(random, tree.domain(), 30, true);
        int[] tiers = tree.tiers(rows);
        for (int a = 0; a < rows.size(); a++) {
            for (int b = 0; b < rows.size(); b++) {
                assertThat(tree.verdict(rows.get(a), rows.get(b))).isEqualTo(Verdict.ofLead(tiers[b] - tiers[a]));
            }
        }
    }

    @Property(seed = "2")
    void collapsedAndFullFormsAgree(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Questions.tree(random, Questions.domain(random, 3));
        // A card has no subtree for what is in none of its groups, so such rows are compared only where each has one.
        boolean placed = tree.questions().stream()
                .allMatch(question -> question.groupOf(Attribute.UNSEEN, Double.NaN) != Attribute.UNSEEN);
        Outcomes rows = Questions.outcomes(random, tree.domain(), 60, placed);
        Tree full = Validity.check(tree.expanded());
        assertThat(full.tiers(rows)).isEqualTo(tree.tiers(rows));
        assertThat(tree.expandedSize()).isEqualTo(full.size());
        assertThat(full.path(rows.get(0)))
                .extracting(Turn::preference)
                .isEqualTo(tree.path(rows.get(0)).stream().map(Turn::preference).toList());
        Stream.of(tree, full)
                .flatMap(form -> Collapse.of(form).stream())
                .forEach(collapsed ->
                        assertThat(Validity.check(collapsed).tiers(rows)).isEqualTo(tree.tiers(rows)));
    }

    @Property(seed = "3")
    void countsFromRatingsEqualCountsFromPairs(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Questions.tree(random, Questions.domain(random, 3));
        Examples rated = Questions.rated(random, tree.domain(), 25);
        Map<NodeAddress, Tally> expected = new HashMap<>();
        rated.forEachStrict((better, worse, weight) -> {
            Comparison both =
                    tree.compare(rated.outcomes().get(better), rated.outcomes().get(worse));
            Tally one = both.verdict() == Verdict.BETTER ? new Tally(1, 0, 0) : new Tally(0, 1, 0);
            both.divergence()
                    .ifPresent(turn -> Stream.of(turn.table(), new NodeAddress.Reached(both.pathTo(both.shared())))
                            .forEach(address -> expected.merge(address, one, Tally::plus)));
        });
        for (Examples examples : List.of(rated, Examples.listed(rated.outcomes(), rated.listStrict()))) {
            Evidence evidence = new Evidence(tree, examples);
            expected.forEach((address, tally) -> {
                Optional<Tally> counted = address instanceof NodeAddress.Reached at
                        ? tree.at(at.path())
                                .map(node -> node instanceof Node.Branch branch ? evidence.of(at.path(), branch) : null)
                                .filter(any -> IntStream.range(0, at.path().size())
                                        .allMatch(term -> at.path().group(term) >= 0))
                        : Optional.of(address)
                                .filter(any -> tree.isChain())
                                .map(table ->
                                        evidence.ofTable(tree.tableAddresses().indexOf(table)));
                counted.ifPresent(found -> assertThat(List.of(found.correct(), found.wrong()))
                        .containsExactly(tally.correct(), tally.wrong()));
            });
        }
    }

    @Property(seed = "4", tries = 400)
    void everyTreeComesBackFromItsJson(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Questions.tree(random, Questions.domain(random, 3));
        ObjectNode json =
                JsonNodeFactory.instance.objectNode().set("attributes", new DomainJson(tree.domain()).write());
        new ModelJson(new DomainJson(tree.domain())).write(tree, json);
        Field field = Field.root(json);
        assertThat(new ModelJson(DomainJson.read(field.get("attributes"))).read(field))
                .as(json.toString())
                .isEqualTo(tree);
    }

    @Property(seed = "5")
    void aWhatIfWinsAndNoFewerChangesWould(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Questions.tree(random, Questions.domain(random, 3));
        Outcomes rows = Questions.outcomes(random, tree.domain(), 200, false);
        ToLongFunction<Outcome> changes = outcome -> IntStream.range(0, outcome.size())
                .filter(a -> outcome.differsFrom(rows.get(0), a))
                .count();
        Optional<Outcome> found = WhatIf.of(tree, rows.get(0), rows.get(1)).map(WhatIf::outcome);
        found.ifPresent(
                outcome -> assertThat(tree.verdict(outcome, rows.get(1))).isEqualTo(Verdict.BETTER));
        IntStream.range(0, rows.size())
                .mapToObj(rows::get)
                .filter(outcome -> tree.verdict(outcome, rows.get(1)) == Verdict.BETTER)
                .forEach(winner -> assertThat(changes.applyAsLong(found.orElseThrow()))
                        .isLessThanOrEqualTo(changes.applyAsLong(winner)));
    }

    @Property(seed = "6")
    void noEditLetsABlankOvertakeAValue(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        LocalPreference preference = random.nextBoolean()
                ? LocalPreference.bands(0, true, Questions.cuts(random))
                : LocalPreference.asListed(LISTINGS.question(1));
        for (int step = 0; step < 6; step++) {
            GroupEdits edits = new GroupEdits(LISTINGS, preference, false);
            int member = random.nextInt(
                    (int) ((Groups) preference.question()).members(LISTINGS).count());
            preference = List.<Supplier<Regrouping>>of(
                            edits::reversed,
                            () -> edits.tie(member, 0),
                            () -> edits.place(member, 0),
                            () -> edits.place(member, edits.preference().order().size()))
                    .get(random.nextInt(4))
                    .get()
                    .preference();
            double blank = preference.rankOf(car(Double.NaN, Attribute.UNSEEN));
            for (int value = 0; value < 8; value++) {
                assertThat(preference.rankOf(car(value, value % 5))).isLessThanOrEqualTo(blank);
            }
        }
    }

    @Test
    void aLimitIsIncludedAndExplainedWithRealNumbers() {
        Tree tree = Tree.chain(
                LISTINGS,
                List.of(
                        NumberRule.AT_MOST.at(0, 13_000),
                        LocalPreference.ranking(1, new double[0], 5, make -> make == 0 || make == 1 ? 0 : 1),
                        LocalPreference.byNumber(0, true)));
        assertThat(tree.verdict(car(13_000, 0), car(5_000, 2))).isEqualTo(Verdict.BETTER);
        assertThat(tree.verdict(car(13_000.01, 0), car(5_000, 2))).isEqualTo(Verdict.WORSE);
        assertThat(Sentences.of(tree, 9))
                .extracting(Sentences.Line::text)
                .containsExactly(
                        "First comes Price: at most $13,000, then over $13,000.",
                        "Then Make: Honda = Toyota over anything else.",
                        "Then Price: lower is better.");
        assertThat(new Reasons(LISTINGS, tree.compare(car(7_545, 1), car(8_200, 0)), "The Yaris", "the Jazz").reason())
                .isEqualTo(
                        "The Yaris beats the Jazz: they tie on Price (both at most $13,000) and Make (Toyota = Honda), so Price decides, and $7,545 is lower than $8,200.");
        assertThat(WhatIf.of(tree, car(8_200, 0), car(7_545, 1)).orElseThrow().sentence("The Jazz"))
                .isEqualTo("The Jazz would win at $7,544 or less.");
        assertThat(TreeClass.of(tree).kind()).isEqualTo(TreeClass.Kind.GENERAL);
    }

    @Test
    void stepsStartAtMultiplesOfTheirWidth() {
        Tree tree = Tree.chain(LISTINGS, List.of(LocalPreference.asListed(new Scale(0, true, 0.1))));
        assertThat(tree.tiers(Outcomes.of(
                        LISTINGS,
                        DoubleStream.of(0.29, 0.3, 0.39, -0.01, Double.NaN)
                                .mapToObj(price -> car(price, 0))
                                .toList())))
                .containsExactly(1, 2, 2, 0, 3);
    }

    @Property(seed = "7", tries = 300)
    void bordaPointsOfOneTreeNeverGoAgainstItsRanking(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Questions.tree(random, Questions.domain(random, 3));
        Outcomes rows = Questions.outcomes(random, tree.domain(), 30, false);
        double[] points = Tiers.shareBelow(tree, rows);
        int[] tiers = tree.tiers(rows);
        for (int a = 0; a < rows.size(); a++) {
            for (int b = 0; b < rows.size(); b++) {
                assertThat(tiers[a] >= tiers[b] || points[a] > points[b] - 1e-12)
                        .isTrue();
            }
        }
    }

    @Test
    void aMajorityForestRanksByPlainNumbersToo() {
        Tree cheaper = Tree.chain(LISTINGS, List.of(LocalPreference.byNumber(0, true)));
        assertThat(Forest.of(LISTINGS, List.of(cheaper))
                        .tiers(Outcomes.of(LISTINGS, List.of(car(9_001, 0), car(9_000, 0)))))
                .containsExactly(1, 0);
    }
}
