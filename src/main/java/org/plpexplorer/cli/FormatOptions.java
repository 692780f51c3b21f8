package org.plpexplorer.cli;

import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Separator;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Notation;
import picocli.CommandLine.Option;

/** The options that say how a table is written, for when a guess is wrong. */
final class FormatOptions {
    private enum DecimalMark {
        POINT,
        COMMA
    }

    private enum DateOrder {
        DMY,
        MDY
    }

    @Option(names = "--no-header", description = "The first row is data, not headings.")
    private boolean noHeader;

    @Option(names = "--header", description = "The first row is headings, although it looks like data.")
    private boolean header;

    @Option(names = "--skip", paramLabel = "N", description = "Leave out the first N rows of the file.")
    private @Nullable Integer skip;

    @Option(
            names = "--separator",
            paramLabel = "CHARACTER",
            description = "A character, or comma, semicolon, tab, bar or space.")
    private @Nullable String separator;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Such as UTF-8 or windows-1252.")
    private @Nullable String encoding;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook, by name or number.")
    private @Nullable String sheet;

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark, where 1,234 could be either.")
    private @Nullable DecimalMark decimal;

    @Option(
            names = "--dates",
            paramLabel = "dmy|mdy",
            description = "The order of dates, where 01/02/2024 could be either.")
    private @Nullable DateOrder dates;

    @Option(names = "--visible-rows", description = "Leave out the rows that a workbook hides.")
    private boolean visibleRows;

    Dialect dialect() {
        if (header && noHeader) {
            throw new BadInputException("Give either --header or --no-header, not both.");
        }
        Set<Notation> notations = EnumSet.noneOf(Notation.class);
        if (decimal != null) {

            notations.add(decimal == DecimalMark.POINT ? Notation.POINT : Notation.COMMA);
        }
        if (dates != null) {

            notations.add(dates == DateOrder.DMY ? Notation.DAY_FIRST : Notation.MONTH_FIRST);
        }
        return new Dialect(
                encoding == null ? null : charset(encoding),
                separator == null ? null : Separator.named(separator),
                header == noHeader ? null : header,
                skip,
                sheet,
                !visibleRows,
                notations);
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("There is no encoding \"" + name + "\". Try UTF-8, UTF-16 or windows-1252.", e);
        }
    }
}
