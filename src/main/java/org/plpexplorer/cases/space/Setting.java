package org.plpexplorer.cases.space;

import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Words;

/** A name with a value, written "Name=value". */
public record Setting(String name, String value) {
    public static Setting parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            throw new BadInputException("\"%s\" is not of the form Name=value.".formatted(text));
        }
        return new Setting(
                text.substring(0, equals).strip(), text.substring(equals + 1).strip());
    }

    /** Its value among an attribute's, or an error that lists them. */
    public int valueOf(Attribute attribute) {
        int found = attribute.finder().applyAsInt(value);
        if (found == Attribute.UNSEEN) {
            throw new BadInputException("%s has no value \"%s\". Its values are %s."
                    .formatted(attribute.name(), value, Words.list(attribute.values())));
        }
        return found;
    }
}
