package org.plpexplorer.explain.people;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.Shoppers;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class PeopleSummaryTest {
    private static PeopleSummary summary(String table) {
        Dataset study = Shoppers.study(table);
        return PeopleSummary.of(Shoppers.learn(study), study, Progress.NONE);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(PeopleSummaryTest.class.getResourceAsStream("/choices/" + name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void findsThePlantedSegmentsAndNothingElse() throws IOException {
        Dataset study = Shoppers.study(resource("generated-segments.csv"));
        Forest forest = Shoppers.learn(study);
        PeopleSummary summary = PeopleSummary.of(forest, study, Progress.NONE);
        List<String> truth = resource("generated-segments-truth.csv")
                .lines()
                .skip(1)
                .map(line -> line.split(",")[1])
                .toList();
        assertThat(summary.segments())
                .extracting(segment -> segment.title().replaceAll(" against.*", ""), Segment::manner)
                .containsExactlyInAnyOrder(
                        tuple("Lowest price first. Strict priorities", Manner.STRICT),
                        tuple("Cora first. Strict priorities", Manner.STRICT),
                        tuple("Lowest price and highest battery count most. Trades off", Manner.TRADES_OFF));
        long right = summary.segments().stream()
                .mapToLong(segment -> Collections.max(segment.members().stream()
                        .collect(Collectors.groupingBy(truth::get, Collectors.counting()))
                        .values()))
                .sum();
        assertThat(right).isGreaterThanOrEqualTo(135);
        Domain domain = forest.domain();
        Pins cheaper = Pins.NONE.withBetterEnd(domain, domain.indexOf("price"), true);
        Stream.concat(forest.trees().stream(), summary.segments().stream().map(Segment::tree))
                .flatMap(tree -> tree.tables().stream())
                .forEach(node -> {
                    assertThat(node.question().name(domain)).isNotEqualTo("colour");
                    assertThat(cheaper.allow(domain, node.preference(0))).isTrue();
                });
        assertThat(summary.sentences() + ""
                        + summary.segments().stream()
                                .map(one -> one.title() + one.apart())
                                .toList())
                .doesNotContain("colour");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void saysNothingOfBlindChoices(long seed) {
        PeopleSummary summary = summary(Shoppers.table(90, 10, seed, Shoppers.BLIND));
        assertThat(summary.segments()).singleElement().satisfies(segment -> {
            assertThat(segment.tree().size()).isZero();
            assertThat(segment.manner()).isEqualTo(Manner.UNCLEAR);
        });
        assertThat(summary.priorities()).isEmpty();
        assertThat(summary.vetoes()).isEmpty();
        assertThat(summary.count(Manner.UNCLEAR)).isEqualTo(90);
    }

    @Test
    void peopleWhoAreAlikeAreOneSegment() {
        PeopleSummary additive = summary(Shoppers.table(60, 12, 1, Shoppers.ADDITIVE));
        assertThat(additive.segments()).extracting(Segment::manner).containsExactly(Manner.TRADES_OFF);
        assertThat(additive.count(Manner.TRADES_OFF)).isGreaterThan(3 * additive.count(Manner.STRICT));
        PeopleSummary strict = summary(Shoppers.table(60, 12, 1, Shoppers.BY_PRICE));
        assertThat(strict.segments()).extracting(Segment::manner).containsExactly(Manner.STRICT);
        assertThat(strict.sentences()).contains("price comes first for 60 of 60, who all want \"as low as possible\".");
    }

    @Test
    void namesWhatRulesOutAndWhoTheMembersAre() {
        PeopleSummary summary = summary(Shoppers.table(60, 24, 1, Shoppers.NEVER_BOLT, Shoppers.BY_PRICE));
        assertThat(summary.vetoes()).singleElement().satisfies(veto -> {
            assertThat(veto.value()).isEqualTo("Bolt");
            assertThat(veto.people()).isBetween(25, 30);
        });
        assertThat(summary.segments())
                .hasSize(2)
                .allSatisfy(segment ->
                        assertThat(segment.apart()).anyMatch(words -> words.startsWith("The mean of age is")));
    }

    @Test
    void aColumnThatHasNothingToDoWithTheSegmentsIsNotNamed() {
        String table = Shoppers.table(60, 10, 1, Shoppers.BY_BRAND, Shoppers.BY_PRICE)
                .replaceAll("(?m)^(P(\\d*)\\d,.*,)\\d+(,[01])$", "$13$2$3");
        assertThat(Shoppers.study(table).given().tasks().traits().columns()).hasSize(1);
        assertThat(summary(table).segments())
                .hasSize(2)
                .allSatisfy(
                        segment -> assertThat(segment.apart()).isNotEmpty().noneMatch(words -> words.contains("age")));
    }

    @Test
    void evidenceCountsOnlyAPersonsOwnAnswers() {
        Dataset study = Shoppers.study(Shoppers.table(8, 10, 1, Shoppers.BY_PRICE));
        assertThat(OwnEvidence.of("p3", study).examples().strictCount()).isEqualTo(20);
        assertThat(OwnEvidence.of("somebody else", study).examples().strictCount())
                .isZero();
    }

    @Test
    void sharesFollowWhatPeopleWant() {
        Dataset study =
                Shoppers.study(Shoppers.table(60, 12, 1, Shoppers.BY_PRICE, Shoppers.BY_PRICE, Shoppers.BY_BRAND));
        Crowd crowd = Shoppers.learn(study).asCrowd().orElseThrow();
        Domain domain = study.domain();
        int brand = domain.indexOf("brand");
        int price = domain.indexOf("price");
        Outcome any = study.outcomes().get(0);
        DoubleFunction<List<MarketShare>> at = asked -> MarketShare.of(
                crowd,
                Outcomes.of(
                        domain,
                        List.of(
                                any.with(brand, domain.get(brand).values().indexOf("Acme"))
                                        .withNumber(price, asked),
                                any.with(brand, domain.get(brand).values().indexOf("Dyna"))
                                        .withNumber(price, 170))),
                Progress.NONE);
        assertThat(at.apply(230).get(0).share()).isCloseTo(1 / 3.0, within(0.05));
        assertThat(at.apply(110).get(0).share()).isGreaterThan(0.95);
        assertThat(at.apply(230).stream().mapToDouble(MarketShare::share).sum()).isCloseTo(1, within(1e-9));
        assertThat(at.apply(230).get(0).margin()).isBetween(0.1, 0.13);
    }
}
