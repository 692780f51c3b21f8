package org.plpexplorer.io.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.explain.shortlist.Together;
import org.plpexplorer.table.Table;

/** The part of a report on several people who choose together. */
final class TogetherSection {

    private TogetherSection() {}

    /** With the attributes and some further columns for the rows that come nearest to pleasing all. */
    static void addTo(Html page, Together all, List<String> columns) {
        page.heading(all.commonHeading());
        if (!all.missing().isEmpty()) {
            page.aside(all.missing());
        }
        if (!all.common().isEmpty()) {
            page.abreast(common(all, columns));
        }
        if (all.views().stream().anyMatch(Together.View::hasPreferences)) {
            page.heading("Each person's ranking").table(rankings(all));
        }
        for (Together.View view : all.views()) {
            List<String> mustHaves = view.list().costs().stream()
                    .map(cost -> cost.requirement().words())
                    .toList();
            if (!mustHaves.isEmpty()) {
                page.aside("Must-haves (" + view.person() + "): " + String.join("; ", mustHaves) + ".");
            }
        }
        if (!all.disagreements().isEmpty()) {
            page.heading("Where they differ");
            all.disagreements()
                    .forEach(two ->
                            page.paragraph(two.one().words() + " " + two.other().words()));
        }
    }

    private static List<List<String>> common(Together all, List<String> columns) {
        List<List<String>> lines = new ArrayList<>();
        BiConsumer<String, Function<Together.Common, String>> add = (heading, cell) -> lines.add(
                Stream.concat(Stream.of(heading), all.common().stream().map(cell))
                        .toList());
        add.accept("", Together.Common::name);
        all.views().forEach(view -> add.accept("For " + view.person(), row -> view.placeOf(row.row())));
        Table table = all.views().get(0).dataset().source().table();
        Stream.concat(
                        all.views().stream()
                                .flatMap(view -> view.list().headings().stream())
                                .distinct()
                                .limit(ReportRows.MOST_ATTRIBUTES),
                        columns.stream())
                .distinct()
                .filter(heading -> table.indexOf(heading) >= 0)
                .forEach(heading -> add.accept(
                        heading,
                        row -> table.columns().get(table.indexOf(heading)).text(row.row())));
        return lines;
    }

    private static List<List<String>> rankings(Together all) {
        List<Together.View> views =
                all.views().stream().filter(Together.View::hasPreferences).toList();
        List<int[]> tops = views.stream().map(Together.View::top).toList();
        Stream<List<String>> body = IntStream.range(
                        0, tops.stream().mapToInt(top -> top.length).max().orElse(0))
                .mapToObj(place -> IntStream.range(0, views.size())
                        .mapToObj(member -> place < tops.get(member).length
                                ? views.get(member).title(tops.get(member)[place])
                                : "")
                        .toList());
        return Stream.concat(Stream.of(views.stream().map(Together.View::person).toList()), body)
                .toList();
    }
}
