package org.plpexplorer.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.Rankings;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.io.csv.CsvText;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;

/** Writes the generated files of sample-data/cases. */
public final class CaseSamples {
    private static final Path FOLDER = Path.of("sample-data", "cases");

    private CaseSamples() {}

    public static void main(String[] arguments) {
        CaseBase trips = PackingSample.create();
        writeProblems("trips.csv", "Trip", trips);
        writePairs("trip-pairs.csv", "Trip", trips, trips.space()::describe);
        writeProblems("commutes.csv", "Commute", commutes());
        buyers();
    }

    /** Ways to work, ranked by minutes plus a penalty for rain and some noise. */
    private static CaseBase commutes() {
        Rankings ways = new Rankings(List.of("walk", "bike", "bus", "car"), Distance.KENDALL);
        SplittableRandom random = new SplittableRandom(1);
        List<Case> cases = new ArrayList<>();
        for (int i = 1; i <= 80; i++) {
            double km = random.nextInt(1, 30) / 2.0;
            int rain = random.nextInt(2);
            int rush = random.nextInt(2);
            double[] cost = DoubleStream.of(
                            12 * km + 15 * rain, 8 + 3.5 * km + 30 * rain, 18 + 2.5 * km, 15 + (1.5 + 3 * rush) * km)
                    .map(minutes -> minutes + 2 * random.nextGaussian())
                    .toArray();
            int[] places = Arrays.stream(cost)
                    .mapToInt(own -> (int)
                            Arrays.stream(cost).filter(other -> other < own).count())
                    .toArray();
            cases.add(Case.solved(new Problem("Commute " + i, km, rain, rush), ways.solution(Outcome.of(places))));
        }
        return new CaseBase(
                "Commutes",
                List.of(
                        Feature.numeric("Kilometres"),
                        Feature.nominal("Weather", "dry", "rain"),
                        Feature.nominal("Traffic", "light", "heavy")),
                ways,
                cases);
    }

    /** Children decide the body, the place the drive, and income the price. */
    private static void buyers() {
        Domain domain = Domain.of(
                Attribute.of("Body", "compact", "estate", "van"),
                Attribute.of("Drive", "electric", "petrol"),
                Attribute.of("Price", "low", "high"));
        Outcomes all = Outcomes.all(domain);
        Catalogue cars = new Catalogue(
                domain,
                IntStream.range(0, all.size())
                        .mapToObj(i -> new Catalogue.Entry("Car " + (char) ('A' + i), all.get(i)))
                        .toList());
        CsvText.write(
                FOLDER.resolve("cars.csv"),
                Stream.concat(
                        Stream.of(row("Name", domain.names().stream())),
                        cars.entries().stream()
                                .map(car -> row(
                                        car.name(),
                                        IntStream.range(0, domain.size())
                                                .mapToObj(a -> domain.get(a)
                                                        .label(car.values().get(a)))))));
        SplittableRandom random = new SplittableRandom(2);
        List<Case> cases = new ArrayList<>();
        for (int i = 1; i <= 80; i++) {
            int children = random.nextInt(5);
            int place = random.nextInt(2);
            int income = 1_000 * random.nextInt(25, 100);
            cases.add(Case.solved(
                    new Problem("Buyer " + i, children, place, income),
                    cars.solution(Outcome.of((children + 1) / 2, place, income > 60_000 ? 1 : 0))));
        }
        List<Feature> features = List.of(
                Feature.numeric("Children"), Feature.nominal("Home", "town", "country"), Feature.numeric("Income"));
        CaseBase buyers = new Simulation(10, 8, 2).applyTo(new CaseBase("Buyers", features, cars, cases));
        writeProblems("buyers.csv", "Buyer", buyers);
        writePairs(
                "buyer-pairs.csv",
                "Buyer",
                buyers,
                car -> cars.entries().get(cars.all().indexOf(car)).name());
    }

    private static void writeProblems(String file, String heading, CaseBase base) {
        List<Feature> features = base.features();
        Stream<String> last = base.cases().get(0).known().map(known -> "Ranking").stream();
        CsvText.write(
                FOLDER.resolve(file),
                Stream.concat(
                        Stream.of(row(heading, Stream.concat(features.stream().map(Feature::name), last))),
                        base.cases().stream()
                                .map(c -> row(
                                        c.problem().name(),
                                        Stream.concat(
                                                IntStream.range(0, features.size())
                                                        .mapToObj(f -> features.get(f)
                                                                .describe(c.problem()
                                                                        .get(f))),
                                                c.known().map(base.space()::describe).stream())))));
    }

    private static void writePairs(String file, String heading, CaseBase base, Function<Solution, String> words) {
        CsvText.write(
                FOLDER.resolve(file),
                Stream.concat(
                        Stream.of(List.of(heading, "Better", "Worse")),
                        base.cases().stream()
                                .flatMap(c -> c.preferences().stream()
                                        .map(p -> List.of(
                                                c.problem().name(),
                                                words.apply(p.better()),
                                                words.apply(p.worse()))))));
    }

    private static List<String> row(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }
}
