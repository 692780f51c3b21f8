package org.plpexplorer.explain.shortlist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plpexplorer.Questions;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Screening;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

class ShortlistTest {
    /** A near miss is checked by admitting that row, and ranking again. */
    @Property(tries = 150, seed = "1")
    void rowsAndNearMissesAreThoseOfAPlainFilter(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Domain domain = Stream.generate(() -> Questions.domain(random, 4))
                .filter(some -> some.size() > 1)
                .findFirst()
                .orElseThrow();
        Outcomes rows = Questions.outcomes(random, domain, 25, true);
        Tree tree = Questions.tree(random, domain);
        List<MustHave> mustHaves = new ArrayList<>();
        List<IntPredicate> tests = new ArrayList<>();
        for (int index = 0; index < 2; index++) {
            int a = index;
            Attribute attribute = domain.get(a);
            int limit = 2 + random.nextInt(5);
            mustHaves.add(
                    attribute.isNumeric()
                            ? new MustHave(attribute.name(), MustHave.Relation.AT_MOST, List.of("" + limit))
                            : new MustHave(attribute.name(), MustHave.Relation.NONE_OF, List.of(attribute.label(0))));
            tests.add(row -> attribute.isNumeric() ? rows.number(row, a) <= limit : rows.value(row, a) != 0);
        }
        Dataset dataset = new Dataset("Rows", Source.NONE, Examples.listed(rows, Pairs.NONE)).withMustHaves(mustHaves);
        Shortlist list = Shortlist.of(tree, dataset, Progress.NONE);

        int[] kept = IntStream.range(0, rows.size())
                .filter(tests.get(0).and(tests.get(1)))
                .toArray();
        assertThat(list.ranking().rows()).containsExactlyInAnyOrder(kept);
        IntToLongFunction ahead = row -> Arrays.stream(kept)
                .filter(other -> tree.verdict(rows.get(row), rows.get(other)) != Verdict.BETTER)
                .count();
        for (int index = 0; index < 2; index++) {
            int a = index;
            List<String> misses = IntStream.range(0, rows.size())
                    .filter(tests.get(a).negate().and(tests.get(1 - a)))
                    .filter(row -> ahead.applyAsLong(row) < 3)
                    .filter(row -> !domain.get(a).isNumeric() || !Double.isNaN(rows.number(row, a)))
                    .mapToObj(row -> "admit " + dataset.nameOf(row) + ", which would come "
                            + List.of("first", "second", "third").get((int) ahead.applyAsLong(row)))
                    .toList();
            String words = list.costs().get(a).words();
            assertThat(
                            misses.isEmpty()
                                    ? !words.contains("admit")
                                    : misses.stream().anyMatch(words::contains))
                    .as(words + " of " + misses)
                    .isTrue();
        }
    }

    @Property(tries = 100, seed = "2")
    void aGroupIsPossibleIfARowThatPassesIsInIt(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        Domain domain = Domain.of(Attribute.number("Price", Quantity.UNKNOWN));
        List<MustHave> mustHaves = List.of(
                new MustHave("Price", MustHave.Relation.OVER, List.of("" + random.nextInt(4))),
                new MustHave("Price", MustHave.Relation.AT_MOST, List.of("" + random.nextInt(8))));
        Groups question = Groups.each(0, new double[] {random.nextInt(3), 3 + random.nextInt(4)}, 0);
        double[] halves =
                IntStream.range(-2, 18).mapToDouble(half -> half / 2.0).toArray();
        short[] none = new short[halves.length];
        Arrays.fill(none, (short) Attribute.UNSEEN);
        Outcomes rows = new Outcomes(domain, new short[][] {none}, new double[][] {halves});
        Screening screening = Screening.of(rows, mustHaves);
        assertThat(IntStream.range(0, 3)
                        .filter(group -> Screening.possible(domain, mustHaves).test(question, group)))
                .containsExactlyElementsOf(IntStream.range(0, halves.length)
                        .filter(screening::passes)
                        .mapToObj(row -> question.groupOf(rows, row))
                        .distinct()
                        .toList());
    }
}
