package org.plpexplorer.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.table.Words;

/** What a reader of an experiment's numbers should know. */
public final class Remarks {
    /** The paper finds decision trees rarely more than 3 points ahead. */
    private static final double FAR_AHEAD = 5;

    private Remarks() {}

    public static List<String> on(Readings readings) {
        List<String> remarks = new ArrayList<>();
        readings.datasets()
                .forEach(dataset ->
                        dataset.warning().ifPresent(warning -> remarks.add("In " + dataset.name() + ", " + warning)));
        List<String> badFits = IntStream.range(0, readings.datasets().size())
                .boxed()
                .flatMap(dataset -> badFit(readings, dataset).stream())
                .toList();
        if (!badFits.isEmpty()) {
            remarks.add(
                    "Strict priorities fit badly: on unseen outcomes the decision tree is ahead of the best PLP-tree here by "
                            + Words.list(badFits)
                            + ". Attributes may make up for each other, which a boosted forest allows.");
        }
        if (readings.datasets().stream().anyMatch(dataset -> !dataset.lines().isEmpty())) {
            remarks.add(
                    "A tree that is drawn as a line is tested as it is. If it comes from this data, by editing a learned tree or from the interview, it has seen the test examples and its line flatters it.");
        }
        long cutShort = readings.all().stream().filter(Reading::cutShort).count();
        if (cutShort > 0) {
            remarks.add(Words.count((double) cutShort, "model")
                    + " reached the time limit, so another run may give other numbers.");
        }
        Experiment experiment = readings.experiment();
        if (experiment.contenders().contains(new Contender.Baseline())
                && (experiment.kind() != Experiment.Kind.TRAINING_SIZE
                        || experiment.sizes().largest() > DecisionTree.MOST_PAIRS)) {
            remarks.add("The decision tree learns from at most " + Words.number(DecisionTree.MOST_PAIRS)
                    + " of the training pairs, drawn at random.");
        }
        return remarks;
    }

    /** The baseline's lead in words, if it is large. Only single trees count: a forest can trade one attribute against another. */
    private static Optional<String> badFit(Readings readings, int dataset) {
        List<Contender> contenders = readings.experiment().contenders();
        int baseline = contenders.indexOf(new Contender.Baseline());
        if (baseline < 0 || readings.experiment().protocol() != Protocol.OUTCOMES) {
            return Optional.empty();
        }
        boolean forests = readings.experiment().kind() == Experiment.Kind.FOREST_SIZE;
        return IntStream.range(0, contenders.size())
                .filter(entry ->
                        entry != baseline && (forests || !contenders.get(entry).forest()))
                .mapToObj(entry -> forests ? readings.at(dataset, entry, Reading.WHOLE) : readings.last(dataset, entry))
                .map(tree -> Readings.difference(readings.last(dataset, baseline), tree, Measure.ACCURACY))
                .filter(lead -> lead.count() > 1)
                .min(Comparator.comparingDouble(Mean::mean))
                .filter(lead -> lead.mean() >= FAR_AHEAD && lead.mean() > readings.margin(lead, Measure.ACCURACY))
                .map(lead -> TextTable.decimal(lead.mean(), 1) + " points on "
                        + readings.datasets().get(dataset).name());
    }
}
