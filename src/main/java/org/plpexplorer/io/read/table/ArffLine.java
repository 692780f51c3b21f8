package org.plpexplorer.io.read.table;

import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** The words of one line of an ARFF file. Commas and spaces separate them, and a percent sign starts a comment. */
final class ArffLine {
    private final Input input;
    private final int number;
    private final String text;
    private int at;
    private boolean quoted;

    ArffLine(Input input, int number, String text) {
        this.input = input;
        this.number = number;
        this.text = text;
    }

    int number() {
        return number;
    }

    boolean atEnd() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ',')) {
            at++;
        }
        return at == text.length() || text.charAt(at) == '%';
    }

    boolean startsWith(char brace) {
        return !atEnd() && text.charAt(at) == brace;
    }

    /** Passes a brace if it comes next. */
    boolean skip(char brace) {
        boolean found = startsWith(brace);
        at += found ? 1 : 0;
        return found;
    }

    /** @param expected what should come next, for the message if nothing does */
    String word(String expected) {
        if (atEnd() || startsWith('{') || startsWith('}')) {
            throw error(expected + " is missing. Complete the line.");
        }
        char first = text.charAt(at);
        quoted = first == '\'' || first == '"';
        if (quoted) {
            return upTo(first);
        }
        int from = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",{}%".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(from, at);
    }

    /** The next word as a cell, which is empty for a bare question mark. */
    String cell() {
        String word = word("a value");
        if (word.length() > Limits.CELL_LENGTH) {
            throw error(
                    "a value is longer than " + Words.number(Limits.CELL_LENGTH) + " characters, which is the limit.");
        }
        return !quoted && word.equals("?") ? "" : word.strip();
    }

    private String upTo(char quote) {
        StringBuilder word = new StringBuilder();
        for (at++; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == quote) {
                at++;
                return word.toString();
            }
            if (c == '\\' && at + 1 < text.length()) {
                char escaped = text.charAt(++at);
                int control = "nrt".indexOf(escaped);
                word.append(control < 0 ? escaped : "\n\r\t".charAt(control));
            } else {
                word.append(c);
            }
        }
        throw error("a quote is opened and not closed. Close it.");
    }

    BadInputException error(String message) {
        return input.errorAt(number, message);
    }
}
