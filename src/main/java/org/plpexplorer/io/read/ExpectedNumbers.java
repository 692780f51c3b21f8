package org.plpexplorer.io.read;

import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Units;

/**
 * What a model's attribute tells of how to read new numbers.
 *
 * @param unit the unit in the names of its values, or the empty string
 * @param size the size of its largest cut or number, or 0 if it has none
 */
record ExpectedNumbers(String unit, double size) {
    /** The two readings of 19.900 are a thousand times apart, so at most one is this near to the model's numbers. */
    private static final double NEAR = 15;

    static ExpectedNumbers of(Attribute attribute) {
        String unit = Units.after(attribute.values().get(0));
        Spelling plain = new Spelling(Notation.POINT, unit, "", true, "");
        DoubleStream numbers = attribute.cuts().isEmpty()
                ? attribute.values().stream().mapToDouble(plain::parse)
                : attribute.cuts().stream().mapToDouble(cut -> cut);
        return new ExpectedNumbers(
                unit, numbers.filter(Double::isFinite).map(Math::abs).max().orElse(0));
    }

    /** The column, read in this unit and with the decimal mark that gives numbers of this size. */
    Column fit(Column column) {
        Spelling own = column.spelling();
        Spelling fitted = spelling(column, notationOf(column).orElse(own.notation()));
        return fitted.equals(own) ? column : column.spelled(fitted);
    }

    /** For a column whose decimal mark is in doubt, the one that makes its middle number about this size. */
    Optional<Notation> notationOf(Column column) {
        Spelling own = column.spelling();
        if (own.doubtful().isEmpty() || own.notation().isDate()) {
            return Optional.empty();
        }
        return Stream.of(own.notation(), own.notation().rival())
                .filter(notation -> {
                    double[] sizes = column.sample(Spelling.SAMPLE).stream()
                            .mapToDouble(spelling(column, notation)::parse)
                            .filter(Double::isFinite)
                            .map(Math::abs)
                            .sorted()
                            .toArray();
                    return sizes.length > 0
                            && sizes[sizes.length / 2] > size / NEAR
                            && sizes[sizes.length / 2] < size * NEAR;
                })
                .findFirst();
    }

    private Spelling spelling(Column column, Notation notation) {
        Spelling own = column.spelling();
        return new Spelling(notation, unit.isEmpty() ? own.unit() : unit, own.sign(), own.numeric(), own.doubtful());
    }
}
