package org.plpexplorer.explain.advice;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Undecided;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.greedy.BestOrder;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.table.Ranges;

/** The local preferences that are worth trying on some examples. All keep to the pinned orders. */
final class Alternatives {
    private static final int RANGES_TRIED = 8;

    private final Evidence evidence;

    private final Domain domain;
    private final Pins pins;
    private final RandomGenerator random = new SplittableRandom(Settings.DEFAULT_SEED);
    private final Map<Integer, List<Double>> cuts = new HashMap<>();

    Alternatives(Evidence evidence, Domain domain, Pins pins) {
        this.evidence = evidence;
        this.domain = domain;
        this.pins = pins;
    }

    /** A new node on an attribute: its values in their best order, or a number from its better end. */
    Stream<LocalPreference> on(int attribute, Undecided left) {
        if (pins.excluded().contains(attribute)) {
            return Stream.empty();
        }
        if (!domain.get(attribute).isNumeric()) {
            return Stream.of(ordered(domain.question(attribute), left)).filter(this::allowed);
        }
        return Stream.of(LocalPreference.byNumber(attribute, true), LocalPreference.byNumber(attribute, false))
                .filter(this::allowed)
                .max(Comparator.comparingDouble(one -> evidence.tally(left, one).correct()))
                .stream();
    }

    /** Changes within a node: another order of values, or a number the other way round or with a cut moved. */
    Stream<Function<GroupEdits, Regrouping>> within(LocalPreference now, Undecided left) {
        Stream.Builder<Function<GroupEdits, Regrouping>> changes = Stream.builder();
        if (now.question() instanceof Groups groups && groups.bands() == 0) {
            Order order = ordered(groups, left).order();
            changes.add(
                    edits -> new Regrouping(groups, Regrouping.renaming(groups).sources(), order));
        } else {
            changes.add(GroupEdits::reversed);
        }
        if (now.question() instanceof Groups groups
                && domain.get(now.attribute()).numbers().binding() != Quantity.Binding.CUTS) {
            for (double cut : groups.bands() == 0 ? List.<Double>of() : cuts(now.attribute())) {
                double[] moved = groups.cuts();
                int nearest = IntStream.range(0, moved.length)
                        .reduce((one, other) -> Math.abs(moved[other] - cut) < Math.abs(moved[one] - cut) ? other : one)
                        .orElseThrow();
                moved[nearest] = cut;
                changes.add(edits -> edits.withCuts(moved));
            }
        }
        return changes.build().filter(change -> allowed(GroupEdits.preview(domain, now, change)));
    }

    private boolean allowed(LocalPreference preference) {
        return pins.allow(domain, preference);
    }

    private LocalPreference ordered(Groups question, Undecided left) {
        Order pinned = question.equals(domain.question(question.attribute()))
                ? pins.orders().get(question.attribute())
                : null;
        return new LocalPreference(
                question,
                BestOrder.of(evidence.wins(left, question), pinned, random).order());
    }

    private List<Double> cuts(int attribute) {
        return cuts.computeIfAbsent(
                attribute,
                any -> Ranges.even(
                        evidence.spread(NodeAddress.ROOT, attribute).numbers(),
                        RANGES_TRIED,
                        domain.get(attribute).numbers().spelling().notation()));
    }
}
