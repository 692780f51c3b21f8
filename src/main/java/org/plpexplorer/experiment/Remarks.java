package org.plpexplorer.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.table.Words;

/** What a reader of an experiment's numbers should know. */
public final class Remarks {

    /** From this share of undecided pairs on, an accuracy says little of how often a learner is wrong. */
    private static final double OFTEN_UNDECIDED = 0.1;

    private Remarks() {}

    public static List<String> on(Readings readings) {
        List<String> remarks = new ArrayList<>();
        readings.datasets()
                .forEach(dataset ->
                        dataset.warning().ifPresent(warning -> remarks.add("In " + dataset.name() + ", " + warning)));
        List<String> badFits = IntStream.range(0, readings.datasets().size())
                .boxed()
                .flatMap(dataset -> Misfit.of(readings, dataset).stream())
                .toList();
        if (!badFits.isEmpty()) {
            remarks.add(
                    "Strict priorities fit badly: " + String.join("; ", badFits)
                            + ". No PLP-tree here does as well even on its training examples, so attributes may make up for each other.");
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
        List<String> undecided = IntStream.range(0, experiment.contenders().size())
                .boxed()
                .flatMap(entry -> undecided(readings, entry).stream())
                .toList();
        if (!undecided.isEmpty()) {
            remarks.add("Undecided pairs count as not correct. They are " + Words.list(undecided) + ".");
        }
        if (experiment.contenders().contains(new Contender.Baseline())
                && (experiment.kind() != Experiment.Kind.TRAINING_SIZE
                        || experiment.sizes().largest() > DecisionTree.MOST_PAIRS)) {
            remarks.add("The decision tree learns from at most " + Words.number(DecisionTree.MOST_PAIRS)
                    + " of the training pairs, drawn at random.");
        }
        return remarks;
    }

    /** A learner's largest share of undecided pairs on a dataset, if that is large. */
    private static Optional<String> undecided(Readings readings, int entry) {
        return IntStream.range(0, readings.datasets().size())
                .mapToObj(dataset ->
                        readings.last(dataset, entry).stream().collect(Collectors.averagingDouble(Reading::undecided)))
                .filter(share -> share >= OFTEN_UNDECIDED)
                .max(Double::compare)
                .map(share -> (readings.datasets().size() > 1 ? "up to " : "") + Words.roughPercent(share) + " for "
                        + readings.experiment().contenders().get(entry).title());
    }
}
