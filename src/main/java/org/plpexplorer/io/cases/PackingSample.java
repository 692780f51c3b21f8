package org.plpexplorer.io.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.Subsets;

/** A made-up case base: what to pack for a trip. Simple rules give each trip its ideal bag, which no method sees. */
public final class PackingSample {
    private static final int TRIPS = 150;
    private static final Simulation TRAVELLER = new Simulation(12, 20, 1);
    private static final List<String> PURPOSES = List.of("business", "beach", "hiking", "city");
    private static final List<Feature> FEATURES = List.of(
            new Feature("Purpose", PURPOSES),
            Feature.numeric("Temperature"),
            Feature.numeric("Nights"),
            Feature.nominal("Forecast", "dry", "rain"));
    private static final List<Item> ITEMS = List.of(
            new Item("warm coat", trip -> trip.celsius() < 11),
            new Item("umbrella", trip -> trip.rain() && !trip.is("hiking")),
            new Item("rain jacket", trip -> trip.rain() && trip.is("hiking")),
            new Item("swimsuit", trip -> trip.is("beach")),
            new Item("sunscreen", trip -> trip.celsius() > 20 && !trip.is("business")),
            new Item("boots", trip -> trip.is("hiking")),
            new Item("laptop", trip -> trip.is("business")),
            new Item("laundry bag", trip -> trip.nights() > 7));

    private record Trip(int purpose, int celsius, int nights, boolean rain) {
        boolean is(String name) {
            return PURPOSES.get(purpose).equals(name);
        }
    }

    private record Item(String name, Predicate<Trip> wanted) {}

    private PackingSample() {}

    public static CaseBase create() {
        Subsets bags = new Subsets(ITEMS.stream().map(Item::name).toList(), Distance.HAMMING);
        SplittableRandom random = new SplittableRandom(TRAVELLER.seed());
        List<Case> cases = new ArrayList<>();
        List<Solution> ideals = new ArrayList<>();
        while (cases.size() < TRIPS) {
            int purpose = random.nextInt(PURPOSES.size());
            int coldest = PURPOSES.get(purpose).equals("beach") ? 21 : -2;
            Trip trip = new Trip(purpose, random.nextInt(coldest, 34), random.nextInt(1, 15), random.nextInt(5) < 2);
            Solution ideal = bags.of(IntStream.range(0, ITEMS.size())
                    .filter(i -> ITEMS.get(i).wanted().test(trip))
                    .toArray());
            List<Preference> preferences = new ArrayList<>();
            while (preferences.size() < TRAVELLER.preferences()) {
                TRAVELLER
                        .judge(bags, ideal, near(bags, ideal, random), near(bags, ideal, random), random)
                        .ifPresent(preferences::add);
            }
            Problem problem = new Problem(
                    "Trip " + (cases.size() + 1), purpose, trip.celsius(), trip.nights(), trip.rain() ? 1 : 0);
            cases.add(Case.of(problem, preferences));
            ideals.add(ideal);
        }
        return new CaseBase(
                "What to pack (generated)",
                FEATURES,
                bags,
                cases,
                Optional.of(new CaseBase.Simulated(TRAVELLER, ideals)));
    }

    /** A bag that someone might really have packed: the ideal with up to three mistakes. */
    private static Solution near(Subsets bags, Solution ideal, RandomGenerator random) {
        Solution bag = ideal;
        for (int mistakes = random.nextInt(4); mistakes > 0; mistakes--) {
            bag = bags.move(bag, random.nextInt(bags.moves()));
        }
        return bag;
    }
}
