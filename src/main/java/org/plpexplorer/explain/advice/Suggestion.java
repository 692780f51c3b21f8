package org.plpexplorer.explain.advice;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.task.Progress;

/**
 * An edit on offer.
 *
 * @param words what it would do, in a sentence
 * @param gain how many more examples the tree would decide correctly; negative if fewer
 */
public record Suggestion(Edit edit, String words, double gain) {
    /** The candidate that leaves the most examples correct; the first of equals. */
    static Optional<Suggestion> best(Tree tree, Examples examples, List<Suggestion> candidates, Progress progress) {
        double now = Accuracy.of(tree, examples, progress).correct();
        return candidates.parallelStream()
                .map(candidate -> {
                    progress.check();
                    return new Suggestion(
                            candidate.edit,
                            candidate.words,
                            Accuracy.of(candidate.edit.tree(), examples, progress)
                                            .correct()
                                    - now);
                })
                .reduce((one, other) -> other.gain > one.gain ? other : one);
    }

    /** A candidate that sets a preference, before its gain is known. */
    static Suggestion ordering(Edit edit, String verb, LocalPreference preference, Condition where) {
        Domain domain = edit.tree().domain();

        return new Suggestion(
                edit,
                "%s %s%s: %s."
                        .formatted(
                                verb,
                                preference.question().name(domain),
                                where.isAlways() ? "" : " where " + where.describePath(domain),
                                preference.describe(domain, 6)),
                0);
    }

    /** A candidate, unless its edit turns out to be impossible. */
    static Stream<Suggestion> ifLegal(Supplier<Suggestion> candidate) {
        try {
            return Stream.of(candidate.get());
        } catch (BadInputException illegal) {
            return Stream.empty();
        }
    }
}
