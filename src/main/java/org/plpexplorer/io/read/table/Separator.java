package org.plpexplorer.io.read.table;

import java.util.Arrays;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** The usual separators of cells. Of two that fit a file equally, the earlier is right: "1,5;2,5" has two cells. */
public enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    BAR('|'),
    COMMA(','),
    SPACE(' ');

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    public char character() {
        return character;
    }

    /** "comma", or an unusual separator in quotes. */
    public static String nameOf(char character) {
        return Arrays.stream(values())
                .filter(separator -> separator.character == character)
                .map(separator -> Words.key(separator.name()))
                .findFirst()
                .orElse("\"" + character + "\"");
    }

    /** The separator with this name, or the one character given. */
    public static char named(String name) {
        if (name.length() == 1 || name.equals("\\t")) {
            return name.length() == 1 ? name.charAt(0) : '\t';
        }
        return Arrays.stream(values())
                .filter(separator -> separator.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Sheet.quoted(name)
                        + " is no separator. Give one character, or comma, semicolon, tab, bar or space."))
                .character;
    }
}
