package org.plpexplorer.interview;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;

/** Takes the committee's best question that has not been asked. */
record Questioner(Committee committee, List<Judgment> said, boolean composing) {
    /** People cannot weigh more differences than this. Only composed outcomes can be kept to it. */
    private static final int MOST_DIFFERENCES = 8;

    /** Who named the deciding attribute in one of so many latest answers is expected to do so again. */
    private static final int RECENT = 3;

    Optional<Prompt> onLeaders() {
        return firstNew(committee.questionsOnLeaders(naming()));
    }

    Optional<Prompt> onAttributes(RandomGenerator random) {
        return firstNew(committee.questionsOnAttributes(naming(), random));
    }

    Optional<Prompt> onAll(RandomGenerator random) {
        return firstNew(committee.questionsOnAll(naming(), random));
    }

    /** Asks about each row of the shortlist against the next, since a row may have a fault that no answer has touched. */
    Optional<Prompt> toConfirm(Tree best) {
        List<Outcome> first = committee.leadersOf(best.root(), Committee.SHORTLIST + 1);
        return firstNew(
                IntStream.range(1, first.size()).mapToObj(place -> new Prompt(first.get(place - 1), first.get(place))));
    }

    private boolean naming() {
        return said.isEmpty()
                || said.stream()
                        .skip(Math.max(0, said.size() - RECENT))
                        .anyMatch(answer -> !answer.reason().isEmpty());
    }

    private Optional<Prompt> firstNew(Stream<Prompt> questions) {
        return questions
                .map(question -> composing ? committee.simplified(question, MOST_DIFFERENCES) : question)
                .filter(question -> said.stream().noneMatch(question::isAnsweredBy))
                .findFirst();
    }
}
