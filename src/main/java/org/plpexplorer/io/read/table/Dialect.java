package org.plpexplorer.io.read.table;

import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Notation;

/**
 * How a table is written. What is null is guessed.
 *
 * @param skip how many rows above the table are not part of it
 * @param sheet the name of a workbook's sheet, or its number from 1
 * @param hiddenRows whether to use the rows that a workbook hides; they are used unless it is false
 * @param notations the notations to use where the cells leave a doubt
 */
public record Dialect(
        @Nullable Charset charset,
        @Nullable Character separator,
        @Nullable Boolean header,
        @Nullable Integer skip,
        @Nullable String sheet,
        @Nullable Boolean hiddenRows,
        Set<Notation> notations) {
    public static final Dialect GUESS = new Dialect(null, null, null, null, null, null, Set.of());

    public Dialect {
        notations = Set.copyOf(notations);
    }

    public Dialect withHiddenRows(boolean value) {
        return new Dialect(charset, separator, header, skip, sheet, value, notations);
    }

    public Dialect withCharset(Charset value) {
        return new Dialect(value, separator, header, skip, sheet, hiddenRows, notations);
    }

    public Dialect withSeparator(char value) {
        return new Dialect(charset, value, header, skip, sheet, hiddenRows, notations);
    }

    public Dialect withHeader(boolean value) {
        return new Dialect(charset, separator, value, skip, sheet, hiddenRows, notations);
    }

    public Dialect withSkip(int value) {
        return new Dialect(charset, separator, header, value, sheet, hiddenRows, notations);
    }

    public Dialect withSheet(String value) {
        return new Dialect(charset, separator, header, skip, value, hiddenRows, notations);
    }

    /** This dialect with a notation in place of its rival. */
    public Dialect withNotation(Notation value) {
        Set<Notation> all = EnumSet.of(value);
        all.addAll(notations);
        all.remove(value.rival());
        return new Dialect(charset, separator, header, skip, sheet, hiddenRows, all);
    }
}
