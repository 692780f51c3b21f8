package org.plpexplorer.io.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Values;
import org.plpexplorer.task.Progress;

class DraftTest {
    private static String rows(String headings, int count, IntFunction<String> row) {
        return headings + "\n" + IntStream.range(0, count).mapToObj(row).collect(joining("\n"));
    }

    private static List<String> values(String... cells) {
        return Values.of(Column.of("A", List.of(cells)), List.of()).names();
    }

    @Test
    void aBuyersTableNeedsNoChanges() {
        Dataset cars = Reading.rated(rows(
                        "No.,Car,Listing ID,Price,Seats,Remarks,Stars",
                        40,
                        i -> "%d,Car %c%d,%d,\"$%d,990\",%d,Seen at dealer %d,%d"
                                .formatted(
                                        i + 1, 'A' + i % 26, i, 7_001 * i % 997, 9 + i * 7 % 40, 4 + i % 2, i, i % 5)))
                .dataset();
        assertThat(cars.domain().names()).containsExactly("Price", "Seats");
        assertThat(LocalPreference.asListed(cars.domain().question(0)).labels(cars.domain()))
                .containsExactly("under $20,000", "$20,000 to $30,000", "$30,000 to $40,000", "$40,000 or more");
        assertThat(cars.nameOf(1)).isEqualTo("Car B1");
    }

    @Test
    void namesAndIdsAreNeverLearnedFrom() {
        assertThat(Reading.rated("name,id,size,stars\nA,7,s,1\nA,8,l,2\nB,3,s,2\n")
                        .dataset()
                        .domain()
                        .names())
                .containsExactly("size");
        assertThat(Reading.rated(rows(",size,stars", 8, i -> i + ",s" + i % 2 + "," + i % 3))
                        .dataset()
                        .domain()
                        .names())
                .containsExactly("size");
    }

    @Test
    void aColumnOfAThousandValuesIsAnAttributeAndCanBeGrouped() {
        Draft draft = Reading.rated(
                Reading.draft(rows("town,stars", 4_000, i -> "t" + (i < 3_000 ? i % 1_000 : i % 2) + "," + i % 5)));
        assertThat(draft.build(Progress.NONE).dataset().domain().get(0).size()).isEqualTo(1_000);
        Attribute grouped = draft.withCoding(0, coding -> coding.withKept(2))
                .build(Progress.NONE)
                .dataset()
                .domain()
                .get(0);
        assertThat(grouped.values()).containsExactly("t0", "t1", "(other)");
        assertThat(grouped.finder().applyAsInt("T999")).isEqualTo(2);
    }

    @Test
    void valuesAreMergedAndOrdered() {
        assertThat(values(" red", "Red", "Red", "", "NA", "None", "RED\u00A0"))
                .containsExactly("Red", "NA", "None", "");
        assertThat(values("High", "unknown", "low", "Very high", "med"))
                .containsExactly("low", "med", "High", "Very high", "unknown");
        assertThat(values("high", "None", "low")).containsExactly("None", "low", "high");
        assertThat(values("10", "2.0", "2", "?", "1.50")).containsExactly("1.5", "2", "10", "?");
        assertThat(values("more", "4", "2")).containsExactly("2", "4", "more");
    }

    @Property(tries = 300, seed = "1")
    void evenRangesRiseAndNoneIsEmpty(@ForAll long seed, @ForAll @IntRange(min = 2, max = 9) int ranges) {
        Random random = new Random(seed);
        double scale = Math.pow(10, random.nextInt(-6, 9));
        int spread = 1 << random.nextInt(12);
        double[] sorted = DoubleStream.generate(() -> Math.rint(random.nextGaussian() * spread / 4) * scale + 0.0)
                .limit(random.nextInt(1, 200))
                .sorted()
                .toArray();
        List<Double> cuts = Ranges.even(sorted, ranges, Notation.POINT);
        assertThat(cuts.size()).isLessThan(ranges);
        assertThat(cuts.isEmpty()).isEqualTo(sorted[0] == sorted[sorted.length - 1]);
        if (!cuts.isEmpty()) {

            assertThat(Arrays.stream(sorted)
                            .mapToInt(number -> (int)
                                    cuts.stream().filter(cut -> number >= cut).count())
                            .distinct()
                            .count())
                    .isEqualTo(cuts.size() + 1);
        }
    }

    @Test
    void lowerIsBetterPinsTheOrderOfTheRanges() {
        Draft draft = Reading.rated(Reading.draft("price,stars\n5,1\n,2\n15,3\n25,3\n"));
        Function<Direction, Order> pinned = direction -> draft.withCoding(
                        0, coding -> coding.withCuts(List.of(20.0, 10.0)).withBetter(direction))
                .build(Progress.NONE)
                .dataset()
                .pins()
                .orders()
                .get(0);
        assertThat(pinned.apply(Direction.LOWER)).isEqualTo(Order.of(0, 1, 2));
        assertThat(pinned.apply(Direction.HIGHER)).isEqualTo(Order.of(2, 1, 0));
    }

    @Test
    void theDirectionOfALabelIsNeverGuessed() {
        Draft draft = Reading.draft("a,verdict\nx,good\ny,bad\nx,\ny,so-so\n").withRole(1, Role.LABEL);
        assertThatThrownBy(() -> draft.build(Progress.NONE))
                .hasMessageContaining("good, bad and so-so")
                .hasMessageNotContaining("--");
        assertThatThrownBy(
                        () -> draft.withOrder(LabelOrder.of(Direction.HIGHER)).build(Progress.NONE))
                .hasFieldOrPropertyWithValue("remedy", Remedy.LABEL_LIST);
        assertThatThrownBy(() ->
                        draft.withOrder(LabelOrder.of(List.of("good", "bad"))).build(Progress.NONE))
                .hasMessageContainingAll("t.csv, row 5, column \"verdict\"", "so-so");
        Imported imported = draft.withOrder(LabelOrder.of(List.of("great", "GOOD", "so-so", "bad")))
                .build(Progress.NONE);
        assertThat(imported.dataset().given().ratings().levels()).containsExactly(0, 2, Ratings.UNRATED, 1);
        assertThat(String.join(" ", imported.warnings())).contains("\"great\"", "1 row without a label");
    }

    @Test
    void ratingsAreComparedOnlyWithinAPersonAndAQuery() {
        Dataset data = Reading.rated("""
                user,query,name,size,stars
                Ann,1,A,s,2
                Bob,1,A,s,1
                Ann,1,B,l,1
                Bob,1,B,l,3
                Ann,2,C,s,5
                Ann,2,D,l,4
                """).dataset();
        assertThat(data.domain().names()).containsExactly("size");
        assertThat(data.given().strictCount()).isEqualTo(3);
        assertThat(data.people().stream().map(person -> person.name() + Reading.strict(data, person.examples())))
                .containsExactly("Ann[A>B, C>D]", "Bob[B>A]");
    }

    @Test
    void newDataIsReadAsTheModelsWas() {
        Domain domain = Domain.of(
                Attribute.number("Price", Quantity.UNKNOWN),
                new Attribute("Make", List.of("Ford", "(other)"), Map.of("Fiat", "(other)"), null),
                Attribute.of("Engine", "1.5", "2"));
        Dataset other = Reading.rated("engine;MAKE;price;stars\n1,50;fiat;9,99;1\n2,0; ford;10;2\n3;Opel;;3\n")
                .dataset();
        Dataset recoded = other.withJudgments(List.of(
                        new Judgment(other.outcomes().get(0), other.outcomes().get(1), Verdict.BETTER)))
                .readAs(domain);
        assertThat(IntStream.range(0, 3).mapToObj(recoded.outcomes()::get))
                .containsExactly(
                        Outcome.of(0, 1, 0).withNumber(0, 9.99),
                        Outcome.of(0, 0, 1).withNumber(0, 10),
                        Outcome.of(-1, -1, -1));
        assertThat(recoded.judgments().get(0).second())
                .isEqualTo(Outcome.of(0, 0, 1).withNumber(0, 10));
        assertThatThrownBy(() -> other.readAs(Fixtures.CARS)).hasMessageContaining("\"BodyType\" and \"Transmission\"");
    }

    @Test
    void notesAreNotLearnedFrom() {
        String sparse = "Size,Notes,Rating\nbig,dent,1\nbig,,3\nsmall,dent,2\nsmall,,4\n";
        assertThat(Reading.rated(sparse).dataset().domain().names()).containsExactly("Size");
        assertThat(Reading.rated(sparse.replace(",,", ",fine,"))
                        .dataset()
                        .domain()
                        .names())
                .containsExactly("Size");
    }
}
