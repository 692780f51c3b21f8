package org.plpexplorer.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Combinations;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Rankings;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;

/** Small spaces of every kind, and random experience in them. */
public final class Spaces {
    public static final Domain CARS = Domain.of(
            Attribute.of("Body", "sedan", "van", "sport"),
            Attribute.of("Fuel", "petrol", "hybrid"),
            Attribute.of("Price", "low", "mid", "high"));

    private Spaces() {}

    public static List<String> items(int count) {
        return IntStream.range(0, count).mapToObj(i -> "item " + i).toList();
    }

    public static List<Named<SolutionSpace>> small() {
        Outcomes cars = Outcomes.all(CARS);
        return Stream.<SolutionSpace>of(
                        new Subsets(items(5), Distance.HAMMING),
                        new Subsets(items(5), Distance.F),
                        new Subsets(items(5), Distance.JACCARD),
                        new Rankings(items(4), Distance.KENDALL),
                        new Rankings(items(4), Distance.FOOTRULE),
                        new Combinations(CARS),
                        new Catalogue(
                                CARS,
                                IntStream.of(0, 2, 4, 7, 9, 11, 12, 17)
                                        .mapToObj(i -> new Catalogue.Entry("Car " + i, cars.get(i)))
                                        .toList()))
                .map(space -> Named.of(space.words() + ", " + space.measure().words(), space))
                .toList();
    }

    /** The textbook definitions, from the solutions' values alone. */
    public static double distance(SolutionSpace space, Solution first, Solution second) {
        Outcome a = first.values();
        Outcome b = second.values();
        int n = a.size();
        double differing =
                IntStream.range(0, n).filter(i -> a.get(i) != b.get(i)).count();
        double common = IntStream.range(0, n)
                .filter(i -> a.get(i) == 1 && b.get(i) == 1)
                .count();
        return switch (space.measure()) {
            case HAMMING -> differing / n;
            case F -> differing == 0 ? 0 : 1 - 2 * common / (2 * common + differing);
            case JACCARD -> differing == 0 ? 0 : differing / (common + differing);
            case KENDALL ->
                IntStream.range(0, n * n)
                                .filter(p -> a.get(p / n) < a.get(p % n) && b.get(p / n) > b.get(p % n))
                                .count()
                        / (n * (n - 1) / 2.0);
            case FOOTRULE ->
                IntStream.range(0, n).map(i -> Math.abs(a.get(i) - b.get(i))).sum() / Math.floor(n * n / 2.0);
        };
    }

    /** Solved problems whose first feature says which of four solutions is theirs. The other features are noise. */
    public static CaseBase clusters(SolutionSpace space, int cases, int features, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Solution> ideals =
                Stream.generate(() -> space.random(random)).distinct().limit(4).toList();
        List<Case> solved = new ArrayList<>();
        for (int i = 0; i < cases; i++) {
            double[] values = random.doubles(features).toArray();
            int cluster = random.nextInt(4);
            values[0] = cluster + values[0] / 4;
            solved.add(Case.solved(new Problem("Case " + i, values), ideals.get(cluster)));
        }
        return new CaseBase(
                "Clusters", items(features).stream().map(Feature::numeric).toList(), space, solved);
    }
}
