package org.plpexplorer.io.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.plpexplorer.experiment.paper.Reproduction;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.report.Html;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Writes a reproduction as one HTML page that needs no other file, and a CSV file for each table and figure. */
public final class ReproductionFiles {
    public static final String PAGE = "reproduction.html";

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
        page(reproduction, progress).write(folder.resolve(PAGE));
        return folder.resolve(PAGE);
    }

    /** "Figure 4, CE. Learning" gives "figure-4-ce". */
    private static String stem(String title) {
        return Words.key(title).replaceFirst("(?s)\\..*", "").replaceAll("[^a-z0-9]+", "-");
    }

    private static Html page(Reproduction reproduction, Progress progress) {
        Html page = new Html(Reproduction.TITLE);
        reproduction.notes().forEach(page::paragraph);
        reproduction
                .tables()
                .forEach(
                        table -> page.heading(table.title()).aside(table.note()).table(table));
        return reproduction.figures().isEmpty()
                ? page
                : page.heading("Figures 4 and 5").figures(reproduction.figures(), progress);
    }
}
