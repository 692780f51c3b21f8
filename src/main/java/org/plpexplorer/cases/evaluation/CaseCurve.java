package org.plpexplorer.cases.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * An experiment on loss against the size of the case base: one series for each number of preferences and each beta,
 * and one for nearest neighbours with the true solutions.
 *
 * @param points how many sizes each series has, at most
 * @param repeats how many times it is run, with other preferences and another order of the cases
 */
public record CaseCurve(
        List<Integer> preferences,
        List<Double> betas,
        MethodChoice method,
        Procedure procedure,
        int points,
        int repeats,
        long seed) {
    /** The slides' nine settings. They do not say how their preferences arose; this procedure reproduces their plots. */
    public static final CaseCurve SLIDES = new CaseCurve(
            List.of(7, 15, 30), List.of(5.0, 10.0, 20.0), MethodChoice.SLIDES, Procedure.PREDICT_THEN_STORE, 20, 3, 1);

    public static final CaseCurve DEFAULT =
            new CaseCurve(List.of(7, 30), List.of(10.0), MethodChoice.TUNED, Procedure.CROSS_VALIDATION, 8, 1, 1);

    public static final String BASELINE = "3 nearest neighbours, true solutions";

    private static final int MOST_SERIES = 100;

    /** With more curves than this besides the baseline, their bands would hide each other. */
    private static final int MOST_BANDS = 4;

    /** How the loss at a size is measured. */
    public enum Procedure {
        CROSS_VALIDATION(
                "Held-out cases",
                "Ten-fold cross-validation from so many cases, with preferences between uniformly drawn solutions."),
        PREDICT_THEN_STORE(
                "Predict, then store",
                "Each problem is answered, then stored with preferences between that answer and other cases' solutions. The loss is the mean so far.");

        private final String words;
        private final String explanation;

        Procedure(String words, String explanation) {
            this.words = words;
            this.explanation = explanation;
        }

        public String words() {
            return words;
        }

        public String explanation() {
            return explanation;
        }
    }

    /**
     * The loss of one series at one size.
     *
     * @param simulation empty for the baseline
     * @param deviation the standard deviation over the repeats
     */
    public record Point(Optional<Simulation> simulation, int cases, double loss, double deviation) {
        private static final List<String> HEADINGS =
                List.of("series", "preferences", "beta", "cases", "loss", "deviation");

        /** A row of a table under {@link #HEADINGS}. */
        private List<String> cells() {
            return List.of(
                    series(),
                    simulation.map(s -> String.valueOf(s.preferences())).orElse(""),
                    simulation.map(s -> String.valueOf(s.beta())).orElse(""),
                    String.valueOf(cases),
                    String.format(Locale.US, "%.5f", loss),
                    String.format(Locale.US, "%.5f", deviation));
        }

        public String series() {
            return nameOf(simulation);
        }
    }

    public CaseCurve {
        preferences = preferences.stream().distinct().toList();
        betas = betas.stream().distinct().toList();
        if (preferences.isEmpty()
                || betas.isEmpty()
                || points < 1
                || points > 1_000
                || repeats < 1
                || repeats > 1_000) {
            throw new BadInputException(
                    "A curve needs a number of preferences, a beta, and 1 to 1,000 points and repeats.");
        }
        if ((long) preferences.size() * betas.size() > MOST_SERIES) {
            throw new BadInputException("Each number of preferences with each beta makes a curve, and the limit is "
                    + MOST_SERIES + " curves.");
        }
        // Refuses impossible settings before any work is done.
        simulations(preferences, betas, seed);
    }

    /** Computes the points series by series, the baseline first, and hands each to a listener as soon as it is known. */
    public List<Point> run(CaseBase base, Consumer<Point> listener, Progress progress) {
        CaseBase solved = base.withCases(CaseLoss.solved(base));
        List<Optional<Simulation>> series = simulations(preferences, betas, seed);
        int most = procedure == Procedure.CROSS_VALIDATION
                ? solved.size() * (CaseFolds.FOLDS - 1) / CaseFolds.FOLDS
                : solved.size();
        int[] sizes = IntStream.rangeClosed(1, points)
                .map(i -> (int) Math.max(1, (long) most * i / points))
                .distinct()
                .toArray();
        List<Point> all = new ArrayList<>();
        for (Optional<Simulation> simulation : series) {
            List<IntToDoubleFunction> runs = new SplittableRandom(seed)
                    .longs(repeats)
                    .mapToObj(runSeed -> start(
                            solved,
                            simulation.map(s -> new Simulation(s.preferences(), s.beta(), runSeed)),
                            runSeed,
                            progress.silent()))
                    .toList();
            for (int size : sizes) {
                progress.report(
                        (double) all.size() / (series.size() * sizes.length),
                        "Testing with " + Words.count(size, "case"));
                Mean losses = Mean.of(runs.parallelStream()
                        .mapToDouble(run -> run.applyAsDouble(size))
                        .toArray());
                Point point = new Point(simulation, size, losses.mean(), losses.spread());
                all.add(point);
                listener.accept(point);
            }
        }
        return all;
    }

    /** The points so far as a figure, which has every series from the start. The runs share their cases, so bands claim only their spread. */
    public FigureResult result(CaseBase base, List<Point> measured) {
        List<Figure.Series> series = simulations(preferences, betas, seed).stream()
                .map(simulation -> new Figure.Series(
                        nameOf(simulation),
                        measured.stream()
                                .filter(point -> point.simulation().equals(simulation))
                                .map(this::plotted)
                                .toList()))
                .toList();
        String title = "Loss on " + base.name();
        String how = "%s, simulated preferences. %s.%s"
                .formatted(
                        method.words(),
                        procedure.words(),
                        repeats == 1
                                ? ""
                                : " Means of " + repeats
                                        + (banded() ? " runs with one standard deviation as bands." : " runs."));
        return new FigureResult(
                new Figure(
                        title,
                        how,
                        Figure.Axis.linear("Cases"),
                        Figure.Axis.linear(base.space().measure().words() + " loss"),
                        series,
                        List.of()),
                new TextTable(
                        title,
                        how,
                        Point.HEADINGS,
                        measured.stream().map(Point::cells).toList()));
    }

    private boolean banded() {
        return preferences.size() * betas.size() <= MOST_BANDS;
    }

    private Figure.Point plotted(Point point) {
        return Figure.Point.around(point.cases(), point.loss(), banded() ? point.deviation() : 0)
                .within(0, 1);
    }

    /** What each series simulates; the first, the baseline, nothing. */
    private static List<Optional<Simulation>> simulations(List<Integer> preferences, List<Double> betas, long seed) {
        List<Optional<Simulation>> series = new ArrayList<>(List.of(Optional.empty()));
        preferences.forEach(count -> betas.forEach(beta -> series.add(Optional.of(new Simulation(count, beta, seed)))));
        return series;
    }

    private static String nameOf(Optional<Simulation> simulation) {
        return simulation
                .map(s -> Words.count(s.preferences(), "preference") + ", beta " + Figure.digits(s.beta()))
                .orElse(BASELINE);
    }

    /** One run of one series, as a function that is asked for the loss at rising sizes. */
    private IntToDoubleFunction start(
            CaseBase solved, Optional<Simulation> simulation, long runSeed, Progress progress) {
        if (procedure == Procedure.PREDICT_THEN_STORE) {
            return new GrowingCaseBase(solved, simulation, method, runSeed, progress)::growTo;
        }
        if (simulation.isEmpty()) {
            return size -> CaseLoss.baseline(solved, size, runSeed, progress).mean();
        }
        CaseBase simulated = simulation.get().applyTo(solved);
        return size -> CaseLoss.loss(simulated, method, size, runSeed, progress).mean();
    }
}
