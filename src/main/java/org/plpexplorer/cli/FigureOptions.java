package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.io.picture.PictureFormat;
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

    /** For an output that is no picture, or a command that writes none. */
    void refuse() {
        if (given()) {
            throw new BadInputException(
                    "--size, --title and --caption are for a figure. Give -o with a name that ends in .png, .svg or .pdf.");
        }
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
