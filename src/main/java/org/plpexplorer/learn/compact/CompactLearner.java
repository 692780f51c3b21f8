package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.TreeLearner;
import org.plpexplorer.learn.greedy.GreedyLearner;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Budget;
import org.plpexplorer.task.Progress;

/**
 * Learns a short chain of preferences with its own cuts and ties, a few exceptions, and perhaps a plain number at the end.
 *
 * <p>It searches twice. The first search is on the examples themselves, and keeps only what is clearly beyond chance.
 * That finds a rule, if one is behind them. Most data has none, and then a tree that learns from a {@link Lesson} is
 * better on new outcomes. The work is bounded by the size of the {@link Testimony} and not by the clock, so the tree is
 * the same in every run unless the time limit cuts it short.
 *
 * <p>The tree is one path of tables, so a limit on its depth is a limit on its size.
 */
public record CompactLearner(Pins pins, double timeLimit) implements TreeLearner {
    /** More preferences than this are not read, and gain next to nothing. */
    private static final int MAX_SIZE = 15;

    private static final int MOST_CRITERIA = 24;

    /** A preference must put right this share of the pairs, and on few observations this many of those. */
    private static final double LEAST_SHARE = 0.0004;

    private static final double LEAST_OBSERVATIONS = 0.02;

    /** On the examples themselves, which are noisier than a lesson, it must gain so many times as much. */
    private static final double UNTAUGHT = 1.5;

    /** Whether there is a rule shows on so many pairs. If there is one, it is searched for again on all. */
    private static final int FIRST_LOOK = 6_000;

    private static final int RESTARTS = 2;

    @Override
    public Learned<Tree> learn(Examples examples, long seed, Progress progress) {
        Domain domain = examples.domain();
        Budget budget = new Budget(timeLimit, progress);
        RandomGenerator random = new SplittableRandom(seed);
        Testimony testimony = Testimony.of(examples, random);
        List<Encoded> attributes = testimony.pairs().size() == 0 ? List.of() : encoded(testimony, budget);
        if (attributes.isEmpty()
                || (pins.root() != Pins.NO_ROOT && attributes.get(0).attribute() != pins.root())) {
            // Nothing carries over to new outcomes, as when they have only names, or the pinned root tells none apart.
            Discretisation coding = Discretisation.of(examples, pins);
            TreeLearner plain = new GreedyLearner(Shape.UIUP, coding.apply(pins).withMaxDepth(most()));
            return Learned.unproved(coding.restore(
                    plain.learn(coding.apply(examples), seed, progress).model()));
        }
        Candidate best = best(attributes, testimony, random, budget);
        List<Node.Chain> tables =
                new Wording(domain, best.judge.criteria()).tables(Tidying.of(best.lineup, best.judge));
        return Learned.unproved(new Tree(domain, Node.Chain.linking(tables)));
    }

    private int most() {
        return Math.min(MAX_SIZE, pins.maxDepth());
    }

    /** The attributes that tell some rows apart, a pinned root first. */
    private List<Encoded> encoded(Testimony testimony, Budget budget) {
        Encoder encoder = new Encoder(testimony, pins);
        List<Encoded> attributes = new ArrayList<>();
        int[] order = IntStream.concat(
                        IntStream.of(pins.root()),
                        IntStream.range(0, testimony.outcomes().domain().size()))
                .filter(attribute ->
                        attribute != Pins.NO_ROOT && !pins.excluded().contains(attribute))
                .distinct()
                .toArray();
        for (int i = 0; i < order.length && (attributes.size() < MOST_CRITERIA || !budget.isOver()); i++) {
            Encoded encoded = encoder.encode(order[i]);
            if (encoded.size() > 1) {
                attributes.add(encoded);
            }
            budget.spend(8L * encoded.codes().length);
        }
        return attributes;
    }

    /** A lineup with the criteria and pairs by which it was found. */
    private record Candidate(Lineup lineup, Judge judge) {
        boolean uses(Criterion criterion) {
            return lineup.links.stream()
                    .anyMatch(link -> judge.criteria().get(link.criterion).attribute() == criterion.attribute());
        }

        long worth() {
            return judge.worth(lineup);
        }
    }

    private Candidate best(List<Encoded> attributes, Testimony testimony, RandomGenerator random, Budget budget) {
        Chance chance = new Chance(testimony, attributes.size());
        List<Trends.Trend> trends = searched(Trends.fit(attributes, pins.root(), testimony, budget), chance);
        List<Criterion> criteria = trends.stream()
                .map(trend -> Criterion.of(trend.encoded(), trend.effects()))
                .toList();
        double share = LEAST_SHARE + LEAST_OBSERVATIONS / testimony.observations();
        Candidate rule = rule(judge(criteria, testimony.pairs(), UNTAUGHT * share, budget), chance, random, false);

        // An attribute can matter without a trend, through the exceptions that it brings.
        List<Criterion> shown = IntStream.range(0, criteria.size())
                .filter(i -> !chance.explains(trends.get(i))
                        || criteria.get(i).attribute() == pins.root()
                        || (rule.lineup.size() > 1 && rule.uses(criteria.get(i))))
                .mapToObj(criteria::get)
                .toList();
        if (shown.isEmpty() || budget.isOver()) {
            return rule;
        }
        if (testimony.pairs().error(rule.lineup.keys) > 0) {
            Lesson lesson = Lesson.of(shown, testimony, random, budget);
            Judge judge = judge(lesson.criteria(), lesson.pairs(), share, budget);
            Lineup taught = chance.borneOut(new LineupSearch(judge, most(), random).run(0), judge.firstPlace());
            if (budget.isOver()
                    ? testimony.pairs().error(taught.keys) < testimony.pairs().error(rule.lineup.keys)
                    : !chance.isRule(rule.lineup, taught)) {
                return new Candidate(taught, judge);
            }
        }
        Candidate again = rule(rule.judge, chance, random, true);
        return again.worth() > rule.worth() ? again : rule;
    }

    /**
     * The surest trends, and the root's. An order of many values that was fitted to noise would look sure to the search,
     * so such an attribute must be beyond chance first.
     */
    private List<Trends.Trend> searched(List<Trends.Trend> fitted, Chance chance) {
        List<Trends.Trend> searched = new ArrayList<>();
        for (Trends.Trend trend : fitted) {
            Encoded encoded = trend.encoded();
            boolean doubtful = encoded.kind() == Encoded.Kind.NAMES
                    && encoded.size() > Encoded.FEW_VALUES
                    && chance.explains(trend);
            if (encoded.attribute() == pins.root() || (searched.size() < MOST_CRITERIA && !doubtful)) {
                searched.add(trend);
            }
        }
        return searched.isEmpty() ? fitted.subList(0, 1) : searched;
    }

    /** What the examples themselves show beyond chance. */
    private Candidate rule(Judge judge, Chance chance, RandomGenerator random, boolean thorough) {
        LineupSearch search =
                new LineupSearch(thorough ? judge : judge.on(judge.pairs().thinned(FIRST_LOOK)), most(), random);
        Lineup found = chance.proved(search.orCertain(search.run(thorough ? RESTARTS : 0)), judge.firstPlace());
        Judge sharp = judge.with(
                Sharpening.of(found, judge, chance.testimony().outcomes().domain()));
        return new Candidate(found.over(sharp.criteria()), sharp);
    }

    private Judge judge(List<Criterion> criteria, Contests pairs, double share, Budget budget) {
        int root = criteria.stream().map(Criterion::attribute).toList().indexOf(pins.root());
        return new Judge(criteria, pairs, Prices.of(share), root, budget);
    }
}
