package org.plpexplorer.data;

import java.util.List;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/**
 * What a row must have in one column to be ranked at all. It is about the table's own cells, so it holds for every model.
 *
 * @param values one limit, or the values that are allowed or ruled out
 */
public record MustHave(String column, Relation relation, List<String> values) {
    public enum Relation {
        UNDER("<"),
        AT_MOST("<="),
        OVER(">"),
        AT_LEAST(">="),
        ONE_OF("="),
        NONE_OF("!=");

        private final String sign;

        Relation(String sign) {
            this.sign = sign;
        }

        public String sign() {
            return sign;
        }

        public boolean isLimit() {
            return this != ONE_OF && this != NONE_OF;
        }

        boolean isUpper() {
            return this == UNDER || this == AT_MOST;
        }
    }

    public MustHave {
        values = List.copyOf(values);
        if (values.isEmpty() || (relation.isLimit() && values.size() > 1)) {
            throw new BadInputException("A must-have on " + column + " needs one limit, or some values.");
        }
    }

    public boolean isOn(String heading) {
        return Words.key(column).equals(Words.key(heading));
    }
}
