package org.plpexplorer.data;

import java.util.List;
import java.util.stream.Stream;

/**
 * What one person has said about a dataset.
 *
 * @param pins what every learner must keep to, such as "lower is better"
 * @param answers in the order in which they were given, skips too
 * @param mustHaves what a row must have to be ranked
 * @param modelIds the person's models in the project, of which the last speaks for them
 */
public record Wishes(
        String person, Pins pins, List<Judgment> answers, List<MustHave> mustHaves, List<Integer> modelIds) {

    public Wishes {
        answers = AnswerList.of(answers);
        mustHaves = List.copyOf(mustHaves);
        modelIds = List.copyOf(modelIds);
    }

    /** Somebody who has said nothing yet. */
    public static Wishes of(String person) {
        return new Wishes(person, Pins.NONE, List.of(), List.of(), List.of());
    }

    /** The answers that compare two outcomes. */
    List<Judgment> judgments() {
        return AnswerList.of(answers).comparisons;
    }

    public Wishes named(String name) {
        return new Wishes(name, pins, answers, mustHaves, modelIds);
    }

    public Wishes withPins(Pins newPins) {
        return new Wishes(person, newPins, answers, mustHaves, modelIds);
    }

    public Wishes withAnswers(List<Judgment> newAnswers) {
        return new Wishes(person, pins, newAnswers, mustHaves, modelIds);
    }

    public Wishes withMustHaves(List<MustHave> newMustHaves) {
        return new Wishes(person, pins, answers, newMustHaves, modelIds);
    }

    public Wishes withModel(int id) {
        return new Wishes(
                person,
                pins,
                answers,
                mustHaves,
                Stream.concat(modelIds.stream().filter(other -> other != id), Stream.of(id))
                        .toList());
    }
}
