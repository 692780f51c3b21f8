package org.plpexplorer.drawing;

import java.util.List;

/** A heading and some muted text above or below a diagram, broken into lines. Either may be empty. */
record Paragraphs(List<Type.Text> heading, List<Type.Text> text) {
    private static final double LINE = 16;
    private static final double AFTER = 10;

    static Paragraphs of(String heading, String text, double width) {
        return new Paragraphs(
                heading.isEmpty() ? List.of() : Type.BOLD.wrapped(heading, width),
                text.isEmpty() ? List.of() : Type.SMALL.wrapped(text, width));
    }

    double height() {
        int lines = heading.size() + text.size();
        return lines == 0 ? 0 : lines * LINE + AFTER;
    }

    void paint(Pen pen, double x, double top) {
        for (int line = 0; line < heading.size() + text.size(); line++) {
            boolean heads = line < heading.size();
            pen.write(
                    heads ? heading.get(line) : text.get(line - heading.size()),
                    x,
                    top + (line + 0.5) * LINE,
                    heads ? pen.palette.text() : pen.palette.muted());
        }
    }
}
