package org.plpexplorer.data;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One person's answers in random order. An answer is a task, a rated row, or a pair however often it was asked, so that
 * nothing that is held out has been seen. Ties between listed pairs are left out.
 */
public final class OwnAnswers {
    private final Person person;
    private final Map<Long, Integer> places = new HashMap<>();

    private OwnAnswers(Person person) {
        this.person = person;
    }

    public static OwnAnswers shuffled(Person person, RandomGenerator random) {
        OwnAnswers answers = new OwnAnswers(person);
        long[] keys = keys(person.examples());
        int[] order = Shuffle.permutation(keys.length, random);
        IntStream.range(0, keys.length).forEach(i -> answers.places.put(keys[i], order[i]));
        return answers;
    }

    /** How many answers somebody gave. */
    public static int count(Person person) {
        return keys(person.examples()).length;
    }

    private static long[] keys(Examples own) {
        return own.tasks().isEmpty()
                ? LongStream.concat(
                                own.ratings().rows().mapToLong(row -> key(row, row)),
                                IntStream.range(0, own.strict().size()).mapToLong(pair -> key(own.strict(), pair)))
                        .distinct()
                        .toArray()
                : LongStream.range(0, own.tasks().size()).toArray();
    }

    private static long key(Pairs pairs, int pair) {
        return key(pairs.first(pair), pairs.second(pair));
    }

    private static long key(int row, int other) {
        return (long) Math.min(row, other) << Integer.SIZE | Math.max(row, other);
    }

    /** The person with only the answers whose place, from 0, passes a test. */
    public Person at(IntPredicate place) {
        Examples own = person.examples();
        LongPredicate kept = key -> place.test(places.getOrDefault(key, 0));
        return new Person(
                person.name(),
                own.tasks().isEmpty()
                        ? new Examples(
                                own.outcomes(),
                                own.ratings().filter(row -> kept.test(key(row, row))),
                                own.strict().filter(pair -> kept.test(key(own.strict(), pair))),
                                Pairs.NONE)
                        : Examples.chosen(own.outcomes(), own.tasks().filter(kept::test)));
    }
}
