package org.plpexplorer.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Ranges;
import picocli.CommandLine.Option;

/** The options that say how the cells of a column become the values of an attribute. */
final class ValueOptions {
    @Option(
            names = "--bins",
            paramLabel = "N",
            description = "Have every learner cut each column of many numbers into N ranges.")
    private @Nullable Integer bins;

    @Option(
            names = "--cuts",
            paramLabel = "COLUMN=N,...",
            description = "Have every learner cut a column of numbers at just these points.")
    private Map<String, String> cuts = new LinkedHashMap<>();

    @Option(
            names = "--categories",
            paramLabel = "COLUMN",
            description = "Columns of numbers to take as values with no order.")
    private List<String> categories = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "COLUMN=N",
            description = "Keep a column's N most common values and group the rest.")
    private Map<String, Integer> kept = new LinkedHashMap<>();

    @Option(
            names = "--lower-is-better",
            paramLabel = "COLUMN",
            description = "Columns in which less is always preferred.")
    private List<String> lowerIsBetter = new ArrayList<>();

    @Option(
            names = "--higher-is-better",
            paramLabel = "COLUMN",
            description = "Columns in which more is always preferred.")
    private List<String> higherIsBetter = new ArrayList<>();

    Draft applyTo(Draft draft) {
        if (bins != null && (bins < 2 || bins > Ranges.MOST)) {
            throw new BadInputException("--bins must be from 2 to " + Ranges.MOST + ".");
        }
        Draft changed = bins == null ? draft : draft.withRanges(bins);
        changed = withCoding(changed, categories, coding -> coding.withCuts(List.of()));
        changed = withCoding(changed, lowerIsBetter, coding -> coding.withBetter(Direction.LOWER));
        changed = withCoding(changed, higherIsBetter, coding -> coding.withBetter(Direction.HIGHER));
        for (var entry : kept.entrySet()) {
            changed = withCoding(changed, List.of(entry.getKey()), coding -> coding.withKept(entry.getValue()));
        }
        for (var entry : cuts.entrySet()) {
            List<Double> points = cutPoints(
                    entry.getValue(), draft.profiles().get(draft.sheet().indexOf(entry.getKey())));
            changed = withCoding(changed, List.of(entry.getKey()), coding -> coding.withCuts(points));
        }
        return changed;
    }

    /** Groups of thousands show themselves by leading zeros, or as cuts that zigzag or lie below every number. */
    private static List<Double> cutPoints(String list, Profile profile) {
        List<String> texts = Sheet.cellsOf(list);
        if (profile.column().isNumeric() && list.matches("\\d{1,3}(,\\d{1,3})+") && list.matches(".*,\\d{3}.*")) {
            List<Integer> parts = texts.stream().map(Integer::valueOf).toList();
            long rises = IntStream.range(1, parts.size())
                    .filter(i -> parts.get(i) > parts.get(i - 1))
                    .count();
            if (list.matches(".*,0\\d\\d.*")
                    || (rises > 0 && rises < parts.size() - 1)
                    || Ranges.countBelow(profile.numbers(), Collections.max(parts)) == 0) {
                throw new BadInputException(
                        "--cuts %s=%s: commas go between the cuts. Drop the thousands separators, as in 10000,20000."
                                .formatted(profile.column().name(), list));
            }
        }
        return Coding.parseCuts(texts, profile.column());
    }

    private static Draft withCoding(Draft draft, List<String> headings, UnaryOperator<Coding> change) {
        Draft changed = draft;
        for (int column : draft.sheet().indexesOf(headings)) {
            changed = changed.withCoding(column, change);
        }
        return changed;
    }
}
