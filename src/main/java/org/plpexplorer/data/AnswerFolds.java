package org.plpexplorer.data;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cross-validation for people's answers: each answer, or each person, is held out once. */
public final class AnswerFolds {
    public static final int COUNT = 5;

    /** Everybody's answers to learn from, and the answers to test on of those who have some. */
    public record Fold(List<Person> train, List<Person> test) {}

    private AnswerFolds() {}

    /** Holds out a part of each person's answers. */
    public static List<Fold> ofAnswers(List<Person> people, RandomGenerator random) {
        List<OwnAnswers> dealt = people.stream()
                .map(person -> OwnAnswers.shuffled(person, random))
                .toList();
        // Each person begins at another fold, so that people with one answer are spread over all.
        int[] first = Shuffle.permutation(people.size(), random);
        return IntStream.range(0, COUNT)
                .mapToObj(fold -> new Fold(
                        IntStream.range(0, first.length)
                                .mapToObj(i -> dealt.get(i).at(place -> (first[i] + place) % COUNT != fold))
                                .toList(),
                        IntStream.range(0, first.length)
                                .mapToObj(i -> dealt.get(i).at(place -> (first[i] + place) % COUNT == fold))
                                .filter(Person::prefersAnything)
                                .toList()))
                .toList();
    }

    /** Holds out a part of the people, with all their answers. */
    public static List<Fold> ofPeople(List<Person> people, RandomGenerator random) {
        int[] places = Shuffle.permutation(people.size(), random);
        return IntStream.range(0, COUNT)
                .mapToObj(fold -> IntStream.range(0, places.length)
                        .boxed()
                        .collect(Collectors.partitioningBy(
                                i -> places[i] % COUNT == fold, Collectors.mapping(people::get, Collectors.toList()))))
                .map(sides -> new Fold(sides.getOrDefault(false, List.of()), sides.getOrDefault(true, List.of())))
                .toList();
    }
}
