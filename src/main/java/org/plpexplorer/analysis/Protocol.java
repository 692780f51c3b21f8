package org.plpexplorer.analysis;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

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

    /** Those that a dataset's models can be tested by, the usual one first. */
    public static List<Protocol> suiting(Dataset dataset) {
        List<Protocol> usual = dataset.given().tasks().isEmpty() ? List.of(CV, OUTCOMES, PAIRS) : List.of(TASKS);
        return Stream.of(usual, dataset.people().size() > 1 ? List.of(PEOPLE) : List.<Protocol>of(), List.of(NONE))
                .flatMap(List::stream)
                .toList();
    }

    /** What this comes to for one model of some examples. In a choice study it is tasks that are new, and not outcomes. */
    Protocol on(Examples examples) {
        Tasks tasks = examples.tasks();
        if (this == PEOPLE && (tasks.isEmpty() || tasks.person(0) == Tasks.NOBODY)) {
            throw new BadInputException(
                    "To hold out people, learn a model of each person, or open a choice study that says who chose.");
        }
        return this != CV && this != TASKS ? this : tasks.isEmpty() ? CV : TASKS;
    }

    boolean isFolded() {
        return this == CV || this == TASKS || this == PEOPLE;
    }

    /** What follows an accuracy, such as "on unseen outcomes". */
    public String caption() {
        return this == PAIRS
                ? "on held-out pairs"
                : this == TASKS || this == PEOPLE ? "on " + Words.key(words) : "on unseen outcomes";
    }

    /** What this comes to for a model of each person, who is known and will meet new tasks. */
    Protocol ofPeople() {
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
