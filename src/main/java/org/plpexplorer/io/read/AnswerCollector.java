package org.plpexplorer.io.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;

/** Collects pairs, for everybody together and for each person. */
final class AnswerCollector {
    private final Own all = new Own("");
    private final Map<String, Own> people = new LinkedHashMap<>();

    private record Own(String name, Pairs.Builder strict, Pairs.Builder equivalent) {
        Own(String name) {
            this(name, new Pairs.Builder(), new Pairs.Builder());
        }
    }

    void add(@Nullable String person, int first, int second, double weight, boolean tie) {
        (tie ? all.equivalent : all.strict).add(first, second, weight);
        if (person != null) {
            Own own = people.computeIfAbsent(Words.key(person), key -> new Own(Assembly.personName(person)));
            (tie ? own.equivalent : own.strict).add(first, second, weight);
        }
    }

    Preferences.Answers finish(Outcomes outcomes) {
        List<Person> several = people.size() < 2
                ? List.of()
                : people.values().stream()
                        .map(own -> new Person(
                                own.name,
                                new Examples(outcomes, Ratings.NONE, own.strict.build(), own.equivalent.build())))
                        .toList();
        return new Preferences.Answers(all.strict.build(), all.equivalent.build(), several);
    }
}
