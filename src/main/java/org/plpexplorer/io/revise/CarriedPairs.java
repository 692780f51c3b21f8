package org.plpexplorer.io.revise;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.RowMap;

/** The examples that a dataset has from a file of pairs or ballots. They follow their rows, and go with them. */
record CarriedPairs(Dataset old, RowMap rows) implements Preferences {
    static Optional<CarriedPairs> of(Dataset old, RowMap rows) {
        Examples given = old.given();
        boolean any = given.strict().size() + given.equivalent().size() > 0
                || peopleOf(old).findAny().isPresent();
        return any && !old.source().roles().contains(Role.CHOSEN)
                ? Optional.of(new CarriedPairs(old, rows))
                : Optional.empty();
    }

    /** People whose ratings are in the table are read from it again. */
    private static Stream<Person> peopleOf(Dataset old) {
        boolean inTable = old.source().roles().containsAll(List.of(Role.PERSON, Role.LABEL));
        return old.people().stream()
                .filter(person -> !inTable
                        || !person.examples()
                                .ratings()
                                .sharesLevelsWith(old.given().ratings()));
    }

    @Override
    public String file() {
        return "the project";
    }

    @Override
    public List<String> references() {
        return List.of();
    }

    @Override
    public Answers join(Draft table, Outcomes outcomes, Consumer<Note> notes) {
        List<Person> people = peopleOf(old)
                .map(person -> new Person(person.name(), moved(person.examples(), outcomes)))
                .toList();
        return new Answers(moved(old.given().strict()), moved(old.given().equivalent()), people);
    }

    /** How many pairs are about a row that is gone. */
    double lost() {
        return Stream.of(old.given().strict(), old.given().equivalent())
                .mapToDouble(pairs -> pairs.weight() - moved(pairs).weight())
                .sum();
    }

    private Examples moved(Examples own, Outcomes outcomes) {
        Ratings kept = own.ratings().filter(row -> rows.now(row) != RowMap.NONE);
        int[] levels = new int[kept.hasLevels() ? rows.size() : 0];
        Arrays.setAll(levels, row -> rows.was(row) == RowMap.NONE ? Ratings.UNRATED : kept.level(rows.was(row)));
        return new Examples(
                outcomes,
                new Ratings(kept.rows().map(rows::now).toArray(), kept.starts().toArray(), levels),
                moved(own.strict()),
                moved(own.equivalent()));
    }

    private Pairs moved(Pairs pairs) {
        Pairs.Builder kept = new Pairs.Builder(pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            int first = rows.now(pairs.first(i));
            int second = rows.now(pairs.second(i));
            if (first != RowMap.NONE && second != RowMap.NONE) {
                kept.add(first, second, pairs.weight(i));
            }
        }
        return kept.build();
    }
}
