package org.plpexplorer.data;

import java.util.List;

/**
 * What one person has said about a dataset.
 *
 * @param pins what every learner must keep to, such as "lower is better"
 * @param answers in the order in which they were given, skips too
 * @param mustHaves what a row must have to be ranked
 * @param modelId the model in the project that speaks for the person, or {@link #NO_MODEL}
 */
public record Wishes(String person, Pins pins, List<Judgment> answers, List<MustHave> mustHaves, int modelId) {
    public static final int NO_MODEL = -1;

    public Wishes {
        answers = List.copyOf(answers);
        mustHaves = List.copyOf(mustHaves);
    }

    /** Somebody who has said nothing yet. */
    public static Wishes of(String person) {
        return new Wishes(person, Pins.NONE, List.of(), List.of(), NO_MODEL);
    }

    public Wishes named(String name) {
        return new Wishes(name, pins, answers, mustHaves, modelId);
    }

    public Wishes withPins(Pins newPins) {
        return new Wishes(person, newPins, answers, mustHaves, modelId);
    }

    public Wishes withAnswers(List<Judgment> newAnswers) {
        return new Wishes(person, pins, newAnswers, mustHaves, modelId);
    }

    public Wishes withMustHaves(List<MustHave> newMustHaves) {
        return new Wishes(person, pins, answers, newMustHaves, modelId);
    }

    public Wishes withModel(int id) {
        return new Wishes(person, pins, answers, mustHaves, id);
    }
}
