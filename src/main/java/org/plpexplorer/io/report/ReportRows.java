package org.plpexplorer.io.report;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * The part of a report that lists outcomes. Of the data it shows only names, attributes and the columns asked for.
 *
 * @param top how long the shortlist is; empty for the whole ranking
 * @param columns further headings of the table, such as notes and links
 */
public record ReportRows(OptionalInt top, List<String> columns) {
    public static final ReportRows ALL = new ReportRows(OptionalInt.empty(), List.of());

    /** More would make a table too wide to read. */
    static final int MOST_ATTRIBUTES = 14;

    private static final int MOST_RANKED = 100;

    private static final double MOST_COMBINATIONS = 100_000;

    void addTo(Html page, Model model, Dataset dataset, Progress progress) {
        Shortlist.within(model, dataset, false, MOST_COMBINATIONS, progress)
                .ifPresent(list -> addTo(page, list, progress));
    }

    private void addTo(Html page, Shortlist list, Progress progress) {
        List<String> headings = Stream.concat(list.headings().stream().limit(MOST_ATTRIBUTES), columns.stream())
                .distinct()
                .toList();
        int shown = Math.min(top.orElse(MOST_RANKED), list.size());
        page.heading(top.isPresent() ? "Shortlist" : "Ranking")
                .aside((list.ranking().tiers() < list.size()
                                ? list.count() + ". Ties share a rank."
                                : Words.count(list.size(), "outcome") + ".")
                        + (list.size() > shown ? " These are the first " + shown + "." : "")
                        + list.cutTie(shown).map(" "::concat).orElse("")
                        + (list.model().domain().size() > MOST_ATTRIBUTES
                                ? " Only " + MOST_ATTRIBUTES + " of the attributes are shown."
                                : ""));
        if (top.isPresent() && shown <= Shortlist.ABREAST) {
            page.abreast(abreast(list, shown, headings));
        } else {
            page.table(listed(list, shown, headings));
        }
        IntStream.range(0, top.isPresent() ? Math.min(shown, MOST_RANKED) - 1 : 0)
                .forEach(place -> page.paragraph(list.why(place, progress)));
        if (!list.costs().isEmpty()) {
            page.heading("Must-haves").aside("Together they leave out " + Words.count(list.leftOut(), "outcome") + ".");
            list.costs().forEach(cost -> page.paragraph(cost.sentences()));
        }
    }

    /** A heading, and then a row for each outcome. */
    private static List<List<String>> listed(Shortlist list, int shown, List<String> headings) {
        boolean named = list.dataset().isPresent();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(named ? Stream.of("Rank", "Name") : Stream.of("Rank"), headings.stream())
                .toList());
        for (int index = 0; index < shown; index++) {
            int place = index;
            String rank = Words.number(list.ranking().ranks()[place]);
            rows.add(Stream.concat(
                            named ? Stream.of(rank, list.at(place).name()) : Stream.of(rank),
                            headings.stream().map(heading -> list.cell(place, heading)))
                    .toList());
        }
        return rows;
    }

    private static List<List<String>> abreast(Shortlist list, int shown, List<String> headings) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(""), IntStream.range(0, shown).mapToObj(list::title))
                .toList());
        headings.forEach(heading -> rows.add(Stream.concat(
                        Stream.of(heading), IntStream.range(0, shown).mapToObj(place -> list.cell(place, heading)))
                .toList()));
        return rows;
    }

    /** The headings of the further columns that hold nothing but web addresses. */
    public static List<String> linksOf(Dataset dataset) {
        Table table = dataset.source().table();
        return dataset.furtherHeadings()
                .filter(heading -> {
                    Column column = table.columns().get(table.indexOf(heading));
                    return !column.isBlank()
                            && IntStream.range(0, column.entries())
                                    .mapToObj(entry -> column.entry(entry).strip())
                                    .allMatch(cell -> cell.isEmpty()
                                            || Html.WEB_ADDRESS.matcher(cell).matches());
                })
                .toList();
    }
}
