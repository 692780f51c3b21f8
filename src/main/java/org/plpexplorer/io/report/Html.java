package org.plpexplorer.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.PictureFormat;
import org.plpexplorer.task.Progress;

/** Builds one HTML page that needs nothing else. Whatever text it is given stays text. */
public final class Html {
    private final StringBuilder body = new StringBuilder();
    private final String title;

    public Html(String title) {
        this.title = title;
        element("h1", "", title);
    }

    public Html heading(String text) {
        return element("h2", "", text);
    }

    public Html subheading(String text) {
        return element("h3", "", text);
    }

    public Html paragraph(String text) {
        return indented(0, text);
    }

    public Html indented(int levels, String text) {
        return element("p", levels == 0 ? "" : " style=\"margin-left:" + 1.25 * levels + "rem\"", text);
    }

    public Html aside(String text) {
        return element("p", " class=\"muted\"", text);
    }

    public Html code(String text) {
        return element("pre", "", text);
    }

    /** The first row is the heading. */
    public Html table(List<List<String>> rows) {
        body.append("<div class=\"wide\"><table>\n");
        for (int row = 0; row < rows.size(); row++) {
            String tag = row == 0 ? "th" : "td";
            body.append(rows.get(row).stream()
                    .map(cell -> "<" + tag + ">" + escaped(cell) + "</" + tag + ">")
                    .collect(joining("", "<tr>", "</tr>\n")));
        }
        body.append("</table></div>\n");
        return this;
    }

    public Html picture(Drawable drawing, String description, Progress progress) {
        String svg = PictureFormat.svg(drawing, progress);
        body.append("<div class=\"wide\" role=\"img\" aria-label=\"")
                .append(escaped(description))
                .append("\">")
                .append(svg, svg.indexOf("<svg"), svg.length())
                .append("</div>\n");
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
                    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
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

    private Html element(String tag, String attributes, String text) {
        if (!text.isEmpty()) {
            body.append('<')
                    .append(tag)
                    .append(attributes)
                    .append('>')
                    .append(escaped(text))
                    .append("</")
                    .append(tag)
                    .append(">\n");
        }
        return this;
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
