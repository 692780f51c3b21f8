package org.plpexplorer.experiment;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.SingleColumns;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * A dataset as an experiment uses it.
 *
 * @param id its id in the project, or 0
 * @param names as in {@link Items#namesOf}
 * @param pins what our learners must keep to
 * @param lines models that are only tested
 */
public record Subject(int id, String name, Examples examples, int[] names, Pins pins, List<Line> lines) {
    /** A model that was built by hand, as the tier of each row of the examples. */
    public record Line(String name, int[] tiers) {
        /** Its name with a checksum of what it prefers. */
        Stamp stamp() {
            return new Stamp(name, Integer.toHexString(Arrays.hashCode(tiers)));
        }
    }

    /** A name, and a checksum that tells whether the thing is still as it was. */
    public record Stamp(String name, String checksum) {}

    /**
     * What a result remembers of its subject.
     *
     * @param study whether it is a choice study, whose splits are of tasks
     * @param warning what casts doubt on any accuracy on it
     */
    public record Trace(int id, Stamp data, List<Stamp> lines, boolean study, Optional<String> warning) {
        public Trace {
            lines = List.copyOf(lines);
        }

        public String name() {
            return data.name();
        }

        boolean hasPins() {
            return !data.checksum().endsWith(checksum(Pins.NONE));
        }
    }

    public Subject {
        lines = List.copyOf(lines);
    }

    public static Subject of(String name, Examples examples) {
        return new Subject(0, name, examples, Items.UNNAMED, Pins.NONE, List.of());
    }

    /** A dataset with its judgments and pins, and with some trees as lines. */
    public static Subject of(int id, Dataset dataset, Map<String, Tree> trees) {
        Examples examples = dataset.examples();
        List<Line> lines = new TreeMap<>(trees)
                .entrySet().stream()
                        .map(tree -> new Line(
                                tree.getKey(),
                                tree.getValue()
                                        .tiers(dataset.readAs(tree.getValue().domain())
                                                .examples()
                                                .outcomes())))
                        .toList();
        return new Subject(id, dataset.name(), examples, Items.namesOf(dataset), dataset.pins(), lines);
    }

    public Subject withLines(List<Line> others) {
        return new Subject(id, name, examples, names, pins, others);
    }

    Items items(Progress progress) {
        return Items.of(examples, names, progress);
    }

    private static String checksum(Pins pins) {
        Map<Integer, List<Integer>> orders = new TreeMap<>();
        pins.orders()
                .forEach((attribute, order) ->
                        orders.put(attribute, order.values().boxed().toList()));
        String pinned = List.of(orders, pins.root(), new TreeSet<>(pins.excluded()), pins.maxDepth())
                .toString();
        return "-" + Integer.toHexString(pinned.hashCode());
    }

    public Trace trace() {
        return new Trace(
                id,
                new Stamp(name, Fingerprint.of(examples) + checksum(pins)),
                lines.stream().map(Line::stamp).toList(),
                !examples.tasks().isEmpty(),
                SingleColumns.repeatingTheLabel(examples, pins));
    }
}
