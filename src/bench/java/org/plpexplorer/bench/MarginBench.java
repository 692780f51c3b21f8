package org.plpexplorer.bench;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Coverage;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.ExperimentCoverage;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/**
 * How often the 95% margins hold the truth, in percent of simulated tables. {@code src/bench/run MarginBench [TABLES
 * [ITEMS [cv,outcomes,table,curve [DESIGN...]]]]}
 */
public final class MarginBench {
    private static final List<Contender> LEARNERS = Contender.all("compact", "greedy-uiup", "boosted");
    private static final int REPEATS = 10;
    private static final int PAIRS = 30;

    private MarginBench() {}

    public static void main(String[] arguments) {
        int tables = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 500;
        int items = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100;
        List<Coverage.Design> designs = arguments.length > 3
                ? Stream.of(arguments).skip(3).map(Coverage.Design::valueOf).toList()
                : List.of(Coverage.Design.COIN_FLIPS, Coverage.Design.FIVE_STARS);
        System.out.println(Words.list(LEARNERS.stream().map(Contender::title).toList()));
        for (String part : (arguments.length > 2 ? arguments[2] : "cv,outcomes,table,curve").split(",", -1)) {
            designs.forEach(
                    design -> System.out.println(part + ", " + design + ": " + measure(part, design, items, tables)));
        }
    }

    private static String measure(String part, Coverage.Design design, int items, int tables) {
        if (part.equals("cv") || part.equals("outcomes")) {
            Protocol protocol = part.equals("cv") ? Protocol.CV : Protocol.OUTCOMES;
            return words(LEARNERS.stream()
                    .map(learner -> Coverage.of(
                                    design, items, ((Contender.Learner) learner).settings(), protocol, tables)
                            .share())
                    .toList());
        }
        Experiment.Kind kind = part.equals("table") ? Experiment.Kind.TABLE : Experiment.Kind.TRAINING_SIZE;
        ExperimentCoverage coverage = ExperimentCoverage.of(
                design,
                items,
                new Experiment(kind, LEARNERS, Protocol.OUTCOMES, new Sizes(List.of(PAIRS), 0, 0, false), REPEATS, 0),
                tables);
        return words(coverage.ofMeans()) + "; less the next learner " + words(coverage.ofDifferences());
    }

    private static String words(List<Double> shares) {
        return shares.stream().map(share -> TextTable.decimal(100 * share, 1)).collect(Collectors.joining(" "));
    }
}
