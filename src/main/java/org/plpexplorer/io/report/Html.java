package org.plpexplorer.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.chart.FigurePicture;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.task.Progress;

/** Builds one HTML page that needs nothing else. A cell that is a web address becomes a link, and all other text stays text. */
public final class Html {
    private static final int LONGEST_UNWRAPPED = 40;
    static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://\\S+");

    private final StringBuilder body = new StringBuilder();
    private final String title;

    public Html(String title) {
        this.title = title;
        element("h1", "", title);
    }

    public Html heading(String text) {
        return element("h2", "", text);
    }

    public Html paragraph(String text) {
        return indented(0, text);
    }

    Html indented(int levels, String text) {
        return element("p", levels == 0 ? "" : " style=\"margin-left:" + 1.25 * levels + "rem\"", text);
    }

    public Html aside(String text) {
        return element("p", " class=\"muted\"", text);
    }

    Html code(String text) {
        return element("pre", "", text);
    }

    /** A table without its title and note. Columns in a group share a heading above their own. */
    public Html table(TextTable table) {
        return table(table, table.groups());
    }

    /** The first row is the heading. */
    Html table(List<List<String>> rows) {
        List<String> headings = rows.get(0);
        return table(
                new TextTable("", "", headings, rows.subList(1, rows.size())),
                IntStream.range(0, headings.size())
                        .mapToObj(column -> new TextTable.Group("", column, List.of(headings.get(column))))
                        .toList());
    }

    /** A few things side by side, whose cells may run over several lines. The first row is the heading. */
    Html abreast(List<List<String>> rows) {
        List<String> looks = Collections.nCopies(rows.get(0).size(), "");
        body.append("<table class=\"abreast\">\n");
        IntStream.range(0, rows.size()).forEach(row -> row(row == 0 ? "th" : "td", rows.get(row), looks));
        body.append("</table>\n");
        return this;
    }

    private Html table(TextTable table, List<TextTable.Group> groups) {
        List<String> looks = IntStream.range(0, table.headings().size())
                .mapToObj(column ->
                        " class=\"" + (table.isNumeric(column) ? "number" : isLong(table, column) ? "prose" : "text")
                                + (groups.stream()
                                                .anyMatch(group -> group.first() == column
                                                        && !group.name().isEmpty())
                                        ? " first\""
                                        : "\""))
                .toList();
        body.append("<div class=\"wide\"><table>\n");
        if (groups.size() < looks.size()) {
            body.append("<tr>");
            groups.forEach(group -> body.append(
                    tag("th", " colspan=\"" + group.parts().size() + '"' + looks.get(group.first()), group.name())));
            body.append("</tr>\n");
        }
        row("th", groups.stream().flatMap(group -> group.parts().stream()).toList(), looks);
        table.rows().forEach(cells -> row("td", cells, looks));
        body.append("</table></div>\n");
        return this;
    }

    private static boolean isLong(TextTable table, int column) {
        return table.rows().stream().anyMatch(row -> row.get(column).length() > LONGEST_UNWRAPPED);
    }

    private void row(String name, List<String> cells, List<String> looks) {
        body.append(IntStream.range(0, cells.size())
                .mapToObj(column -> tag(name, looks.get(column), cells.get(column)))
                .collect(joining("", "<tr>", "</tr>\n")));
    }

    Html picture(Drawable drawing, String description, Progress progress) {
        String svg = PictureFormat.svg(drawing, progress);
        body.append("<div class=\"wide\" role=\"img\" aria-label=\"")
                .append(escaped(description))
                .append("\">")
                .append(svg, svg.indexOf("<svg"), svg.length())
                .append("</div>\n");
        return this;
    }

    /** Figures side by side. They are images, so that the ids inside them cannot clash. */
    public Html figures(List<Figure> figures, Progress progress) {
        body.append("<div class=\"figures\">\n");
        for (Figure figure : figures) {
            String svg =
                    PictureFormat.svg(FigurePicture.plate(figure).print(Plate.Format.PAGE, Palette.LIGHT), progress);
            body.append("<img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\">\n"
                    .formatted(escaped(figure.title()), Base64.getEncoder().encodeToString(svg.getBytes(UTF_8))));
        }
        body.append("</div>\n");
        return this;
    }

    public void write(Path file) {
        try (InputStream css = requireNonNull(Html.class.getResourceAsStream("report.css"))) {
            AtomicFile.writeText(
                    file, """
                    <!DOCTYPE html>
                    <html lang="en">
                    <head>
                    <meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
                    <title>%s</title>
                    <style>
                    %s</style>
                    </head>
                    <body>
                    %s<footer class="muted">Made with PLP Explorer %s.</footer>
                    </body>
                    </html>
                    """.formatted(escaped(title), new String(css.readAllBytes(), UTF_8), body, Version.NUMBER));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private Html element(String name, String attributes, String text) {
        body.append(text.isEmpty() ? "" : tag(name, attributes, text) + "\n");
        return this;
    }

    private static String tag(String name, String attributes, String text) {
        String content = name.equals("td") && WEB_ADDRESS.matcher(text).matches()
                ? tag("a", " rel=\"noreferrer\" href=\"" + escaped(text) + '"', text)
                : escaped(text);
        return "<" + name + attributes + ">" + content + "</" + name + ">";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
