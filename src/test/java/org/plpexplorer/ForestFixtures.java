package org.plpexplorer;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Verdict;

/** Random forests, and the voting rules written out slowly from their definitions. */
public final class ForestFixtures {
    private ForestFixtures() {}

    /** A forest of trees of every form, with whole weights and scores, so that ties are common. */
    public static Forest forest(RandomGenerator random, Domain domain, int trees, Rule rule) {
        int heaviest = random.nextInt(1, 4);
        List<Forest.Member> members = Stream.generate(() -> Fixtures.tree(random, domain))
                .limit(trees)
                .map(tree -> {
                    int leaves = Arrays.stream(tree.tiers(Outcomes.all(domain)))
                                    .max()
                                    .orElseThrow()
                            + 1;
                    List<Double> scores = random.ints(leaves, -3, 4)
                            .mapToObj(score -> (double) score)
                            .sorted(Comparator.reverseOrder())
                            .toList();
                    return new Forest.Member(tree, random.nextInt(1, heaviest + 1), scores);
                })
                .toList();
        return new Forest(domain, members, rule);
    }

    public static Rule rule(RandomGenerator random) {
        return Rule.ALL.get(random.nextInt(Rule.ALL.size()));
    }

    public static List<Outcome> list(Outcomes outcomes) {
        return IntStream.range(0, outcomes.size()).mapToObj(outcomes::get).toList();
    }

    public static int sign(Verdict verdict) {
        return switch (verdict) {
            case BETTER -> 1;
            case WORSE -> -1;
            case EQUIVALENT -> 0;
        };
    }

    public static double margin(Forest forest, Outcome first, Outcome second) {
        return forest.members().stream()
                .mapToDouble(member -> member.weight() * sign(member.tree().verdict(first, second)))
                .sum();
    }

    /** A whole number that orders outcomes as the forest's ranking rule does. */
    public static double score(Forest forest, Outcome outcome) {
        Outcomes all = Outcomes.all(forest.domain());
        List<Outcome> listed = list(all);
        DoubleStream margins = listed.stream()
                .filter(rival -> !rival.equals(outcome))
                .mapToDouble(rival -> margin(forest, outcome, rival));
        ToIntFunction<Forest.Member> leaf = member -> member.tree().tiers(all)[listed.indexOf(outcome)];
        return switch (forest.rule().kind()) {
            case MAJORITY, BORDA -> margins.sum();
            case COPELAND -> margins.map(Math::signum).sum();
            case MAXIMIN -> margins.min().orElseThrow();
            case TOP ->
                forest.members().stream()
                        .filter(member ->
                                leaf.applyAsInt(member) < forest.rule().k())
                        .mapToDouble(Forest.Member::weight)
                        .sum();
            case SCORES ->
                forest.members().stream()
                        .mapToDouble(member -> member.weight() * member.scores().get(leaf.applyAsInt(member)))
                        .sum();
        };
    }

    /** The result of work whose parallel streams run on so many threads. */
    public static <T> T onThreads(int threads, Callable<T> work) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(work).join();
        } finally {
            pool.shutdown();
        }
    }

    /** The forest of the first so many trees. */
    public static Forest first(Forest forest, int trees) {
        return new Forest(forest.domain(), forest.members().subList(0, trees), forest.rule());
    }
}
