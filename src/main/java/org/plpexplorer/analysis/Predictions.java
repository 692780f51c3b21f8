package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Tally;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Offer;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Taste;
import org.plpexplorer.task.Progress;

/** Counts the first choices and pairs that are predicted, person by person, which is what their margins need. */
public final class Predictions {
    /** Of a person with more pairs than this, an even sample is put to the model. */
    private static final int MOST_PAIRS = 5_000;

    /** Chances that differ by less are equal but for rounding. */
    private static final double TIE = 1e-12;

    private final Map<String, Counts> byPerson = new LinkedHashMap<>();

    /** The ways in which a crowd predicts. */
    enum Way {
        WHOLE,
        CHAINS,
        POOLED;

        double[] chances(Crowd crowd, Offer offer, Optional<Taste> person) {
            Function<Taste, double[]> own = this == WHOLE ? offer::chances : offer::byChains;
            return this == POOLED
                    ? offer.byScores(crowd.pooled())
                    : person.map(own).orElseGet(() -> offer.ofStranger(own));
        }
    }

    private record Counts(Tally first, Tally pairs) {
        Counts plus(Counts other) {
            return new Counts(first.plus(other.first), pairs.plus(other.pairs));
        }
    }

    /**
     * How a model does on a dataset that it reads. In a model of people each known person is predicted by their own
     * model, and anybody else by the crowd.
     */
    public static Hits of(Model model, Dataset dataset, Progress progress) {
        Examples given = dataset.given();
        Predictions counted = new Predictions();
        Optional<Crowd> crowd = predicting(model, dataset);
        if (crowd.isPresent()) {
            return counted.add(
                            crowd.get(),
                            Way.WHOLE,
                            dataset.people().isEmpty() ? eachTask(given.tasks(), given.outcomes()) : dataset.people(),
                            progress)
                    .hits();
        }
        Hits ofTasks = counted.add(model, given, progress).hits();
        Estimate pairs = Accuracy.estimate(model, dataset, progress);
        return new Hits(
                ofTasks.first(),
                ofTasks.first().isMeasured()
                        ? new Estimate(pairs.tally(), ofTasks.pairs().margin())
                        : pairs);
    }

    /** The tally of the pairs alone, with no margin. */
    public static Tally tally(Model model, Dataset dataset, Progress progress) {
        return predicting(model, dataset).isPresent()
                ? of(model, dataset, progress).pairs().tally()
                : Accuracy.of(model, dataset.examples(), progress);
    }

    /** A model's crowd, if the data has people or tasks for it. On any other data the people's trees vote. */
    public static Optional<Crowd> predicting(Model model, Dataset dataset) {
        return model.asCrowd()
                .filter(any ->
                        !dataset.people().isEmpty() || !dataset.given().tasks().isEmpty());
    }

    private static List<Person> eachTask(Tasks tasks, Outcomes outcomes) {
        return IntStream.range(0, tasks.size())
                .mapToObj(task -> new Person(nameless(task), Examples.chosen(outcomes, tasks.select(new int[] {task}))))
                .toList();
    }

    /** Where people are not told apart, each task stands for itself, under a name that nobody has. */
    private static String nameless(int task) {
        return "\0" + task;
    }

    /** Counts the tasks of some examples by one model for everybody, which chooses the first of its ranking. */
    Predictions add(Model model, Examples examples, Progress progress) {
        Tasks tasks = examples.tasks();
        int[] tiers = tasks.isEmpty()
                ? new int[0]
                : model.tiers(examples.outcomes().select(tasks.rows().toArray()), progress);
        for (int task = 0; task < tasks.size(); task++) {
            int[] rows = tasks.rowsOf(task);
            double[] merits = Arrays.stream(tiers, tasks.start(task), tasks.start(task + 1))
                    .mapToDouble(tier -> -tier)
                    .toArray();
            int chosen = placeOf(tasks.chosen(task), rows);
            Tally pairs = IntStream.range(0, rows.length)
                    .filter(i -> i != chosen)
                    .mapToObj(i -> pair(merits[chosen] - merits[i], 1))
                    .reduce(Tally.ZERO, Tally::plus);
            int person = tasks.person(task);
            byPerson.merge(
                    person == Tasks.NOBODY ? nameless(tasks.chosen(task)) : String.valueOf(person),
                    new Counts(first(merits, chosen), pairs),
                    Counts::plus);
        }
        return this;
    }

    /** Counts some people's answers by a crowd. */
    Predictions add(Crowd crowd, Way way, List<Person> people, Progress progress) {
        Function<String, Optional<Taste>> finder = crowd.finder();
        List<Counts> counts = people.parallelStream()
                .map(person -> {
                    progress.check();
                    Optional<Taste> taste = finder.apply(person.name());
                    Examples own = person.examples();
                    return count(own, rows -> way.chances(crowd, new Offer(crowd, own.outcomes(), rows), taste));
                })
                .toList();
        for (int i = 0; i < counts.size(); i++) {
            byPerson.merge(people.get(i).name(), counts.get(i), Counts::plus);
        }
        return this;
    }

    /** Each pair is put to the model by itself, also where it comes from a larger task. */
    private static Counts count(Examples own, Function<int[], double[]> chancesOf) {
        Tasks tasks = own.tasks();
        Tally first = Tally.ZERO;
        for (int task = 0; task < tasks.size(); task++) {
            int[] rows = tasks.rowsOf(task);
            first = first.plus(first(chancesOf.apply(rows), placeOf(tasks.chosen(task), rows)));
        }
        Pairs pairs = own.strictPairs() <= MOST_PAIRS
                ? own.listStrict()
                : new PairSampler(own).draw(MOST_PAIRS, Accuracy.sampling()).strict();
        double times = own.strictPairs() <= MOST_PAIRS ? 1 : own.strictCount() / pairs.weight();
        Tally decided = Tally.ZERO;
        for (int i = 0; i < pairs.size(); i++) {
            double[] chances = chancesOf.apply(new int[] {pairs.first(i), pairs.second(i)});
            decided = decided.plus(pair(chances[0] - chances[1], times * pairs.weight(i)));
        }
        return new Counts(first, decided);
    }

    private static int placeOf(int row, int[] rows) {
        return IntStream.range(0, rows.length)
                .filter(i -> rows[i] == row)
                .findFirst()
                .orElseThrow();
    }

    private static Tally first(double[] merits, int chosen) {
        double enough = Arrays.stream(merits).max().orElseThrow() - TIE;
        double hit = merits[chosen] < enough
                ? 0
                : 1.0 / Arrays.stream(merits).filter(merit -> merit >= enough).count();
        return new Tally(hit, 1 - hit, 0);
    }

    private static Tally pair(double lead, double weight) {
        return new Tally(lead > TIE ? weight : 0, lead < -TIE ? weight : 0, Math.abs(lead) <= TIE ? weight : 0);
    }

    Predictions plus(Predictions other) {
        Predictions both = new Predictions();
        both.byPerson.putAll(byPerson);
        other.byPerson.forEach((name, counts) -> both.byPerson.merge(name, counts, Counts::plus));
        return both;
    }

    Hits hits() {
        return new Hits(estimate(Counts::first), estimate(Counts::pairs));
    }

    private Estimate estimate(Function<Counts, Tally> part) {
        List<Tally> parts = byPerson.values().stream()
                .map(part)
                .filter(tally -> tally.total() > 0)
                .toList();
        return parts.isEmpty() ? Estimate.NONE : Estimate.ofIndependent(parts);
    }
}
