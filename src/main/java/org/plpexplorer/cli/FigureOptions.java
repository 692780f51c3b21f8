package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.chart.FigurePicture;
import org.plpexplorer.figure.Figure;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Option;

/** The options that say how a figure is printed. */
final class FigureOptions {
    @Option(
            names = "--size",
            paramLabel = "column|page|slide",
            description = "The figure's width: 240, 468 or 660 points (default: page).")
    private Plate.@Nullable Format size;

    @Option(names = "--title", paramLabel = "TEXT", description = "Its title; \"\" leaves it out.")
    private @Nullable String title;

    @Option(names = "--caption", paramLabel = "TEXT", description = "The words under the title; \"\" leaves them out.")
    private @Nullable String caption;

    boolean given() {
        return size != null || title != null || caption != null;
    }

    /** The picture format that an output's name gives. Without one, these options are refused. */
    Optional<PictureFormat> pictureOf(@Nullable Path output) {
        Optional<PictureFormat> picture = Optional.ofNullable(output).flatMap(PictureFormat::of);
        if (picture.isEmpty() && given()) {
            throw new BadInputException(
                    "--size, --title and --caption are for a figure. Give -o with a name that ends in .png, .svg or .pdf.");
        }
        return picture;
    }

    /** As {@link #pictureOf}, for an output that is otherwise a table. */
    Optional<PictureFormat> pictureOrTable(@Nullable Path output) {
        if (output != null
                && PictureFormat.of(output).isEmpty()
                && TableFormat.of(output).isEmpty()) {
            throw new BadInputException("Cannot write " + output
                    + ": a figure ends in .png, .svg or .pdf, and its points in .csv, .md or .tex.");
        }
        return pictureOf(output);
    }

    /** Writes the figure or its points, as the file's name says. */
    void write(Figure figure, TextTable points, Path file, PrintWriter warnings) {
        pictureOrTable(file)
                .ifPresentOrElse(
                        format -> write(FigurePicture.plate(figure), format, file, warnings),
                        () -> Subcommand.tableFormat(file).write(points, file));
    }

    Drawable print(Plate plate, Palette palette) {
        return plate.titled(
                        Objects.requireNonNullElse(title, plate.title()),
                        Objects.requireNonNullElse(caption, plate.caption()))
                .print(Objects.requireNonNullElse(size, Plate.Format.PAGE), palette);
    }

    void write(Plate plate, PictureFormat format, Path file, PrintWriter warnings) {
        format.write(print(plate, Palette.LIGHT), Plate.PIXELS_PER_UNIT, file, Progress.NONE)
                .ifPresent(warning -> warnings.println("Warning: " + warning));
    }
}
