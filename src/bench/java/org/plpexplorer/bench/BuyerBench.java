package org.plpexplorer.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.interview.Buyer;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.task.Progress;

/**
 * How many questions simulated buyers are asked until the ranking's first three are among their own first five and hold
 * their best. Arguments: the buyers for each line, the first seed, and a pattern for the lines wanted.
 */
public final class BuyerBench {
    private static final int MOST_QUESTIONS = 50;

    private BuyerBench() {}

    /** The interview ends when it says that the first three are settled or that it sees a trade-off, and the rest is as it was then. */
    private record Result(
            int right, int ended, boolean rightThen, boolean idle, boolean tradeOff, List<Double> millis) {}

    public static void main(String[] args) {
        int buyers = args.length > 0 ? Integer.parseInt(args[0]) : 100;
        long seed = args.length > 1 ? Long.parseLong(args[1]) : 70_000;
        for (String kind : List.of("rule", "random", "additive")) {
            for (boolean naming : new boolean[] {true, false}) {
                for (int rows : new int[] {40, 400}) {
                    String name = "%s %s %d".formatted(kind, naming ? "named" : "plain", rows);
                    if (args.length < 3 || name.matches(args[2])) {
                        print(
                                name,
                                LongStream.range(seed, seed + buyers)
                                        .mapToObj(each -> simulate(kind, naming, rows, new SplittableRandom(each)))
                                        .toList());
                    }
                }
            }
        }
    }

    private static Result simulate(String kind, boolean naming, int rows, RandomGenerator random) {
        Dataset dataset = Buyer.listings(rows, random);
        Buyer buyer = kind.equals("additive") ? Buyer.additive(dataset, random) : Buyer.byRule(dataset, random);

        List<Double> millis = new ArrayList<>();
        int right = MOST_QUESTIONS + 1;
        Result end = null;
        boolean tradeOff = false;
        for (int asked = 0; asked <= MOST_QUESTIONS && (end == null || right > asked); asked++) {
            long start = System.nanoTime();
            Interview interview = Interview.of(dataset, Progress.NONE);
            millis.add((System.nanoTime() - start) / 1e6);
            boolean liked = buyer.likesShortlistOf(interview.tree());
            right = liked ? Math.min(right, asked) : right;
            tradeOff |= interview.tradeOff().isPresent();
            if (end == null
                    && (interview.settled() || tradeOff || interview.question().isEmpty() || asked == MOST_QUESTIONS)) {
                Recipe points = interview.recipeFor(Settings.DEFAULT.asForest(Settings.Ensemble.ADDITIVE, 0));
                boolean likedThen = tradeOff
                        ? buyer.likesShortlistOf(
                                Trained.learn(dataset, points, Progress.NONE).model())
                        : liked;
                end = new Result(
                        right, asked, likedThen, buyer.findsIdleAttributeIn(interview.tree()), tradeOff, millis);
            }
            if (interview.question().isEmpty()) {
                break;
            }
            int[] pair = random.ints(0, rows).distinct().limit(2).toArray();
            Prompt question = kind.equals("random")
                    ? new Prompt(
                            dataset.outcomes().get(pair[0]), dataset.outcomes().get(pair[1]))
                    : interview.question().get();
            dataset = dataset.judged(dataset.domain(), buyer.answer(question, naming, random));
        }

        return new Result(right, end.ended(), end.rightThen(), end.idle(), end.tradeOff(), millis);
    }

    private static void print(String name, List<Result> results) {
        double[] millis = results.stream()
                .flatMap(result -> result.millis().stream())
                .mapToDouble(each -> each)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.US,
                "%-18s right after %.1f; settled after %.1f, then %d right, %d idle attribute, %d trade-off of %d; ms: median %.0f, 99%% %.0f%n",
                name,
                Stopwatch.median(results.stream().mapToDouble(Result::right).toArray()),
                Stopwatch.median(results.stream().mapToDouble(Result::ended).toArray()),
                results.stream().filter(Result::rightThen).count(),
                results.stream().filter(Result::idle).count(),
                results.stream().filter(Result::tradeOff).count(),
                results.size(),
                Stopwatch.median(millis),
                millis[(int) (0.99 * millis.length)]);
    }
}
