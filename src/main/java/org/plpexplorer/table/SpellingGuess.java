package org.plpexplorer.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the spelling that reads the most of some cells. */
final class SpellingGuess {
    private static final double NUMERIC_SHARE = 0.8;
    private static final int FEW = 8;
    private static final double NEAR = 15;
    private static final Pattern GROUPED_BY_POINTS = Pattern.compile("\\D*(\\d{1,3}\\.)?\\d{3}\\D*");
    private static final Pattern POINT_CURRENCY = Pattern.compile("^[$£¥]");

    /** How often each cell occurs, apart from those like "n/a". */
    private final Map<String, Integer> cells = new LinkedHashMap<>();

    private final int filled;

    private SpellingGuess(List<String> sample) {
        sample.forEach(cell -> cells.merge(cell, 1, Integer::sum));
        cells.keySet().removeIf(Spelling::isMissing);
        filled = cells.values().stream().mapToInt(count -> count).sum();
    }

    /** The spelling of the cells if they are numbers, and otherwise {@link Spelling#TEXT}. */
    static Spelling of(List<String> sample) {
        SpellingGuess guess = new SpellingGuess(sample);
        Spelling best = guess.best();
        return best.numeric() && guess.areNumbers(best) ? best : Spelling.TEXT;
    }

    /** The spelling of those cells that are numbers, however few. */
    static Spelling closest(List<String> sample) {
        return new SpellingGuess(sample).best();
    }

    /** Prices stay numbers although many say "call us", but 2, 4 and "more" are three categories. */
    private boolean areNumbers(Spelling spelling) {
        int read = countRead(spelling);
        if (read >= NUMERIC_SHARE * filled || (read > 2 && read == filled - 1)) {
            return true;
        }
        long words = cells.keySet().stream()
                .filter(cell -> Double.isNaN(spelling.parse(cell)))
                .count();
        return 2 * read > filled && words <= FEW && cells.size() - words > Math.max(FEW, 2 * words);
    }

    private Spelling best() {
        Spelling best = Spelling.TEXT;
        int most = 0;
        for (Spelling candidate : candidates()) {
            int read = most == filled ? 0 : countRead(candidate);
            if (read > most) {
                best = candidate;
                most = read;
            }
        }
        if (best.notation().isDuration()) {
            return best.in(Durations.notationOf(cells.keySet(), Notation.HOURS));
        }
        return most == 0 ? best : withDoubt(withSign(best), most);
    }

    /**
     * Of two that read as many cells, the earlier is right. So "45 min" is a number with a unit, unless many cells beside
     * it are like "1 h 10 min".
     */
    private List<Spelling> candidates() {
        String unit = unit();
        List<Spelling> candidates = new ArrayList<>();
        for (String each : unit.isEmpty() ? List.of("") : List.of("", unit)) {
            candidates.add(new Spelling(Notation.POINT, each, "", true, ""));
            candidates.add(new Spelling(Notation.COMMA, each, "", true, ""));
        }
        for (Notation other : List.of(Notation.YEAR_FIRST, Notation.DAY_FIRST, Notation.MONTH_FIRST, Notation.HOURS)) {
            candidates.add(Spelling.PLAIN.in(other));
        }
        if (cells.keySet().stream().filter(Durations::isCompound).count() > (1 - NUMERIC_SHARE) * cells.size()) {
            Collections.rotate(candidates, 1);
        }
        return candidates;
    }

    /** The unit of most cells, or of a few that are of the size of the rest: "32 GB" beside 8, but not "1 TB" beside 512. */
    private String unit() {
        List<String> measured = cells.keySet().stream()
                .filter(cell -> !Units.after(cell).isEmpty())
                .toList();
        String unit =
                Units.common(measured.stream().map(Units::after).distinct().toList());
        if (unit.isEmpty() || 2 * measured.size() > cells.size()) {
            return unit;
        }
        DoubleSummaryStatistics bare = cells.keySet().stream()
                .mapToDouble(Notation.POINT::parse)
                .filter(Double::isFinite)
                .summaryStatistics();
        boolean alike = measured.stream()
                .mapToDouble(new Spelling(Notation.POINT, unit, "", true, "")::parse)
                .allMatch(number ->
                        bare.getCount() == 0 || (number > bare.getMin() / NEAR && number < bare.getMax() * NEAR));
        return alike && unit.length() > 1 && Units.isKnown(unit) ? unit : "";
    }

    private Spelling withSign(Spelling spelling) {
        String sign = cells.keySet().stream()
                .filter(cell -> !Signs.in(cell).isEmpty() && !Double.isNaN(spelling.parse(cell)))
                .map(Signs::in)
                .findFirst()
                .orElse("");
        return new Spelling(spelling.notation(), spelling.unit(), sign, true, "");
    }

    private int countRead(Spelling spelling) {
        return cells.entrySet().stream()
                .filter(cell -> !Double.isNaN(spelling.parse(cell.getKey())))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    private Spelling withDoubt(Spelling spelling, int read) {
        Set<String> texts = cells.keySet();
        Spelling rival = spelling.in(spelling.notation().rival());
        if (countRead(rival) < read || texts.stream().anyMatch(POINT_CURRENCY.asPredicate())) {
            return spelling;
        }
        String cell = texts.stream()
                .filter(text -> Double.compare(spelling.parse(text), rival.parse(text)) != 0)
                .findFirst()
                .orElse("");
        if (cell.isEmpty()) {
            return spelling;
        }
        // Beside 950, 1.200 is more likely twelve hundred. Dates with points usually start with the day.
        Notation likely;
        if (spelling.notation().isDate()) {
            likely = cell.contains(".") ? Notation.DAY_FIRST : Notation.MONTH_FIRST;
        } else {
            boolean european = cell.contains(".")
                    && texts.stream().allMatch(GROUPED_BY_POINTS.asMatchPredicate())
                    && texts.stream().anyMatch(text -> !text.contains(".") || text.contains("€"));
            likely = european ? Notation.COMMA : Notation.POINT;
        }
        return new Spelling(likely, spelling.unit(), spelling.sign(), true, cell);
    }
}
