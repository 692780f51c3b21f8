package org.plpexplorer.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A column of new data beside the spelling of the numbers that a model was learned from. */
record ModelReading(Column column, Spelling model) {
    /** The model's unit and sign, in the notation that the cells show, or else in the model's. */
    Spelling spelling() {
        List<String> cells = column.sample(Spelling.SAMPLE);
        Spelling own = column.isNumeric() ? column.spelling() : SpellingGuess.closest(cells);
        Notation expected = model.notation();
        // These two notations are also what cells get that show no convention, so they are no reason to overrule the
        // new cells.
        boolean told = expected != Notation.YEAR_FIRST && expected != Notation.POINT;
        boolean keepsOwn = own.numeric()
                && own.notation().isLike(expected)
                && (own.doubtful().isEmpty() || !told);
        Notation notation =
                expected.isDuration() ? Durations.notationOf(cells, expected) : keepsOwn ? own.notation() : expected;
        boolean bare = model.unit().isEmpty() && model.sign().isEmpty() && notation.isLike(Notation.POINT);
        String unit = bare ? own.unit() : model.unit();
        return new Spelling(notation, unit, model.sign(), true, keepsOwn ? own.doubtful() : "");
    }

    Optional<String> conflict() {
        Column read = column.readAs(model);
        return IntStream.range(0, column.entries())
                .mapToObj(entry -> conflictOf(read, entry))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<String> conflictOf(Column read, int entry) {
        String cell = column.entry(entry);
        double number = read.entryNumber(entry);
        if (Double.isNaN(number)) {
            boolean otherKind = column.isNumeric() && !Double.isNaN(column.entryNumber(entry));
            return otherKind ? Optional.of(sentence(cell, "Convert the column.")) : Optional.empty();
        }
        String sign = Signs.in(cell);
        if (sign.isEmpty()) {
            // 60 is 60%, but 0.6 may be either.
            boolean fraction = model.isPercent() && number != 0 && Math.abs(number) < 1;
            return fraction ? Optional.of(sentence(cell, "Write each with its percent sign.")) : Optional.empty();
        }
        boolean fits = model.sign().isEmpty()
                ? model.unit().isEmpty() && !sign.equals(Signs.PERCENT)
                : Signs.agree(sign, model.sign());
        return fits ? Optional.empty() : Optional.of(sentence(cell, "Convert the column."));
    }

    private String sentence(String cell, String remedy) {
        return "%s has \"%s\", but the model expects %s. %s".formatted(column.name(), cell, expected(), remedy);
    }

    private String expected() {
        if (!model.notation().isLike(Notation.POINT)) {
            return model.notation().isDate() ? "dates" : "times such as 1:30";
        }
        if (!model.sign().isEmpty()) {
            return model.isPercent() ? "percentages" : "amounts in " + model.sign();
        }
        return model.unit().isEmpty() ? "plain numbers" : "numbers in " + model.unit();
    }
}
