package org.plpexplorer.ui.state;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Namesakes;
import org.plpexplorer.data.Screening;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.task.Progress;

/** The two outcomes that are being compared, in the attributes of one model. */
public record Matchup(Domain domain, NamedOutcome first, NamedOutcome second) {
    /** A pair worth looking at: from the middle of a ranking, and only a little apart, so that their paths are long. */
    public static Matchup suggested(Model model, Dataset dataset) {
        Domain domain = dataset.domain();
        if (dataset.outcomes().size() < 2) {
            Outcome first = domain.typical(new int[domain.size()]);
            Outcome last = domain.typical(IntStream.range(0, domain.size())
                    .map(a -> domain.question(a).size() - 1)
                    .toArray());
            for (Question question : model.trees().get(0).questions()) {
                int attribute = question.attribute();
                if (first.number(attribute) == last.number(attribute)) {
                    // Without data nothing is known of a number but the tree's own limits.
                    double limit = question instanceof Groups groups && groups.bands() > 0
                            ? groups.limits().get(0)
                            : 10;
                    double away = Math.max(1, Math.rint(Math.abs(limit) / 10));
                    first = first.withNumber(attribute, limit - away);
                    last = last.withNumber(attribute, limit + away);
                }
            }
            return new Matchup(domain, NamedOutcome.of(domain, first), NamedOutcome.of(domain, last));
        }
        int size = Math.min(dataset.outcomes().size(), 500);
        Outcomes some = Outcomes.of(
                domain,
                IntStream.range(0, size).mapToObj(dataset.outcomes()::get).toList());
        Screening screening = Screening.of(dataset);
        boolean enough = IntStream.range(0, size).filter(screening::passes).count() > 1;
        int[] rows = Ranking.of(model.trees().get(0), some, row -> !enough || screening.passes(row), Progress.NONE)
                .rows();
        return new Matchup(
                domain,
                NamedOutcome.of(dataset, some, rows[rows.length / 4]),
                NamedOutcome.of(dataset, some, rows[rows.length / 4 + Math.max(1, rows.length / 8)]));
    }

    /**
     * The same pair in a table that may have been edited, or that another model reads. It is empty if a row has gone, or if a typed outcome has other attributes.
     */
    public Optional<Matchup> in(Dataset dataset) {
        return found(first, dataset)
                .flatMap(one -> found(second, dataset).map(other -> new Matchup(dataset.domain(), one, other)));
    }

    private Optional<NamedOutcome> found(NamedOutcome side, Dataset dataset) {
        return side.row() == NamedOutcome.NO_ROW
                ? Optional.of(side).filter(typed -> domain.equals(dataset.domain()))
                : Namesakes.rowOf(dataset, side).map(row -> NamedOutcome.of(dataset, row));
    }

    /** Rows are taken afresh from a dataset, which may read them otherwise than the one that they came from. */
    static Matchup of(Dataset dataset, NamedOutcome first, NamedOutcome second) {
        UnaryOperator<NamedOutcome> own =
                side -> side.row() != NamedOutcome.NO_ROW ? NamedOutcome.of(dataset, side.row()) : side;
        return new Matchup(dataset.domain(), own.apply(first), own.apply(second));
    }

    public Matchup swapped() {
        return new Matchup(domain, second, first);
    }

    public NamedOutcome side(boolean isFirst) {
        return isFirst ? first : second;
    }

    public Matchup with(boolean isFirst, NamedOutcome outcome) {
        return isFirst ? new Matchup(domain, outcome, second) : new Matchup(domain, first, outcome);
    }
}
