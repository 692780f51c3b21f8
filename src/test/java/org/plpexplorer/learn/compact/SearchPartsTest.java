package org.plpexplorer.learn.compact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plpexplorer.Questions;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;
import org.plpexplorer.task.Budget;
import org.plpexplorer.task.Progress;

/** The search's shortcuts against trying everything and counting pair by pair. */
class SearchPartsTest {
    private static final Prices PRICES = Prices.of(0.002);

    private record Case(Testimony testimony, Judge judge) {
        static Optional<Case> drawn(RandomGenerator random) {
            Examples examples = Questions.rated(random, Questions.domain(random, 5), 40);
            Testimony testimony = Testimony.of(examples, random);
            List<Criterion> criteria = IntStream.range(0, examples.domain().size())
                    .mapToObj(new Encoder(testimony, Pins.NONE)::encode)
                    .filter(encoded -> encoded.size() > 1)
                    .map(encoded -> Criterion.of(
                            encoded, random.doubles(encoded.size() + 1L).toArray()))
                    .toList();
            return criteria.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Case(
                            testimony,
                            new Judge(criteria, testimony.pairs(), PRICES, -1, new Budget(600, Progress.NONE))));
        }

        Lineup searched(RandomGenerator random) {
            return new LineupSearch(judge, random.nextInt(1, 8), random).run(0);
        }

        long gain(Lineup before, Lineup after) {
            return judge.pairs().lead(after.keys) - judge.pairs().lead(before.keys);
        }
    }

    @Property(seed = "1", tries = 150)
    void theBestCutIsFoundWhileTheLineupChanges(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Case.drawn(random).ifPresent(drawn -> {
            CutGains gains = new CutGains(drawn.judge.criteria(), drawn.judge.pairs(), 0);
            for (int change = 0; change < 3; change++) {
                Lineup lineup = drawn.searched(random);
                assertThat(gains.best(lineup, 0).stream()
                                .mapToLong(CutGains.Cut::gain)
                                .findFirst()
                                .orElse(0))
                        .isEqualTo(bestOfAllCuts(drawn, lineup));
                assertThat(gains.exceptions(lineup))
                        .allMatch(cut -> cut.gain() == drawn.gain(lineup, drawn.judge.cut(lineup, cut)));
            }
        });
    }

    private static long bestOfAllCuts(Case drawn, Lineup lineup) {
        long best = 0;
        for (int place = 0; place <= lineup.lastPlace(); place++) {
            for (int index = 0; index < drawn.judge.criteria().size(); index++) {
                for (int way = 0; way < 2 * drawn.judge.criteria().get(index).size(); way++) {
                    best = Math.max(
                            best,
                            drawn.gain(
                                    lineup,
                                    drawn.judge.cut(
                                            lineup, new CutGains.Cut(place, index, way / 2, way % 2 == 1, null, 0))));
                }
            }
        }
        return best;
    }

    @Property(seed = "1", tries = 150)
    void fittedGroupsGainWhatTheySayAndWithoutBlanksNoOthersGainMore(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Case.drawn(random).ifPresent(drawn -> {
            Lineup lineup = drawn.searched(random);
            int place = random.nextInt(lineup.lastPlace() + 1);
            int index = random.nextInt(drawn.judge.criteria().size());
            Criterion criterion = drawn.judge.criteria().get(index);
            Judge.Move move = drawn.judge.fitted(lineup, place, index, null);
            long real = drawn.judge.worth(drawn.judge.made(lineup, move)) - drawn.judge.worth(lineup);

            // A blank that is not in the last group has a price while groups are fitted, and none afterwards.
            assertThat(real - move.net()).isBetween(0L, PRICES.link());
            if (IntStream.range(0, criterion.slots().length)
                    .allMatch(row -> criterion.slots()[row] < criterion.size())) {
                for (int cuts = 1; cuts < 1 << (criterion.size() - 1); cuts++) {
                    int chosen = cuts;
                    int[] groups = IntStream.rangeClosed(0, criterion.size())
                            .map(slot -> Integer.bitCount(chosen & ((1 << slot) - 1)))
                            .toArray();
                    Lineup other = lineup.with(place, Link.grouping(index, criterion, groups, false, null));
                    assertThat(drawn.judge.worth(other) - drawn.judge.worth(lineup))
                            .isLessThanOrEqualTo(real);
                }
            }
        });
    }

    @Property(seed = "1", tries = 300)
    void theTreeDecidesEveryPairAsItsLineupDoes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Case.drawn(random).ifPresent(drawn -> {
            Outcomes outcomes = drawn.testimony.outcomes();
            Lineup lineup = Tidying.of(drawn.searched(random), drawn.judge);
            Tree tree = new Tree(
                    outcomes.domain(),
                    Node.Chain.linking(new Wording(outcomes.domain(), drawn.judge.criteria()).tables(lineup)));
            int[] tiers = Validity.check(tree).tiers(outcomes);

            for (int a = 0; a < tiers.length; a++) {
                for (int b = 0; b < a; b++) {
                    assertThat(Integer.compare(tiers[a], tiers[b]))
                            .isEqualTo(Long.compare(lineup.keys[a], lineup.keys[b]));
                }
            }
        });
    }
}
