package org.plpexplorer.learn;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** What a {@link LearnerSetting} can be, and how that is written and read. */
public sealed interface SettingValues<T> {

    /** The value that a text names. Any other text is refused. */
    T read(String text);

    default String write(T value) {
        return value.toString();
    }

    /**
     * One of a few.
     *
     * @param offered those that a form lists, the usual one first. Others may be read too.
     */
    record OneOf<T>(List<T> offered, Function<T, String> title, Function<T, String> key, Function<String, T> reader)
            implements SettingValues<T> {

        @Override
        public T read(String text) {
            return reader.apply(text);
        }

        @Override
        public String write(T value) {
            return key.apply(value);
        }
    }

    /** A whole number from 1. */
    record Count(int offered, int most) implements SettingValues<Integer> {

        @Override
        public Integer read(String text) {
            int count = text.matches("\\+?\\d{1,9}") ? Integer.parseInt(text) : 0;
            if (count < 1 || count > most) {
                throw new BadInputException(
                        "\"" + text + "\" is no whole number from 1 to " + Words.number(most) + ".");
            }
            return count;
        }
    }

    /** A length of time. */
    record Seconds() implements SettingValues<Double> {

        @Override
        public Double read(String text) {
            double seconds = text.matches("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?") ? Double.parseDouble(text) : 0;
            if (seconds == 0 || Double.isInfinite(seconds)) {
                throw new BadInputException("\"" + text + "\" is no number of seconds above 0.");
            }
            return seconds;
        }

        @Override
        public String write(Double value) {
            return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        }
    }

    /** Off unless it is asked for. */
    record Flag() implements SettingValues<Boolean> {

        @Override
        public Boolean read(String text) {
            if (!text.matches("true|false")) {
                throw new BadInputException("\"" + text + "\" is neither true nor false.");
            }
            return Boolean.valueOf(text);
        }
    }
}
