package org.plpexplorer.experiment;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Tree;

/**
 * A dataset as an experiment uses it.
 *
 * @param id its id in the project, or 0
 * @param pins what our learners must keep to
 * @param lines models that are only tested
 */
public record Subject(int id, String name, Examples examples, Pins pins, List<Line> lines) {
    /** A model that was built by hand, as the tier of each row of the examples. */
    public record Line(String name, int[] tiers) {
        /** Its name with a checksum of what it prefers. */
        Stamp stamp() {
            return new Stamp(name, Integer.toHexString(Arrays.hashCode(tiers)));
        }
    }

    /** A name, and a checksum that tells whether the thing is still as it was. */
    public record Stamp(String name, String checksum) {}

    /** What a result remembers of its subject. */
    public record Trace(int id, Stamp data, List<Stamp> lines) {
        public Trace {
            lines = List.copyOf(lines);
        }

        public String name() {
            return data.name();
        }
    }

    public Subject {
        lines = List.copyOf(lines);
    }

    public static Subject of(String name, Examples examples) {
        return new Subject(0, name, examples, Pins.NONE, List.of());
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
        return new Subject(id, dataset.name(), examples, dataset.pins(), lines);
    }

    public Trace trace() {
        Map<Integer, List<Integer>> orders = new TreeMap<>();
        pins.orders()
                .forEach((attribute, order) ->
                        orders.put(attribute, order.values().boxed().toList()));
        String pinned = List.of(orders, pins.root(), new TreeSet<>(pins.excluded()), pins.maxDepth())
                .toString();
        return new Trace(
                id,
                new Stamp(name, Fingerprint.of(examples) + "-" + Integer.toHexString(pinned.hashCode())),
                lines.stream().map(Line::stamp).toList());
    }
}
