package org.plpexplorer.cases.space;

import java.util.List;
import java.util.regex.Pattern;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** A name with a value, written "Name=value". */
public record Setting(String name, String value) {
    /** A comma or semicolon ends a value only where another name follows, so values may hold them. */
    private static final Pattern NEXT = Pattern.compile("[,;](?=[^,;=]*+=)");

    /** The settings of a text such as "Body=sedan, Price=1,500 to 2,000". */
    public static List<Setting> parseAll(String text) {
        return NEXT.splitAsStream(text)
                .filter(part -> !part.isBlank())
                .map(Setting::parse)
                .toList();
    }

    private static Setting parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            throw new BadInputException("\"%s\" is not of the form Name=value.".formatted(text));
        }
        return new Setting(
                text.substring(0, equals).strip(), text.substring(equals + 1).strip());
    }

    /** Its value among an attribute's, or an error that lists them. */
    int valueOf(Attribute attribute) {
        int found = attribute.finder().applyAsInt(value);
        if (found == Attribute.UNSEEN) {
            throw unknownAmong(attribute.values());
        }
        return found;
    }

    public BadInputException unknownAmong(List<String> values) {
        return new BadInputException(
                "%s has no value \"%s\". Its values are %s.".formatted(name, value, Words.list(values)));
    }
}
