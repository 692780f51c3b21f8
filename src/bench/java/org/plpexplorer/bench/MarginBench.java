package org.plpexplorer.bench;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.cases.evaluation.CaseCoverage;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.ExperimentCoverage;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/**
 * How often the 95% margins hold the truth, in percent of simulated tables. {@code src/bench/run MarginBench [TABLES
 * [ITEMS [cv,outcomes,table,curve,forests,cases [DESIGN...]]]]}
 */
public final class MarginBench {
    private static final List<Contender> LEARNERS = Contender.all("compact", "greedy-uiup", "boosted");
    private static final int REPEATS = 10;
    private static final int PAIRS = 30;

    private static final int TREES = 15;

    /** No formula was developed on these tables. After changing one in their light, move on to others. */
    private static final int FIRST_SEED = 7_000_000;

    private static final int FIRST_SEED_OF_EXPERIMENTS = 8_000_000;

    private MarginBench() {}

    public static void main(String[] arguments) {
        int tables = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 500;
        int items = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100;
        List<Coverage.Design> designs = arguments.length > 3
                ? Stream.of(arguments).skip(3).map(Coverage.Design::valueOf).toList()
                : List.of(Coverage.Design.COIN_FLIPS, Coverage.Design.FIVE_STARS);

        for (String part :
                (arguments.length > 2 ? arguments[2] : "cv,outcomes,table,curve,forests,cases").split(",", -1)) {
            designs.forEach(
                    design -> System.out.println(part + ", " + design + ": " + measure(part, design, items, tables)));
        }
    }

    private static String measure(String part, Coverage.Design design, int items, int tables) {
        return switch (part) {
            case "cv" -> ofEstimates(Protocol.CV, design, items, tables);
            case "outcomes" -> ofEstimates(Protocol.OUTCOMES, design, items, tables);
            case "table" -> ofExperiments(Experiment.Kind.TABLE, LEARNERS, 1, design, items, tables);
            case "curve" -> ofExperiments(Experiment.Kind.TRAINING_SIZE, LEARNERS, PAIRS, design, items, tables);
            case "forests" ->
                ofExperiments(
                        Experiment.Kind.FOREST_SIZE, Experiment.Kind.FOREST_SIZE.usual(), TREES, design, items, tables);
            case "cases" ->
                Stream.of(MethodChoice.TUNED, MethodChoice.SLIDES)
                        .map(method -> {
                            CaseCoverage coverage = CaseCoverage.of(
                                    design != Coverage.Design.COIN_FLIPS, items, method, tables, FIRST_SEED);
                            return method.words() + ", loss and agreement "
                                    + words(List.of(coverage.ofLoss(), coverage.ofAgreement()));
                        })
                        .collect(Collectors.joining("; "));
            default -> throw new IllegalArgumentException("There is no part " + part);
        };
    }

    private static String ofEstimates(Protocol protocol, Coverage.Design design, int items, int tables) {
        return titles(LEARNERS)
                + words(LEARNERS.stream()
                        .map(learner -> Coverage.of(
                                        design,
                                        items,
                                        ((Contender.Learner) learner).settings(),
                                        protocol,
                                        tables,
                                        FIRST_SEED)
                                .share())
                        .toList());
    }

    private static String ofExperiments(
            Experiment.Kind kind, List<Contender> learners, int size, Coverage.Design design, int items, int tables) {
        ExperimentCoverage coverage = ExperimentCoverage.of(
                design,
                items,
                new Experiment(
                        kind,
                        learners,
                        Protocol.OUTCOMES,
                        new Sizes(List.of(size), 0, 0, false),
                        REPEATS,
                        FIRST_SEED_OF_EXPERIMENTS),
                tables);
        return titles(learners) + words(coverage.ofMeans()) + "; less the next learner "
                + words(coverage.ofDifferences());
    }

    private static String titles(List<Contender> learners) {
        return Words.list(learners.stream().map(Contender::title).toList()) + " ";
    }

    private static String words(List<Double> shares) {
        return shares.stream().map(share -> TextTable.decimal(100 * share, 1)).collect(Collectors.joining(" "));
    }
}
