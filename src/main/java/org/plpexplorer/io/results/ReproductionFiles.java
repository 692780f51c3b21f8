package org.plpexplorer.io.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.figure.Figure;
import org.plpexplorer.analysis.figure.TextTable;
import org.plpexplorer.analysis.paper.Reproduction;
import org.plpexplorer.drawing.chart.FigurePicture;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.PictureFormat;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Words;
import org.plpexplorer.task.Progress;

/** Writes a reproduction as one HTML page that needs no other file, and a CSV file for each table and figure. */
public final class ReproductionFiles {
    public static final String PAGE = "reproduction.html";

    private static final String STYLE = """
            body { font: 15px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 72em; margin: 2em auto; padding: 0 1em; }
            h2 { font-size: 1.15em; margin: 2em 0 0.2em; }
            p { margin: 0.3em 0; }
            .note { color: #59636e; }
            .scroll { overflow-x: auto; }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin-top: 0.5em; }
            th, td { padding: 0.2em 0.6em; text-align: left; white-space: nowrap; }
            th[colspan] { text-align: center; }
            thead { border-top: 2px solid; border-bottom: 1px solid; }
            tbody { border-bottom: 2px solid; }
            tbody tr:nth-child(even) { background: #f6f8fa; }
            .number { text-align: right; }
            .first { border-left: 1px solid #d1d9e0; }
            .figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 30em), 1fr)); gap: 1em; }
            img { width: 100%; max-width: 48em; }
            """;

    private ReproductionFiles() {}

    /** Makes the folder if it is not there, so that a place that cannot be written is refused before the work. */
    public static void prepare(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException problem) {
            throw new BadInputException("Cannot make the folder " + folder + ". Choose another place.", problem);
        }
        AtomicFile.checkPlace(folder.resolve(PAGE));
    }

    /** Returns the page. */
    public static Path write(Reproduction reproduction, Path folder, Progress progress) {
        prepare(folder);
        Stream.of(
                        reproduction.tables().stream(),
                        reproduction.figures().stream().map(Figure::table),
                        Stream.of(reproduction.raw()))
                .flatMap(tables -> tables)
                .forEach(table -> TableFormat.CSV.write(table, folder.resolve(stem(table.title()) + ".csv")));
        AtomicFile.writeText(folder.resolve(PAGE), page(reproduction, progress));
        return folder.resolve(PAGE);
    }

    /** "Figure 4, CE. Learning" gives "figure-4-ce". */
    private static String stem(String title) {
        return Words.key(title).replaceFirst("(?s)\\..*", "").replaceAll("[^a-z0-9]+", "-");
    }

    private static String page(Reproduction reproduction, Progress progress) {
        StringBuilder html = new StringBuilder(
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n");
        html.append(element("title", "", Reproduction.TITLE))
                .append("<style>\n")
                .append(STYLE)
                .append("</style>\n</head>\n<body>\n");
        html.append(element("h1", "", Reproduction.TITLE));
        reproduction.notes().forEach(note -> html.append(element("p", "", note)));
        reproduction.tables().forEach(table -> append(table, html));
        if (!reproduction.figures().isEmpty()) {
            html.append(element("h2", "", "Figures 4 and 5")).append("<div class=\"figures\">\n");
            for (Figure figure : reproduction.figures()) {
                // As images, the figures cannot clash over the ids inside them.
                String svg = PictureFormat.svg(new FigurePicture(figure, 600, 440), progress);
                html.append("<img alt=\"%s\" src=\"data:image/svg+xml;base64,%s\">\n"
                        .formatted(escaped(figure.title()), Base64.getEncoder().encodeToString(svg.getBytes(UTF_8))));
            }
            html.append("</div>\n");
        }
        return html.append("</body>\n</html>\n").toString();
    }

    private static void append(TextTable table, StringBuilder html) {
        html.append(element("h2", "", table.title())).append(element("p", " class=\"note\"", table.note()));
        html.append("<div class=\"scroll\"><table>\n<thead>");
        List<TextTable.Group> groups = table.groups();
        String[] classes = new String[table.headings().size()];
        Arrays.setAll(
                classes,
                column -> " class=\"" + (table.isNumeric(column) ? "number" : "text")
                        + (groups.stream()
                                        .anyMatch(group -> group.first() == column
                                                && !group.name().isEmpty())
                                ? " first\""
                                : "\""));
        if (groups.size() < classes.length) {
            html.append("<tr>");
            groups.forEach(group -> html.append(
                    element("th", " colspan=\"" + group.parts().size() + "\"" + classes[group.first()], group.name())));
            html.append("</tr>");
        }
        html.append(row(
                        "th",
                        groups.stream().flatMap(group -> group.parts().stream()).toList(),
                        classes))
                .append("</thead>\n<tbody>\n");
        table.rows().forEach(cells -> html.append(row("td", cells, classes)));
        html.append("</tbody>\n</table></div>\n");
    }

    private static String row(String tag, List<String> cells, String[] classes) {
        return IntStream.range(0, cells.size())
                .mapToObj(column -> element(tag, classes[column], cells.get(column)))
                .collect(Collectors.joining("", "<tr>", "</tr>\n"));
    }

    private static String element(String tag, String attributes, String text) {
        return "<" + tag + attributes + ">" + escaped(text) + "</" + tag + ">";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
