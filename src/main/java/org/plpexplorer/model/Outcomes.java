package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.task.Progress;

/** Many outcomes, stored by column. An outcome's index here is its row. */
public final class Outcomes {
    /** The numbers of an attribute that has none. */
    public static final double[] NO_NUMBERS = new double[0];

    private final Domain domain;
    private final short[][] columns;
    private final double[][] numbers;
    private final int size;

    /** By attribute, once it has been asked for. */
    private final @Nullable Boolean[] gaps;

    /** Outcomes without numbers. */
    public Outcomes(Domain domain, short[][] columns) {
        this(domain, columns, Collections.nCopies(columns.length, NO_NUMBERS).toArray(double[][]::new));
    }

    /**
     * Takes over the columns, which nobody may change afterwards.
     *
     * @param columns by attribute, each row's value
     * @param numbers by attribute, each row's number or NaN, or else {@link #NO_NUMBERS}
     */
    public Outcomes(Domain domain, short[][] columns, double[][] numbers) {
        this.domain = domain;
        this.columns = columns;
        this.numbers = numbers;
        this.gaps = new Boolean[columns.length];
        this.size = columns.length == 0 ? 0 : columns[0].length;
    }

    public static Outcomes of(Domain domain, List<Outcome> outcomes) {
        return new Outcomes(domain, new short[domain.size()][0]).plus(outcomes);
    }

    /** The same rows side by side, from outcomes that each have one attribute. Nothing is copied. */
    public static Outcomes joined(Domain domain, List<Outcomes> byAttribute) {
        return new Outcomes(
                domain,
                byAttribute.stream().map(one -> one.columns[0]).toArray(short[][]::new),
                byAttribute.stream().map(one -> one.numbers[0]).toArray(double[][]::new));
    }

    /** One attribute's values and numbers in every row. Takes over the arrays. */
    public static Outcomes of(Attribute attribute, short[] values, double[] numbers) {
        return new Outcomes(Domain.of(attribute), new short[][] {values}, new double[][] {numbers});
    }

    /** Every outcome of a domain that is small enough to list, with a number for each usual range. The last attribute changes fastest. */
    public static Outcomes all(Domain domain) {
        int size = Math.toIntExact((long) domain.combinations());
        short[][] columns = new short[domain.size()][size];
        double[][] numbers = new double[domain.size()][];
        int run = size;
        for (int a = 0; a < domain.size(); a++) {
            int groups = domain.question(a).size();
            numbers[a] = domain.get(a).isNumeric() ? new double[size] : NO_NUMBERS;
            run /= groups;
            for (int row = 0; row < size; row++) {
                columns[a][row] = (short) domain.typicalValue(a, row / run % groups);
            }
            for (int row = 0; row < numbers[a].length; row++) {
                numbers[a][row] = domain.typicalNumber(a, row / run % groups);
            }
        }
        return new Outcomes(domain, columns, numbers);
    }

    public Domain domain() {
        return domain;
    }

    public int size() {
        return size;
    }

    /** The array itself, which stays within this package. */
    short[] column(int attribute) {
        return columns[attribute];
    }

    /** The same for its numbers. */
    double[] numbers(int attribute) {
        return numbers[attribute];
    }

    /** One attribute's value in every row. */
    public short[] copyOfValues(int attribute) {
        return columns[attribute].clone();
    }

    /** The same for its numbers: NaN in a row that has none, and no entries if the attribute is no number. */
    public double[] copyOfNumbers(int attribute) {
        return numbers[attribute].clone();
    }

    /** The rows with just one of the attributes. Nothing is copied. */
    public Outcomes only(int attribute) {
        return of(domain.get(attribute), columns[attribute], numbers[attribute]);
    }

    /** The rows with other values and numbers in one attribute. Takes over the arrays. */
    public Outcomes with(int attribute, short[] values, double[] newNumbers) {
        short[][] allValues = columns.clone();
        double[][] allNumbers = numbers.clone();
        allValues[attribute] = values;
        allNumbers[attribute] = newNumbers;
        return new Outcomes(domain, allValues, allNumbers);
    }

    public int value(int row, int attribute) {
        return columns[attribute][row];
    }

    public double number(int row, int attribute) {
        return numbers[attribute].length == 0 ? Double.NaN : numbers[attribute][row];
    }

    public String label(int row, int attribute) {
        return domain.get(attribute).label(value(row, attribute), number(row, attribute));
    }

    public Outcome get(int row) {
        int[] values = new int[columns.length];
        double[] own = new double[columns.length];
        Arrays.setAll(values, attribute -> value(row, attribute));
        Arrays.setAll(own, attribute -> number(row, attribute));
        return Outcome.of(values, own);
    }

    /** Some of the rows, in the given order. */
    public Outcomes select(int[] rows) {
        short[][] selected = new short[columns.length][rows.length];
        double[][] theirs = new double[columns.length][];
        for (int attribute = 0; attribute < selected.length; attribute++) {
            for (int i = 0; i < rows.length; i++) {
                selected[attribute][i] = columns[attribute][rows[i]];
            }
            theirs[attribute] = numbers[attribute].length == 0 ? NO_NUMBERS : new double[rows.length];
            for (int i = 0; i < theirs[attribute].length; i++) {
                theirs[attribute][i] = numbers[attribute][rows[i]];
            }
        }
        return new Outcomes(domain, selected, theirs);
    }

    /** These outcomes, followed by some more. */
    public Outcomes plus(List<Outcome> more) {
        short[][] longer = new short[columns.length][];
        double[][] theirs = new double[columns.length][];
        for (int attribute = 0; attribute < columns.length; attribute++) {
            boolean numeric = domain.get(attribute).isNumeric();
            longer[attribute] = Arrays.copyOf(columns[attribute], size + more.size());
            theirs[attribute] = numeric ? Arrays.copyOf(numbers[attribute], size + more.size()) : NO_NUMBERS;
            for (int i = 0; i < more.size(); i++) {
                longer[attribute][size + i] = (short) more.get(i).get(attribute);
                if (numeric) {
                    theirs[attribute][size + i] = more.get(i).number(attribute);
                }
            }
        }
        return new Outcomes(domain, longer, theirs);
    }

    /** Whether a row has a value that the domain does not list. A missing number is a blank, not a new value. */
    public boolean isUnseen(int row, int attribute) {
        return columns[attribute][row] == Attribute.UNSEEN
                && !domain.get(attribute).isNumeric();
    }

    /** Whether some row has neither a listed value nor a number in an attribute. */
    public boolean hasGaps(int attribute) {
        Boolean known = gaps[attribute];
        if (known == null) {
            int row = 0;
            while (row < size
                    && (columns[attribute][row] != Attribute.UNSEEN || !Double.isNaN(number(row, attribute)))) {
                row++;
            }
            known = row < size;
            gaps[attribute] = known;
        }
        return known;
    }

    /** How many rows have a value that {@link #isUnseen}. */
    public int withUnseenValues() {
        BitSet rows = new BitSet(size);
        for (int attribute = 0; attribute < columns.length; attribute++) {
            for (int row = 0; row < size && !domain.get(attribute).isNumeric() && hasGaps(attribute); row++) {
                if (columns[attribute][row] == Attribute.UNSEEN) {
                    rows.set(row);
                }
            }
        }
        return rows.cardinality();
    }

    /** For each row a number from 0 that it shares with exactly the rows that have the same values and numbers. */
    public int[] identities(Progress progress) {
        List<LocalPreference> everything = new ArrayList<>();
        for (int a = 0; a < domain.size(); a++) {
            if (domain.get(a).isNumeric()) {
                everything.add(LocalPreference.byNumber(a, true));
            }
            if (domain.get(a).size() > 0) {
                everything.add(LocalPreference.asListed(domain.question(a)));
            }
        }
        return Tree.chain(domain, everything).tiers(this, progress);
    }

    /** For each of some {@link #identities}, the first row that has it. */
    public static int[] firstRows(int[] identities) {
        int[] rows = new int[Arrays.stream(identities).max().orElse(-1) + 1];
        for (int row = identities.length - 1; row >= 0; row--) {
            rows[identities[row]] = row;
        }
        return rows;
    }
}
