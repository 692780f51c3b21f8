package org.plpexplorer.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.data.Source;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.interview.SimulatedPerson;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.TreeClass;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * How many questions simulated people are asked until the tree agrees with theirs on 95% of all pairs, and how long a
 * question takes. Arguments: the people of each class, and the first seed. With no people it only times.
 */
public final class InterviewBench {
    private static final double TARGET = 0.95;
    private static final int MOST_QUESTIONS = 120;

    private InterviewBench() {}

    /** The questions that were needed, and when the interview said that it knew enough, with the agreement then. */
    private record Result(int chosen, int stopped, double agreement) {}

    public static void main(String[] args) {
        int people = args.length > 0 ? Integer.parseInt(args[0]) : 30;
        long seed = args.length > 1 ? Long.parseLong(args[1]) : 1_000;
        if (people == 0) {
            time("6 attributes, composed", 6, 0);
            time("200 attributes, composed", 200, 0);
            time("200 attributes, 1,000 rows", 200, 1_000);
            time("12 attributes, 1,000,000 rows", 12, 1_000_000);
            return;
        }
        List<Result> all = new ArrayList<>();
        for (TreeClass.Kind kind : List.of(TreeClass.Kind.UIUP, TreeClass.Kind.UICP, TreeClass.Kind.CICP)) {
            List<Result> results = LongStream.range(seed, seed + people)
                    .mapToObj(each -> simulate(
                            kind, new SplittableRandom(4 * each + kind.name().hashCode())))
                    .toList();
            print(kind.name(), results);
            all.addAll(results);
        }
        print("All", all);
    }

    private static Result simulate(TreeClass.Kind kind, RandomGenerator random) {
        SimulatedPerson person = SimulatedPerson.random(kind, random);

        int chosen = MOST_QUESTIONS;
        int stopped = MOST_QUESTIONS;
        double agreementThen = 0;
        Dataset dataset = Dataset.empty("Cars", SimulatedPerson.CARS);
        for (int asked = 0; asked < Math.max(chosen, stopped); asked++) {
            Interview interview = Interview.of(dataset, Progress.NONE);
            double agreement = person.agreement(interview.tree());
            chosen = agreement >= TARGET ? Math.min(chosen, asked) : chosen;
            if (interview.enough() && asked < stopped) {
                stopped = asked;
                agreementThen = agreement;
            }
            if (interview.question().isEmpty()) {
                break;
            }
            dataset = person.answer(dataset, interview.question().get());
        }
        return new Result(chosen, stopped, agreementThen);
    }

    private static void print(String name, List<Result> results) {
        double chosen = median(results, Result::chosen);

        System.out.printf(
                Locale.US,
                "%-5s interview %.1f;  \"enough\" after %.1f at %s, %d of %d on target%n",
                name,
                chosen,
                median(results, Result::stopped),
                Words.percent(median(results, Result::agreement)),
                results.stream().filter(result -> result.agreement() >= TARGET).count(),
                results.size());
    }

    private static <T> double median(List<T> items, ToDoubleFunction<T> figure) {
        return Stopwatch.median(items.stream().mapToDouble(figure).toArray());
    }

    /** The time of each of 60 questions, for a person with a chain of six attributes. */
    private static void time(String name, int attributes, int rows) {
        RandomGenerator random = new SplittableRandom(1);
        Domain domain = SimulatedPerson.domain(
                IntStream.range(0, attributes).map(a -> a % 6 < 3 ? 4 : 3).toArray());
        SimulatedPerson person = new SimulatedPerson(Tree.chain(
                domain,
                Arrays.stream(Shuffle.permutation(attributes, random))
                        .limit(6)
                        .mapToObj(a -> Fixtures.preference(a, Fixtures.order(random, domain, a)))
                        .toList()));
        Dataset dataset =
                new Dataset(name, Source.NONE, Examples.listed(Fixtures.outcomes(random, domain, rows), Pairs.NONE));

        List<Double> millis = new ArrayList<>();
        while (millis.size() < 60) {
            long start = System.nanoTime();
            Interview interview = Interview.of(dataset, Progress.NONE);
            millis.add((System.nanoTime() - start) / 1e6);
            if (interview.question().isEmpty()) {
                break;
            }
            dataset = person.answer(dataset, interview.question().get());
        }
        System.out.printf(
                Locale.US,
                "%-30s median %.0f ms, slowest %.0f ms%n",
                name,
                median(millis, each -> each),
                Collections.max(millis));
    }
}
