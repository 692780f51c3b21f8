package org.plpexplorer.ui.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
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
 * @param rows the first row, if any, of each outcome that is shown
 * @param overruled answers that the tree goes against, though they are in none of the contradictions
 */
public record Round(DatasetItem data, Interview interview, Map<Outcome, Integer> rows, List<Judgment> overruled) {
    private static final int MOST_OVERRULED = 5;

    public static Round of(DatasetItem data, List<Prompt> skipped, Progress progress) {
        Interview interview = Interview.of(data.dataset(), skipped, progress);
        List<Judgment> conflicting = interview.contradictions().stream()
                .flatMap(found -> found.answers().stream())
                .toList();
        List<Judgment> overruled = data.dataset().judgments().stream()
                .filter(answer -> !conflicting.contains(answer)
                        && interview.tree().verdict(answer.first(), answer.second()) != answer.verdict())
                .limit(MOST_OVERRULED)
                .toList();
        Map<Outcome, Integer> rows = new HashMap<>();
        Stream.concat(
                        interview.question().stream(),
                        Stream.concat(conflicting.stream(), overruled.stream()).map(Prompt::of))
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .distinct()
                .forEach(outcome -> {
                    progress.check();
                    rowOf(data.dataset().outcomes(), outcome).ifPresent(row -> rows.put(outcome, row));
                });
        return new Round(data, interview, rows, overruled);
    }

    private static OptionalInt rowOf(Outcomes outcomes, Outcome outcome) {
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
                .findFirst();
    }

    public Dataset dataset() {
        return data.dataset();
    }

    /** The dataset with one more answer. */
    public Dataset answered(Prompt question, Verdict verdict) {
        return dataset()
                .judged(
                        dataset().domain(),
                        new Judgment(question.first(), question.second(), verdict)
                                .onRows(
                                        rows.getOrDefault(question.first(), NamedOutcome.NO_ROW),
                                        rows.getOrDefault(question.second(), NamedOutcome.NO_ROW)));
    }

    public int answers() {
        return dataset().judgments().size();
    }

    /** An outcome's name in the table, if it has one. */
    public Optional<String> nameOf(Outcome outcome) {
        return Optional.ofNullable(rows.get(outcome))
                .filter(row -> dataset().hasNames())
                .map(dataset()::nameOf);
    }

    public String valueOf(Outcome outcome, int index) {
        Integer row = rows.get(outcome);
        return row == null
                ? outcome.label(dataset().domain(), index)
                : dataset().cell(row, index);
    }

    /** An answer as a sentence, the better outcome first. Outcomes without a name are given by their values. */
    public String describe(Judgment answer) {
        Prompt pair = answer.verdict() == Verdict.WORSE ? Prompt.of(answer).swapped() : Prompt.of(answer);
        return quoted(pair.first())
                + (answer.verdict() == Verdict.EQUIVALENT ? " is as good as " : " is better than ")
                + quoted(pair.second());
    }

    private String quoted(Outcome outcome) {
        return "“" + nameOf(outcome).orElseGet(() -> outcome.describe(dataset().domain())) + "”";
    }
}
