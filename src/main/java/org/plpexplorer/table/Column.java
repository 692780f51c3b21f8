package org.plpexplorer.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table: its heading and its cells as text.
 *
 * <p>Cells are not objects. Each row points to an <em>entry</em>, and the entries lie end to end in one string. Equal
 * cells share an entry unless the column has very many different ones, so work done per entry is done once per value.
 */
public final class Column {
    private final String name;
    private final String pool;
    private final int[] starts;
    private final int[] entryOfRow;
    private volatile @Nullable Spelling spelling;
    private volatile double @Nullable [] numbers;
    private volatile int @Nullable [] nextLike;

    private Column(String name, String pool, int[] starts, int[] entryOfRow, @Nullable Spelling spelling) {
        this.name = name;
        this.pool = pool;
        this.starts = starts;
        this.entryOfRow = entryOfRow;
        this.spelling = spelling;
    }

    public static Column of(String name, List<String> cells) {
        return of(name, cells.size(), cells::get);
    }

    public static Column of(String name, int rows, IntFunction<String> cells) {
        Builder builder = new Builder();
        for (int row = 0; row < rows; row++) {
            builder.add(cells.apply(row));
        }
        return builder.build(name);
    }

    public String name() {
        return name;
    }

    public int size() {
        return entryOfRow.length;
    }

    public String text(int row) {
        return entry(entryOfRow[row]);
    }

    /** The same, but blank for {@link RowMap#NONE}. */
    public String textOrBlank(int row) {
        return row == RowMap.NONE ? "" : text(row);
    }

    /** A cell as a number, a date as its day from 1970, and NaN for anything else. The first call reads them all. */
    public double number(int row) {
        return entryNumber(entryOfRow[row]);
    }

    /** Whether the column holds numbers or dates, apart from missing cells and a few stray ones. */
    public boolean isNumeric() {
        return spelling().numeric();
    }

    /** How the numbers or dates are written: as guessed from the cells, unless it was given. */
    public Spelling spelling() {
        Spelling known = spelling;
        if (known == null) {
            known = Spelling.guess(sample(Spelling.SAMPLE));
            spelling = known;
        }
        return known;
    }

    public Column spelled(Spelling newSpelling) {
        return new Column(name, pool, starts, entryOfRow, newSpelling);
    }

    /** The column with no doubt left about the notation that it has. */
    public Column certain() {
        return spelling().doubtful().isEmpty()
                ? this
                : spelled(spelling().in(spelling().notation()));
    }

    /**
     * The column as a model's data was read: in its unit, with its order of dates where the cells leave a doubt, and as
     * numbers however many cells are words. Ask {@link #conflictWith} first.
     */
    public Column readAs(Spelling model) {
        Spelling fitted = model.numeric() ? new ModelReading(this, model).spelling() : Spelling.TEXT;
        return fitted.equals(spelling()) ? this : spelled(fitted);
    }

    /** Why the cells cannot be compared with a model's numbers: they are of another kind, unit or currency. */
    public Optional<String> conflictWith(Spelling model) {
        return model.numeric() ? new ModelReading(this, model).conflict() : Optional.empty();
    }

    /** The currency and percent signs of its numbers, one for each meaning. */
    public List<String> signs() {
        List<String> signs = new ArrayList<>();
        double[] known = isNumeric() ? parsed() : new double[0];
        IntStream.range(0, known.length)
                .filter(entry -> !Double.isNaN(known[entry]))
                .mapToObj(entry -> Signs.in(entry(entry)))
                .filter(sign -> !sign.isEmpty())
                .distinct()
                .forEachOrdered(sign -> {
                    if (signs.stream().noneMatch(earlier -> Signs.agree(earlier, sign))) {
                        signs.add(sign);
                    }
                });
        return signs;
    }

    /**
     * A column with this heading and other cells. It reads numbers as this one does, unless this one has under two
     * different cells to go by.
     */
    public Column holding(int rows, IntFunction<String> cells) {
        Column column = of(name, rows, cells);
        boolean telling = IntStream.range(0, entries())
                        .filter(entry -> starts[entry] < starts[entry + 1])
                        .limit(2)
                        .count()
                > 1;
        // Words stay words if they only look like numbers, since the file declared them so: the releases 1.1 and 1.10.
        // Other words are guessed anew.
        boolean settled = isNumeric() || Spelling.guess(sample(Spelling.SAMPLE)).numeric();
        return telling && settled ? column.spelled(spelling()) : column;
    }

    /** The next row with the same text, going round from the last to the first. The first call looks at them all. */
    public int nextLike(int row) {
        int[] next = nextLike;
        if (next == null) {
            next = new int[size()];
            Map<String, Integer> latest = new HashMap<>();
            for (int at = 0; at < next.length; at++) {
                Integer before = latest.put(text(at), at);
                next[at] = before == null ? at : next[before];
                next[before == null ? at : before] = at;
            }
            nextLike = next;
        }
        return next[row];
    }

    /** Whether no cell has any text. */
    public boolean isBlank() {
        return pool.isEmpty();
    }

    public Column named(String newName) {
        return new Column(newName, pool, starts, entryOfRow, spelling);
    }

    /** At most so many cells, from all over the column. */
    public List<String> sample(int most) {
        return sampleRows(most).mapToObj(this::text).toList();
    }

    /** At most so many rows, from all over the column. */
    public IntStream sampleRows(int most) {
        return onePerStretch(size(), Math.max(1, (size() + most - 1) / most));
    }

    /** One place from each stretch of a list. The places are irregular, because a sorted table repeats itself in periods. */
    public static IntStream onePerStretch(int size, int stretch) {
        return IntStream.range(0, size / stretch).map(i -> i * stretch + ((i * 0x9E3779B9) >>> 8) % stretch);
    }

    public int entries() {
        return starts.length - 1;
    }

    public int entryOf(int row) {
        return entryOfRow[row];
    }

    public String entry(int entry) {
        return pool.substring(starts[entry], starts[entry + 1]);
    }

    public double entryNumber(int entry) {
        return parsed()[entry];
    }

    /** The {@link #number} of each entry. */
    public DoubleStream entryNumbers() {
        return Arrays.stream(parsed());
    }

    private double[] parsed() {
        double[] known = numbers;
        if (known == null) {
            Spelling how = spelling();
            known = new double[entries()];
            Arrays.setAll(known, entry -> how.parse(entry(entry)));
            numbers = known;
        }
        return known;
    }

    /** Collects cells. */
    public static final class Builder {
        /** Beyond so many different cells, looking for an equal one costs more than it saves. */
        private static final int MOST_SHARED = 16_384;

        private final Map<String, Integer> shared = new HashMap<>();
        private final StringBuilder pool = new StringBuilder();
        private int[] starts = new int[8];
        private int[] entryOfRow = new int[8];
        private int entries;
        private int size;

        public void add(String cell) {
            if (size == entryOfRow.length) {
                entryOfRow = Arrays.copyOf(entryOfRow, 2 * size);
            }
            Integer known = entries < MOST_SHARED ? shared.get(cell) : null;
            entryOfRow[size++] = known == null ? newEntry(cell) : known;
        }

        private int newEntry(String cell) {
            if (entries < MOST_SHARED) {
                shared.put(cell, entries);
            }
            if (entries + 1 == starts.length) {
                starts = Arrays.copyOf(starts, 2 * starts.length);
            }
            starts[entries + 1] = pool.append(cell).length();
            return entries++;
        }

        /** Whether no cell so far has any text. */
        public boolean isBlank() {
            return pool.isEmpty();
        }

        public Column build(String name) {
            return new Column(
                    name, pool.toString(), Arrays.copyOf(starts, entries + 1), Arrays.copyOf(entryOfRow, size), null);
        }
    }
}
