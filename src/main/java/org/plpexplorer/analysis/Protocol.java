package org.plpexplorer.analysis;

import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Split;

/** How accuracy is estimated. */
public enum Protocol {
    CV(
            "Unseen outcomes, by cross-validation",
            "Learns from everything. The estimate comes from up to five more models, each tested on outcomes that it never saw."),
    OUTCOMES("Unseen outcomes, 70/30 split", "Learns from 70% of the outcomes and tests on the pairs among the rest."),
    PAIRS(
            "The paper's 70/30 split of pairs",
            "Learns from 70% of the pairs and tests on the rest. The same outcomes are on both sides, so the figure flatters."),
    TASKS(
            "Held-out tasks",
            "Learns from everything. The estimate comes from five more models, each tested on answers that it never saw."),
    PEOPLE(
            "Held-out people",
            "Learns from everything. The estimate comes from five more models, each tested on people whom it never saw."),
    NONE("No test", "Only learns.");

    private static final int FOLDS = 5;

    private final String words;
    private final String explanation;

    Protocol(String words, String explanation) {
        this.words = words;
        this.explanation = explanation;
    }

    public String words() {
        return words;
    }

    public String explanation() {
        return explanation;
    }

    /** What this comes to for a model of each person, who is known and will meet new tasks. */
    public Protocol ofPeople() {
        return this == NONE || this == PEOPLE ? this : TASKS;
    }

    public List<Split> splits(Examples examples, Items items, RandomGenerator random) {
        return switch (this) {
            case CV, TASKS, PEOPLE -> Split.folds(examples, items, FOLDS, random);
            case OUTCOMES -> List.of(Split.ofOutcomes(examples, items, random));
            case PAIRS -> List.of(Split.ofPairs(examples, random));
            case NONE -> List.of();
        };
    }
}
