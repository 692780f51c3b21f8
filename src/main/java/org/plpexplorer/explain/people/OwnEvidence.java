package org.plpexplorer.explain.people;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.PairSampler;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;

/** Matches the people of a model with their answers in a dataset, by their ids. */
public final class OwnEvidence {
    private static final int MOST_PAIRS = 500;

    private OwnEvidence() {}

    /** For each of a crowd's people, their answers if the dataset has them. */
    public static List<Optional<Person>> ofAll(Crowd crowd, Dataset dataset) {
        Map<String, Person> byKey = new HashMap<>();
        dataset.people().forEach(person -> byKey.putIfAbsent(Words.key(person.name()), person));
        return crowd.names().stream()
                .map(name -> Optional.ofNullable(byKey.get(Words.key(name))))
                .toList();
    }

    /** A dataset with only one person's answers, and with none if it does not have that person. */
    public static Dataset of(String name, Dataset dataset) {
        String key = Words.key(name);
        Examples own = dataset.people().stream()
                .filter(person -> Words.key(person.name()).equals(key))
                .findFirst()
                .map(Person::examples)
                .orElseGet(() -> Examples.listed(dataset.outcomes(), Pairs.NONE));
        return new Dataset(dataset.name(), dataset.source(), own);
    }

    /** The answers of several people as one set of examples. Of many ratings a sample of pairs stands for each person. */
    public static Examples together(List<Person> people, Outcomes outcomes) {
        Pairs.Builder pairs = new Pairs.Builder();
        people.forEach(person -> few(person.examples()).forEachStrict(pairs::add));
        return Examples.listed(outcomes, pairs.build());
    }

    /** A person's examples, or a sample of them if their ratings imply too many pairs to list. */
    static Examples few(Examples own) {
        return own.tasks().isEmpty() && own.strictPairs() > MOST_PAIRS
                ? new PairSampler(own).draw(MOST_PAIRS, new SplittableRandom(1))
                : own;
    }
}
