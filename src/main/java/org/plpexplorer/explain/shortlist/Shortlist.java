package org.plpexplorer.explain.shortlist;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Namesakes;
import org.plpexplorer.data.Requirement;
import org.plpexplorer.data.Screening;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The outcomes that meet the must-haves, best first, and what each must-have costs.
 *
 * @param dataset the rows that are ranked; empty if these are all combinations of values
 */
public record Shortlist(Model model, Optional<Dataset> dataset, Ranking ranking, int leftOut, List<Cost> costs) {
    /** The most outcomes that can be read side by side. */
    public static final int ABREAST = 5;

    private static final List<String> PLACES = List.of("first", "second", "third");

    /** What a must-have leaves out, and its near miss if it has one, as sentences. */
    public record Cost(Requirement requirement, String words) {
        /** With the must-have itself in front. */
        public String sentences() {
            return requirement.words() + ". " + words;
        }
    }

    /** Ranks a dataset's rows, which must be {@linkplain Dataset#readAs read as the model's}. */
    public static Shortlist of(Model model, Dataset dataset, Progress progress) {
        return of(model, Optional.of(dataset), dataset.outcomes(), Screening.of(dataset), progress);
    }

    /**
     * Ranks a dataset's rows; if it has none, or if that is asked for, every combination of values.
     *
     * @param most how many combinations may be listed. With more, the result is empty.
     */
    public static Optional<Shortlist> within(
            Model model, Dataset dataset, boolean combinations, double most, Progress progress) {
        if (!combinations && dataset.outcomes().size() > 0) {
            return Optional.of(of(model, dataset, progress));
        }
        return model.domain().combinations() > most
                ? Optional.empty()
                : Optional.of(ofCombinations(model, dataset.mustHaves(), progress));
    }

    private static Shortlist ofCombinations(Model model, List<MustHave> mustHaves, Progress progress) {
        Outcomes all = Outcomes.all(model.domain());
        return of(model, Optional.empty(), all, Screening.of(all, mustHaves), progress);
    }

    private static Shortlist of(
            Model model, Optional<Dataset> dataset, Outcomes outcomes, Screening screening, Progress progress) {
        int[] tiers = model.tiers(outcomes, progress);
        Ranking ranking = Ranking.of(outcomes, tiers, screening::passes);
        List<Cost> costs = screening.requirements().stream()
                .map(requirement -> new Cost(
                        requirement,
                        leavesOut(screening, requirement)
                                + dataset.flatMap(rows -> nearMiss(rows, screening, requirement, ranking, tiers))
                                        .orElse("")))
                .toList();
        return new Shortlist(model, dataset, ranking, screening.leftOut(), costs);
    }

    private static String leavesOut(Screening screening, Requirement requirement) {
        long count = screening.failing(requirement).count();
        long blank = screening
                .failing(requirement)
                .filter(row -> Double.isNaN(requirement.gap(row)))
                .count();
        return "Leaves out " + (count == 0 ? "none" : Words.number((double) count))
                + (blank == 0
                        ? "."
                        : " (" + Words.number((double) blank) + (blank == 1 ? " has" : " have") + " no number).");
    }

    /**
     * The row that is nearest to a must-have's limit, among those that fail no other and would be in the first three
     * places. Rows that tie with it count as ahead of it.
     */
    private static Optional<String> nearMiss(
            Dataset dataset, Screening screening, Requirement requirement, Ranking ranking, int[] tiers) {
        IntUnaryOperator ahead = row -> (int) Arrays.stream(ranking.rows())
                .limit(PLACES.size())
                .filter(other -> tiers[other] <= tiers[row])
                .count();
        return screening
                .failingOnly(requirement)
                .filter(row -> !Double.isNaN(requirement.gap(row)) && ahead.applyAsInt(row) < PLACES.size())
                .boxed()
                .min(Comparator.comparingDouble(requirement::gap).thenComparingInt(row -> tiers[row]))
                .map(row -> " %s would admit %s, which would come %s."
                        .formatted(
                                requirement.concession(row),
                                Namesakes.nameOf(dataset, row),
                                PLACES.get(ahead.applyAsInt(row))));
    }

    public int size() {
        return ranking.rows().length;
    }

    public NamedOutcome at(int place) {
        int row = ranking.rows()[place];
        return dataset.map(rows -> NamedOutcome.of(rows, row))
                .orElseGet(
                        () -> NamedOutcome.of(model.domain(), ranking.outcomes().get(row)));
    }

    /** Such as "2nd: Honda Civic". */
    public String title(int place) {
        return Words.ordinal(ranking.ranks()[place]) + ": " + at(place).name();
    }

    /** Such as "12 outcomes in 9 tiers". */
    public String count() {
        return Words.count(size(), "outcome") + " in " + Words.count(ranking.tiers(), "tier");
    }

    /** A sentence that says so if keeping only the first rows cuts through a tie. */
    public Optional<String> cutTie(int kept) {
        int more = kept < size() ? ranking.nextTier(kept - 1) - kept : 0;
        return Optional.of(Words.count(more, "further row") + (more == 1 ? " is" : " are")
                        + " as good as the last of these.")
                .filter(any -> more > 0);
    }

    /** The headings that say most about the outcomes: the attributes, those that decide first. */
    public List<String> headings() {
        return Findings.attributesToShow(model).stream()
                .map(attribute -> model.domain().get(attribute).name())
                .toList();
    }

    /** What the outcome at a place has under a heading of the table or of the model. */
    public String cell(int place, String heading) {
        int row = ranking.rows()[place];
        return dataset.map(rows -> rows.source().table())
                .filter(table -> table.indexOf(heading) >= 0)
                .map(table -> table.columns().get(table.indexOf(heading)).text(row))
                .orElseGet(() -> ranking.outcomes().label(row, model.domain().indexOf(heading)));
    }

    /** Why the outcome at a place is above the next, in a sentence; empty for the last. */
    public String why(int place, Progress progress) {
        return place + 1 == size() ? "" : why(at(place), at(place + 1), progress);
    }

    String why(NamedOutcome better, NamedOutcome worse, Progress progress) {
        return model.match(
                tree -> Reasons.of(tree, better, worse).reason(),
                forest -> LeadWords.of(forest, better, worse, progress).reason());
    }
}
