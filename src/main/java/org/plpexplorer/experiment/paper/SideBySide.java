package org.plpexplorer.experiment.paper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.figure.Mean;
import org.plpexplorer.figure.TextTable;

/** One of the paper's tables with our number for each cell. */
record SideBySide(Published table, List<PaperData> datasets, Cells ours) {
    /** Our number for the dataset at a place. */
    interface Cells {
        double at(int dataset, int column);
    }

    static final List<String> SUMMARY_HEADINGS =
            List.of("Table", "Cells", "Mean difference", "Mean absolute difference", "Worst difference", "Where");

    private record Gap(PaperData data, String column, double size) {}

    TextTable text(String note) {
        List<String> headings = new ArrayList<>(List.of("Dataset"));
        table.columns()
                .forEach(column -> Stream.of("Ours", "Paper", "Diff.")
                        .forEach(part -> headings.add(TextTable.heading(column, part))));
        List<List<String>> rows = new ArrayList<>();
        for (int dataset = 0; dataset < datasets.size(); dataset++) {
            List<String> row = new ArrayList<>(List.of(datasets.get(dataset).name()));
            for (int column = 0; column < table.columns().size(); column++) {
                row.add(TextTable.decimal(ours.at(dataset, column), table.decimals()));
                row.add(TextTable.decimal(table.value(datasets.get(dataset), column), table.decimals()));
                row.add(TextTable.signed(gap(dataset, column).size(), table.decimals()));
            }
            rows.add(row);
        }
        return new TextTable(table.label() + ". " + table.caption(), note, headings, rows);
    }

    /** Ours is first rounded as the paper's is, so that the three printed numbers add up. */
    private Gap gap(int dataset, int column) {
        PaperData data = datasets.get(dataset);
        String shown = TextTable.decimal(ours.at(dataset, column), table.decimals());
        return new Gap(
                data,
                table.columns().get(column),
                shown.isEmpty() ? Double.NaN : Double.parseDouble(shown) - table.value(data, column));
    }

    /** Its row under {@link #SUMMARY_HEADINGS}. */
    List<String> summary() {
        List<Gap> gaps = IntStream.range(0, datasets.size())
                .boxed()
                .flatMap(dataset -> IntStream.range(0, table.columns().size()).mapToObj(column -> gap(dataset, column)))
                .toList();
        Gap worst = Collections.max(gaps, Comparator.comparingDouble(gap -> Math.abs(gap.size())));
        return List.of(
                table.label(),
                String.valueOf(gaps.size()),
                TextTable.signed(
                        Mean.of(gaps.stream().mapToDouble(Gap::size).toArray()).mean(), 2),
                TextTable.decimal(
                        Mean.of(gaps.stream()
                                        .mapToDouble(gap -> Math.abs(gap.size()))
                                        .toArray())
                                .mean(),
                        2),
                TextTable.signed(worst.size(), table.decimals()),
                worst.size() == 0 ? "" : worst.data() + ", " + worst.column());
    }
}
