package org.plpexplorer.cases.space;

import java.util.List;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** How far apart two solutions are, from 0 to 1. */
public enum Distance {
    HAMMING("Hamming"),
    F("F-measure"),
    JACCARD("Jaccard"),
    KENDALL("Kendall"),
    FOOTRULE("Footrule");

    private final String words;

    Distance(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** Refuses this distance unless it is one of those that some solutions have. */
    public void requireAmong(String solutions, List<Distance> choices) {
        if (!choices.contains(this)) {
            throw new BadInputException("The %s distance does not apply to %s. Choose from: %s."
                    .formatted(
                            words,
                            solutions,
                            Words.list(choices.stream()
                                    .map(d -> Words.key(d.name()))
                                    .toList())));
        }
    }
}
