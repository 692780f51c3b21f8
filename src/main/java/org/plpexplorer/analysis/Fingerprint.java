package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;

/** A short checksum of examples, to tell whether a model was learned from them. */
public final class Fingerprint {
    private Fingerprint() {}

    public static String of(Examples examples) {
        long hash = examples.domain().names().hashCode();
        for (int attribute = 0; attribute < examples.domain().size(); attribute++) {
            hash = mix(hash, Arrays.hashCode(examples.outcomes().column(attribute)));
        }
        for (int[] part : List.of(
                examples.ratings().rows(),
                examples.ratings().starts(),
                examples.ratings().levels())) {
            hash = mix(hash, Arrays.hashCode(part));
        }
        for (Pairs pairs : List.of(examples.strict(), examples.equivalent())) {
            hash = mix(
                    mix(mix(hash, Arrays.hashCode(pairs.first())), Arrays.hashCode(pairs.second())),
                    Arrays.hashCode(pairs.weights()));
        }
        return HexFormat.of().toHexDigits(hash);
    }

    private static long mix(long hash, int part) {
        return Long.rotateLeft((hash ^ part) * 0x9E3779B97F4A7C15L, 29);
    }
}
