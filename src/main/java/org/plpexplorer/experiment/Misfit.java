package org.plpexplorer.experiment;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.table.Words;

/**
 * Finds data that strict priorities fit badly. A lead of a model without priorities does not show that by itself: the
 * trees may only lack thresholds, conditions or examples, or be held back by pins. So the compact tree and a CICP tree
 * must take part, and every tree must fall short even on the examples that it learned from.
 */
final class Misfit {
    /** The paper finds decision trees rarely more than 3 points ahead. */
    private static final double FAR_AHEAD = 5;

    private Misfit() {}

    /** Such as "on Wine, the boosted forest is 6.1 points ahead", if that shows a bad fit. */
    static Optional<String> of(Readings readings, int dataset) {
        List<Contender> contenders = readings.experiment().contenders();
        List<Integer> trees = places(contenders, one -> one instanceof Contender.Learner && !one.forest());
        if (readings.experiment().protocol() != Protocol.OUTCOMES
                || readings.datasets().get(dataset).hasPins()
                || !Stream.of(Shape.COMPACT, Shape.CICP)
                        .allMatch(shape -> trees.stream()
                                .anyMatch(tree -> ((Contender.Learner) contenders.get(tree))
                                                .settings()
                                                .shape()
                                        == shape))) {
            return Optional.empty();
        }
        return places(
                        contenders,
                        one -> !(one instanceof Contender.Learner learner)
                                || learner.settings().ensemble().scored())
                .stream()
                .filter(rival -> trees.stream()
                        .allMatch(tree ->
                                isFarAhead(readings, readings.last(dataset, rival), readings.last(dataset, tree))))
                .findFirst()
                .map(rival -> "on %s, the %s is %s points ahead"
                        .formatted(
                                readings.datasets().get(dataset).name(),
                                Words.key(contenders.get(rival).title()),
                                TextTable.decimal(
                                        trees.stream()
                                                .mapToDouble(tree -> Readings.difference(
                                                                readings.last(dataset, rival),
                                                                readings.last(dataset, tree),
                                                                Measure.ACCURACY)
                                                        .mean())
                                                .min()
                                                .orElseThrow(),
                                        1)));
    }

    private static boolean isFarAhead(Readings readings, List<Reading> rival, List<Reading> tree) {
        double lead = Readings.difference(rival, tree, Measure.ACCURACY).mean();
        return lead >= FAR_AHEAD
                && lead > readings.marginOfDifference(rival, tree)
                && Measure.ACCURACY.of(rival).mean() > Measure.TRAINING.of(tree).mean();
    }

    private static List<Integer> places(List<Contender> contenders, Predicate<Contender> wanted) {
        return IntStream.range(0, contenders.size())
                .filter(entry -> wanted.test(contenders.get(entry)))
                .boxed()
                .toList();
    }
}
