package org.plpexplorer.drawing;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.plpexplorer.table.Words;

/** The fonts of a picture, and text measured in them. They are logical fonts, which fall back for any script. */
enum Type {
    PLAIN(Font.PLAIN, 13),
    BOLD(Font.BOLD, 13),
    SMALL(Font.PLAIN, 11),
    BADGE(Font.BOLD, 11);

    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
    private static final double WIDEST = 360;

    private final int style;
    private final int size;

    /** One line of text with its width, and the text that it may be short for. */
    record Text(Type type, String string, double width, String full) {}

    Type(int style, int size) {
        this.style = style;
        this.size = size;
    }

    Font font() {
        return new Font(Font.SANS_SERIF, style, size);
    }

    /** How far below the middle of a line its baseline is. */
    double drop() {
        return size * 0.36;
    }

    /** The text on one line, cut short with an ellipsis if it is wider than any card should be. */
    Text of(String string) {
        return among(string, List::of);
    }

    /** The same for one of several names, which keeps what tells it from the others. */
    Text among(String string, Supplier<List<String>> others) {
        Text whole = whole(string);
        if (whole.width() <= WIDEST) {
            return whole;
        }
        String line = Words.printable(Shortening.of(string, others.get(), kept -> width(kept) <= WIDEST));
        return new Text(this, line, width(line), whole.string());
    }

    /** The text within some room that it must never leave. Its middle goes first, since names often differ at the end. */
    Text of(String string, double room) {
        Text text = whole(string);
        int[] letters = text.string().codePoints().toArray();
        for (int kept = letters.length; text.width() > room && kept > 0; ) {
            kept = (int) Math.max(0, Math.min(kept - 1, kept * room / text.width()));
            int end = kept / 3;
            String line = new String(letters, 0, kept - end) + "…" + new String(letters, letters.length - end, end);
            text = new Text(this, line, width(line), Words.printable(string));
        }
        return text;
    }

    Text whole(String string) {
        String line = Words.printable(string);
        return new Text(this, line, width(line), line);
    }

    /** The text broken between words into lines of about the given width. */
    List<Text> wrapped(String string, double width) {
        List<Text> lines = new ArrayList<>();
        String line = "";
        for (String word : Words.printable(string).split(" ", -1)) {
            if (!line.isEmpty() && width(line + " " + word) > width) {
                lines.add(whole(line));
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(whole(line));
        return lines;
    }

    private double width(String line) {
        return font().getStringBounds(line, CONTEXT).getWidth();
    }
}
