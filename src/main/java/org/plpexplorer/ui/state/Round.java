package org.plpexplorer.ui.state;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.interview.Circles;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.task.Progress;

/**
 * One state of an interview, with everything that the page shows of it. Making one is work for the background.
 *
 * @param shown each outcome of the question, as the first row that has it
 * @param overruled answers that the tree goes against, though they are in none of the circles
 */
public record Round(
        DatasetItem data,
        Interview interview,
        Map<Outcome, NamedOutcome> shown,
        List<List<Judgment>> circles,
        List<Judgment> overruled) {
    private static final int MOST_OVERRULED = 5;

    public static Round of(DatasetItem data, Progress progress) {
        Dataset dataset = data.dataset();
        Interview interview = Interview.of(dataset, progress);
        List<List<Judgment>> circles = Circles.in(dataset.judgments());
        List<Judgment> overruled = dataset.judgments().stream()
                .filter(answer -> circles.stream().noneMatch(circle -> circle.contains(answer))
                        && interview.tree().verdict(answer.first(), answer.second()) != answer.verdict())
                .limit(MOST_OVERRULED)
                .toList();
        Map<Outcome, NamedOutcome> shown = interview.question().stream()
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .collect(Collectors.toMap(outcome -> outcome, outcome -> named(dataset, outcome, progress)));
        return new Round(data, interview, shown, circles, overruled);
    }

    private static NamedOutcome named(Dataset dataset, Outcome outcome, Progress progress) {
        progress.check();
        Outcomes outcomes = dataset.outcomes();
        return IntStream.range(0, outcomes.size())
                .filter(row -> {
                    int same = 0;
                    while (same < outcome.size()
                            && outcomes.value(row, same) == outcome.get(same)
                            && Double.compare(outcomes.number(row, same), outcome.number(same)) == 0) {
                        same++;
                    }
                    return same == outcome.size();
                })
                .mapToObj(row -> NamedOutcome.of(dataset, row))
                .findFirst()
                .orElseGet(() -> NamedOutcome.of(dataset.domain(), outcome));
    }

    /** The same round in a dataset that differs in nothing that the interview looks at. */
    public Round in(DatasetItem same) {
        return new Round(same, interview, shown, circles, overruled);
    }

    public Dataset dataset() {
        return data.dataset();
    }

    /** An answer to the question, which there must be. */
    public Judgment saying(Verdict verdict) {
        Prompt question = interview.question().orElseThrow();
        return Judgment.of(named(question.first()), named(question.second()), verdict);
    }

    /** The dataset with one more answer. */
    public Dataset with(Judgment answer) {
        return dataset().judged(dataset().domain(), answer);
    }

    /** All that the person has answered or skipped. */
    public List<Judgment> said() {
        return dataset().party().current().answers();
    }

    public long answers() {
        return said().stream()
                .filter(answer -> answer.kind() != Judgment.Kind.SKIPPED)
                .count();
    }

    /** An outcome of the question. */
    public NamedOutcome named(Outcome outcome) {
        return requireNonNull(shown.get(outcome));
    }

    /** An outcome's name in the table, if it has one. */
    public Optional<String> nameOf(Outcome outcome) {
        return nameOf(named(outcome));
    }

    private Optional<String> nameOf(NamedOutcome outcome) {
        return Optional.of(outcome)
                .filter(named -> named.isNamed() && dataset().hasNames())
                .map(NamedOutcome::name);
    }

    /** An answer as a sentence, the better outcome first. Outcomes without a name are given by their values. */
    public String describe(Judgment answer) {
        boolean firstIsBetter = answer.verdict() != Verdict.WORSE;
        return quoted(NamedOutcome.of(dataset(), answer, firstIsBetter))
                + (answer.verdict() == Verdict.EQUIVALENT ? " is as good as " : " is better than ")
                + quoted(NamedOutcome.of(dataset(), answer, !firstIsBetter));
    }

    private String quoted(NamedOutcome outcome) {
        return "“"
                + nameOf(outcome)
                        .orElseGet(() -> outcome.outcome().describe(dataset().domain())) + "”";
    }
}
