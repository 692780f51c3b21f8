package org.plpexplorer.cases.space;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** Named outcomes of a domain, such as the cars on sale. Entries with the same values are one solution. */
public final class Catalogue implements SolutionSpace {
    private static final int MAX_ENTRIES = 5_000;

    private final Combinations combinations;
    private final List<Entry> entries;
    private final Map<String, Solution> byName = new HashMap<>();
    private final Map<Solution, String> names = new LinkedHashMap<>();
    private final List<Solution> all;

    public record Entry(String name, Outcome values) {}

    public Catalogue(Domain domain, List<Entry> entries) {
        if (entries.size() < 2 || entries.size() > MAX_ENTRIES) {
            throw new BadInputException("The list has %s; it needs between 2 and %s."
                    .formatted(Words.count(entries.size(), "solution"), Words.number(MAX_ENTRIES)));
        }
        this.combinations = new Combinations(domain);
        this.entries = List.copyOf(entries);
        for (Entry entry : entries) {
            Solution solution = combinations.solution(entry.values());
            if (byName.put(Words.key(entry.name()), solution) != null) {
                throw new BadInputException("Two solutions are called \"%s\". Rename one.".formatted(entry.name()));
            }
            names.merge(solution, entry.name(), (first, second) -> first + " or " + second);
        }
        all = List.copyOf(names.keySet());
        all.forEach(solution -> byName.putIfAbsent(Words.key(describe(solution)), solution));
    }

    public List<Entry> entries() {
        return entries;
    }

    @Override
    public Domain domain() {
        return combinations.domain();
    }

    @Override
    public Distance measure() {
        return combinations.measure();
    }

    @Override
    public double size() {
        return all.size();
    }

    @Override
    public int traits() {
        return combinations.traits();
    }

    @Override
    public Solution solution(Outcome values) {
        Solution solution = combinations.solution(values);
        if (!names.containsKey(solution)) {
            throw new BadInputException("No listed solution has " + combinations.describe(solution) + ".");
        }
        return solution;
    }

    @Override
    public List<Solution> all() {
        return all;
    }

    @Override
    public Solution random(RandomGenerator random) {
        return all.get(random.nextInt(all.size()));
    }

    @Override
    public int moves() {
        return all.size();
    }

    @Override
    public Solution move(Solution from, int move) {
        return all.get(move);
    }

    @Override
    public double distance(double shared, double first, double second) {
        return combinations.distance(shared, first, second);
    }

    @Override
    public DistanceCounts spread(Solution centre) {
        DistanceCounts spread = new DistanceCounts();
        all.forEach(solution -> spread.add(distance(centre, solution), 1));
        return spread;
    }

    @Override
    public String describe(Solution solution) {
        String name = names.getOrDefault(solution, "");
        return name.equals(solution.values().describe(domain()))
                ? name
                : name + " (" + combinations.describe(solution) + ")";
    }

    @Override
    public Solution parse(String words) {
        Solution named = byName.get(Words.key(words));
        if (named == null && !words.contains("=")) {
            throw new BadInputException("There is no solution \"%s\". The solutions are %s."
                    .formatted(
                            words, Words.list(entries.stream().map(Entry::name).toList())));
        }
        return named != null ? named : solution(combinations.parse(words).values());
    }

    @Override
    public String words() {
        return Words.count(entries.size(), "listed outcome");
    }
}
