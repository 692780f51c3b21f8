package org.plpexplorer.learn.people;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Tasks;

/**
 * One person's answers in one form, whatever form they came in: sets of rows, of each of which the first was chosen.
 * A pair is a set of two. A rated row was chosen from itself and the rows rated lower.
 */
record ChoiceSets(int[][] sets) {
    /** A sample of so many rivals stands for more, which leaves a logit model's scores as they are. */
    static final int MOST_RIVALS = 31;

    /** More answers of one person would cost time and change little. */
    private static final int MOST_SETS = 300;

    static ChoiceSets of(Examples own, RandomGenerator random) {
        List<Supplier<int[]>> sets = new ArrayList<>();
        Tasks tasks = own.tasks();
        Pairs pairs = tasks.isEmpty() ? own.strict() : Pairs.NONE;
        IntStream.range(0, tasks.size())
                .forEach(task -> sets.add(() -> {
                    int chosen = tasks.chosen(task);
                    int[] rivals = Arrays.stream(tasks.rowsOf(task))
                            .filter(row -> row != chosen)
                            .toArray();
                    return set(chosen, rivals, 0, rivals.length, random);
                }));
        IntStream.range(0, pairs.size())
                .forEach(pair -> sets.add(() -> new int[] {pairs.first(pair), pairs.second(pair)}));
        int[] rated = own.ratings().rows().toArray();
        own.ratings()
                .forEachRun((from, to, end) -> IntStream.range(from, to < end ? to : from)
                        .forEach(at -> sets.add(() -> set(rated[at], rated, to, end, random))));
        return new ChoiceSets(some(sets.size(), MOST_SETS, random)
                .mapToObj(set -> sets.get(set).get())
                .toArray(int[][]::new));
    }

    private static int[] set(int chosen, int[] rows, int from, int to, RandomGenerator random) {
        return IntStream.concat(
                        IntStream.of(chosen),
                        some(to - from, MOST_RIVALS, random).map(i -> rows[from + i]))
                .toArray();
    }

    /** All numbers below a size, or so many of them by chance, rising. */
    static IntStream some(int size, int most, RandomGenerator random) {
        return size <= most
                ? IntStream.range(0, size)
                : random.ints(0, size).distinct().limit(most).sorted();
    }

    int size() {
        return sets.length;
    }

    int rivals() {
        return Arrays.stream(sets).mapToInt(set -> set.length - 1).sum();
    }

    /** The log-likelihood of choosing blindly. */
    double byChance() {
        return -Arrays.stream(sets).mapToDouble(set -> Math.log(set.length)).sum();
    }
}
