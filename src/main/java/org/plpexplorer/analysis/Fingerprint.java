package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.model.Outcomes;

/** A short checksum of examples, to tell whether a model was learned from them. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Examples examples) {
        long hash = examples.domain().names().hashCode();
        long numbers = 0;
        for (int attribute = 0; attribute < examples.domain().size(); attribute++) {
            boolean numeric = examples.domain().get(attribute).isNumeric();
            Outcomes outcomes = examples.outcomes();
            hash = mix(
                    hash,
                    Arrays.hashCode(
                            numeric
                                    ? Discretisation.answers(
                                                    outcomes, outcomes.domain().question(attribute))
                                            .copyOfValues(0)
                                    : outcomes.copyOfValues(attribute)));
            numbers = numeric ? mix(numbers, Arrays.hashCode(outcomes.copyOfNumbers(attribute))) : numbers;
        }
        for (IntStream part : List.of(
                examples.ratings().rows(),
                examples.ratings().starts(),
                examples.ratings().levels())) {
            hash = mix(hash, Arrays.hashCode(part.toArray()));
        }
        for (Pairs pairs : List.of(examples.strict(), examples.equivalent())) {
            hash = mix(
                    mix(
                            mix(hash, Arrays.hashCode(pairs.firsts().toArray())),
                            Arrays.hashCode(pairs.seconds().toArray())),
                    Arrays.hashCode(pairs.weights().toArray()));
        }
        return HexFormat.of().toHexDigits(hash)
                + (numbers == 0 ? "" : HexFormat.of().toHexDigits((int) numbers));
    }

    /** Whether a stored checksum is that of some examples. One from format version 1 has only the part on ranges. */
    public static boolean matches(String stored, Examples examples) {
        return !stored.isEmpty() && of(examples).startsWith(stored);
    }

    private static long mix(long hash, int part) {
        return Long.rotateLeft((hash ^ part) * 0x9E3779B97F4A7C15L, 29);
    }
}
