package org.plpexplorer.table;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The different values of a column. Cells that differ only in case, outer spaces or the spelling of a number are one
 * value, unless the file declares both. Numbers or ranges come first and rise; words follow, in their known order or as they first occur; the empty
 * value is last.
 *
 * @param counts by value, how many rows have it
 * @param ordered how many of the first values are known to rise
 * @param ofEntry the value of each of the column's entries
 */
public record Values(Column column, List<String> names, int[] counts, int ordered, int[] ofEntry) {
    /** No-break spaces, and full-width letters and digits. */
    private static final Pattern LOOKALIKES = Pattern.compile("[\\u00A0\\u202F０-９Ａ-Ｚａ-ｚ]+");

    private static final int MOST_ON_A_SCALE = 100;

    /** Every number or word as a value of its own; words in the declared order, if there is one. */
    public static Values of(Column column, List<String> declared) {
        if (!column.isNumeric()) {
            return collect(column, List.of(), entry -> -1, declared);
        }
        double[] numbers = column.entryNumbers().toArray();
        double[] sorted = Arrays.stream(numbers).filter(Double::isFinite).toArray();
        Arrays.parallelSort(sorted);
        double[] distinct = distinct(sorted);
        return collect(
                column,
                Arrays.stream(distinct).mapToObj(column.spelling()::plain).toList(),
                entry -> Double.isNaN(numbers[entry]) ? -1 : Ranges.countBelow(distinct, numbers[entry]),
                List.of());
    }

    /** Ascending numbers without repeats. */
    public static double[] distinct(double[] sorted) {
        return IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .mapToDouble(i -> sorted[i])
                .toArray();
    }

    /** A cell without the differences that nobody can see. */
    public static String clean(String cell) {
        if (cell.chars().allMatch(c -> c < 128)) {
            return cell.strip();
        }
        String plain =
                LOOKALIKES.matcher(cell).replaceAll(found -> Normalizer.normalize(found.group(), Normalizer.Form.NFKC));
        return Normalizer.normalize(plain.replace("\u200B", "").strip(), Normalizer.Form.NFC);
    }

    /** The form in which cells are matched. */
    public static String key(String cell) {
        return Words.key(clean(cell));
    }

    private static Values collect(Column column, List<String> numbers, IntUnaryOperator number, List<String> declared) {
        int[] rowsOfEntry = new int[column.entries()];
        for (int row = 0; row < column.size(); row++) {
            rowsOfEntry[column.entryOf(row)]++;
        }
        int[] ofEntry = new int[column.entries()];
        Arrays.parallelSetAll(ofEntry, number);
        boolean twins = declared.stream().map(Values::key).distinct().count()
                < Set.copyOf(declared).size();
        Map<String, Word> byKey = new LinkedHashMap<>();
        List<Word> wordOfEntry = new ArrayList<>();
        for (int entry = 0; entry < ofEntry.length; entry++) {
            if (ofEntry[entry] < 0) {
                String text = clean(column.entry(entry));
                Word word = byKey.computeIfAbsent(twins ? text : Words.key(text), key -> new Word());
                word.see(text, rowsOfEntry[entry]);
                wordOfEntry.add(word);
            }
        }
        List<Word> words = new ArrayList<>(byKey.values());
        int onScale = sort(words, declared);
        List<String> names = new ArrayList<>(numbers);
        // Among decimal commas "2.5" is no number, but it is the name of the value 2,5. It joins that value, so that
        // no two have one name.
        List<String> numberKeys = numbers.size() > Ranges.MOST
                ? List.of()
                : numbers.stream().map(Words::key).toList();
        for (Word word : words) {
            word.value = numberKeys.indexOf(Words.key(word.spelling));
            if (word.value < 0) {
                word.value = names.size();
                names.add(word.spelling);
            }
        }
        int[] counts = new int[names.size()];
        for (int entry = 0, next = 0; entry < ofEntry.length; entry++) {
            if (ofEntry[entry] < 0) {
                ofEntry[entry] = wordOfEntry.get(next++).value;
            }
            counts[ofEntry[entry]] += rowsOfEntry[entry];
        }
        return new Values(column, List.copyOf(names), counts, numbers.isEmpty() ? onScale : numbers.size(), ofEntry);
    }

    /** Puts words in order, and says how many of the first are on a known scale. */
    private static int sort(List<Word> words, List<String> declared) {
        Map<String, Integer> places = new HashMap<>();
        declared.forEach(value -> places.putIfAbsent(key(value), places.size()));
        words.sort(Comparator.comparing((Word word) -> word.spelling.isEmpty())
                .thenComparing(word -> places.getOrDefault(Words.key(word.spelling), places.size())));
        if (words.size() > MOST_ON_A_SCALE) {
            return 0;
        }
        // "None" is first tried as a step of the scale, and then as a missing value.
        for (Predicate<String> aside : List.<Predicate<String>>of(String::isEmpty, Spelling::isMissing)) {
            List<String> steps = words.stream()
                    .map(word -> word.spelling)
                    .filter(aside.negate())
                    .toList();
            Optional<Comparator<String>> scale = steps.size() < 2 ? Optional.empty() : Scales.orderOf(steps);
            if (scale.isPresent()) {
                words.sort(Comparator.comparing(
                        word -> aside.test(word.spelling) ? null : word.spelling, Comparator.nullsLast(scale.get())));
                return steps.size();
            }
        }
        return 0;
    }

    public int size() {
        return names.size();
    }

    public int ofRow(int row) {
        return ofEntry[column.entryOf(row)];
    }

    /** The first row with a value that some row has. */
    public int firstRow(int value) {
        return IntStream.range(0, column.size())
                .filter(row -> ofRow(row) == value)
                .findFirst()
                .orElseThrow();
    }

    /** One value, which goes by its most common spelling. */
    private static final class Word {
        private String spelling = "";
        private int rows;
        private int value;

        void see(String text, int count) {
            if (count > rows) {
                spelling = text;
                rows = count;
            }
        }
    }
}
