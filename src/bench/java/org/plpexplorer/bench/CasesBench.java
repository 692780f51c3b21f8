package org.plpexplorer.bench;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.evaluation.CaseAgreement;
import org.plpexplorer.cases.evaluation.CaseCurve;
import org.plpexplorer.cases.evaluation.CaseLoss;
import org.plpexplorer.cases.infer.Method;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Neighbour;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.infer.SlidesMethod;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.LocalSearch;
import org.plpexplorer.cases.space.Rankings;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.data.Tally;
import org.plpexplorer.io.cases.ReferenceCases;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** The figures of case-based reasoning. Arguments: parts to run, among emotions, flags, medical, cars and speed. */
public final class CasesBench {
    private static final int SEEDS = 10;

    private CasesBench() {}

    public static void main(String[] arguments) {
        for (String part :
                arguments.length > 0 ? arguments : new String[] {"emotions", "flags", "medical", "cars", "speed"}) {
            System.out.println("== " + part);
            switch (part) {
                case "cars" -> cars();
                case "speed" -> speed();
                default -> multiLabel(part);
            }
        }
    }

    private static List<Simulation> settings(long seed) {
        return CaseCurve.SLIDES.preferences().stream()
                .flatMap(count -> CaseCurve.SLIDES.betas().stream().map(beta -> new Simulation(count, beta, seed)))
                .toList();
    }

    private static void multiLabel(String name) {
        CaseBase solved = ReferenceCases.multiLabel(name);
        int seeds = LocalSearch.exhaustive(solved.space()) ? SEEDS : 1;
        System.out.println(solved.summary());
        System.out.println("Leave-one-out 3-NN, labels wrong: " + ReferenceCases.leaveOneOutErrors(solved));
        Solution constant = SlidesMethod.median(
                solved.space(),
                solved.cases().stream()
                        .map(c -> new Neighbour(0, c, 0, 1, false))
                        .toList(),
                Progress.NONE);
        System.out.printf(
                Locale.US,
                "One answer for all: %.4f%n",
                solved.cases().stream()
                        .mapToDouble(
                                c -> solved.space().distance(constant, c.known().orElseThrow()))
                        .average()
                        .orElseThrow());
        System.out.println("Columns: 7/5 7/10 7/20 15/5 15/10 15/20 30/5 30/10 30/20, their mean, true labels");
        for (MethodChoice method : List.of(MethodChoice.TUNED, MethodChoice.SLIDES)) {
            double[] sums = new double[10];
            for (int seed = 1; seed <= seeds; seed++) {
                long runSeed = seed;
                double[] losses = new double[10];
                double seconds = Stopwatch.once(() -> {
                    for (int i = 0; i < 9; i++) {
                        losses[i] = CaseLoss.of(
                                        settings(runSeed).get(i).applyTo(solved), method, runSeed, Progress.NONE)
                                .method()
                                .mean();
                    }
                });
                losses[9] = CaseLoss.of(solved, method, seed, Progress.NONE)
                        .method()
                        .mean();
                Arrays.setAll(sums, i -> sums[i] + losses[i] / seeds);
                print(String.format(Locale.US, "%s, seed %d, %.1f s", method.words(), seed, seconds), losses);
            }
            print(method.words() + ", mean", sums);
        }
        if (name.equals("emotions")) {
            List<CaseCurve.Point> points = new ArrayList<>();
            double seconds = Stopwatch.once(() -> CaseCurve.SLIDES.run(solved, points::add, Progress.NONE));
            List<Double> last = points.stream()
                    .filter(p -> p.cases() == solved.size())
                    .map(CaseCurve.Point::loss)
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.rotate(last, -1);
            print(
                    String.format(Locale.US, "The slides' preset, %.1f s", seconds),
                    last.stream().mapToDouble(Double::doubleValue).toArray());
        }
    }

    private static void print(String title, double[] losses) {
        String nine = Arrays.stream(losses, 0, 9)
                .mapToObj(loss -> String.format(Locale.US, "%.4f", loss))
                .collect(joining(" "));
        System.out.printf(
                Locale.US,
                "%s | %.4f | %.4f  %s%n",
                nine,
                Arrays.stream(losses, 0, 9).average().orElseThrow(),
                losses[9],
                title);
    }

    private static void cars() {
        CaseBase study = ReferenceCases.carStudy();
        for (MethodChoice method : List.of(MethodChoice.TUNED, MethodChoice.SLIDES)) {
            List<CaseAgreement> runs = IntStream.rangeClosed(1, SEEDS)
                    .mapToObj(seed -> CaseAgreement.of(study, method, seed, Progress.NONE))
                    .toList();
            Tally own = runs.stream().map(run -> run.method().tally()).reduce(Tally.ZERO, Tally::plus);
            Tally popular = runs.stream().map(run -> run.popular().tally()).reduce(Tally.ZERO, Tally::plus);
            System.out.printf(
                    "%s: %s correct, %s undecided; most popular order %s%n",
                    method.words(),
                    Words.percent(own.accuracy()),
                    Words.percent(own.undecided() / own.total()),
                    Words.percent(popular.accuracy()));
        }
    }

    private static void speed() {
        for (SolutionSpace space : List.of(
                new Subsets(Spaces.items(8), Distance.HAMMING),
                new Subsets(Spaces.items(45), Distance.F),
                new Rankings(Spaces.items(7), Distance.KENDALL))) {
            CaseBase base = new Simulation(7, 10, 1).applyTo(Spaces.clusters(space, 100_000, 20, 1));
            List<Case> queries = Spaces.clusters(space, 200, 20, 2).cases();
            for (MethodChoice choice : List.of(MethodChoice.TUNED, MethodChoice.SLIDES)) {
                List<Method> method = new ArrayList<>();
                double fit = Stopwatch.once(() -> method.add(choice.fit(base, Progress.NONE)));
                double prepare = Stopwatch.median(3, () -> new Recommender(base, method.get(0)));
                Recommender recommender = new Recommender(base, method.get(0));
                double[] times = queries.stream()
                        .mapToDouble(query ->
                                1e3 * Stopwatch.once(() -> recommender.recommend(query.problem(), Progress.NONE)))
                        .sorted()
                        .toArray();
                System.out.printf(
                        Locale.US,
                        "%s, %s: fit %.1f s, prepare %.0f ms, recommend median %.1f ms, 95th percentile %.1f ms%n",
                        space.words(),
                        choice.words(),
                        fit,
                        1e3 * prepare,
                        Stopwatch.median(times),
                        times[190]);
            }
        }
    }
}
