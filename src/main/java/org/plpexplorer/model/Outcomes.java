package org.plpexplorer.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.task.Progress;

/** Many outcomes, stored by column. An outcome's index here is its row. */
public final class Outcomes {
    private final Domain domain;
    private final short[][] columns;
    private final int size;

    /** Takes over the columns, one for each attribute, which nobody may change afterwards. */
    public Outcomes(Domain domain, short[][] columns) {
        this.domain = domain;
        this.columns = columns;
        this.size = columns.length == 0 ? 0 : columns[0].length;
    }

    public static Outcomes of(Domain domain, List<Outcome> outcomes) {
        return new Outcomes(domain, new short[domain.size()][0]).plus(outcomes);
    }

    /** Every outcome of a domain that is small enough to list. The last attribute changes fastest. */
    public static Outcomes all(Domain domain) {
        int size = Math.toIntExact((long) domain.combinations());
        short[][] columns = new short[domain.size()][size];
        int run = size;
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            int values = domain.get(attribute).size();
            run /= values;
            for (int row = 0; row < size; row++) {
                columns[attribute][row] = (short) (row / run % values);
            }
        }
        return new Outcomes(domain, columns);
    }

    public Domain domain() {
        return domain;
    }

    public int size() {
        return size;
    }

    /** One attribute's value in every row. It is the array itself, for speed: do not change it. */
    public short[] column(int attribute) {
        return columns[attribute];
    }

    public int value(int row, int attribute) {
        return columns[attribute][row];
    }

    public Outcome get(int row) {
        int[] values = new int[columns.length];
        Arrays.setAll(values, attribute -> columns[attribute][row]);
        return Outcome.of(values);
    }

    /** Some of the rows, in the given order. */
    public Outcomes select(int[] rows) {
        short[][] selected = new short[domain.size()][rows.length];
        for (int attribute = 0; attribute < selected.length; attribute++) {
            for (int i = 0; i < rows.length; i++) {
                selected[attribute][i] = columns[attribute][rows[i]];
            }
        }
        return new Outcomes(domain, selected);
    }

    /** These outcomes, followed by some more. */
    public Outcomes plus(List<Outcome> more) {
        short[][] longer = new short[columns.length][];
        for (int attribute = 0; attribute < columns.length; attribute++) {
            longer[attribute] = Arrays.copyOf(columns[attribute], size + more.size());
            for (int i = 0; i < more.size(); i++) {
                longer[attribute][size + i] = (short) more.get(i).get(attribute);
            }
        }
        return new Outcomes(domain, longer);
    }

    /** How many rows have a value that the domain does not list. */
    public int withUnseenValues() {
        BitSet rows = new BitSet(size);
        for (short[] column : columns) {
            for (int row = 0; row < size; row++) {
                if (column[row] == Attribute.UNSEEN) {
                    rows.set(row);
                }
            }
        }
        return rows.cardinality();
    }

    /** For each row a number from 0 that it shares with exactly the rows that have the same values. */
    public int[] identities(Progress progress) {
        List<LocalPreference> everything = IntStream.range(0, domain.size())
                .mapToObj(
                        a -> new LocalPreference(a, Order.natural(domain.get(a).size())))
                .toList();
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
