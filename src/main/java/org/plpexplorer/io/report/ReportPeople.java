package org.plpexplorer.io.report;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.drawing.people.Portrait;
import org.plpexplorer.drawing.people.Tableau;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** The parts of a report that are about a model of people. */
record ReportPeople(Forest forest, Dataset dataset, PeopleSummary summary) {
    private static final double WIDTH = 1_000;
    private static final int MOST_LISTED = 500;

    static ReportPeople of(Forest forest, Dataset dataset, Progress progress) {
        return new ReportPeople(forest, dataset, PeopleSummary.of(forest, dataset, progress));
    }

    void addFindings(Html page, Optional<Market> composed, Progress progress) {
        Crowd crowd = forest.asCrowd().orElseThrow();
        add(page.heading("Segments"), CrowdTableaux.segments(summary, crowd, dataset, progress), progress);
        add(page.heading("Priorities"), CrowdTableaux.priorities(summary), progress);
        Market market = Market.of(composed, dataset);
        Tableau shares = CrowdTableaux.shares(market, market.shares(crowd, progress), List.of());
        add(page.heading("Shares"), shares, progress);
        page.table(shares.table().get()).aside(market.guesses(crowd));
    }

    void addAccuracy(Html page, @Nullable Provenance learned, Progress progress) {
        if (learned != null) {
            learned.choices()
                    .ifPresent(scores -> add(
                            page,
                            CrowdTableaux.accuracy(learned.recipe().protocol(), scores)
                                    .withoutKey(),
                            progress));
        }
    }

    void addEverybody(Html page) {
        TextTable all = Portrait.everybody(forest, summary);
        page.heading("Each person")
                .aside(
                        summary.people() > MOST_LISTED
                                ? "The first %d of %s.".formatted(MOST_LISTED, Words.number(summary.people()))
                                : "")
                .table(all.lines().limit(1 + MOST_LISTED).toList());
    }

    private static void add(Html page, Tableau tableau, Progress progress) {
        page.picture(tableau.diagram(WIDTH, Palette.LIGHT), tableau.spoken(), progress);
    }
}
