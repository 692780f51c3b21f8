package org.plpexplorer;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.plpexplorer.cli.Plp;
import org.plpexplorer.ui.WindowRehearsal;

/**
 * A short, typical use of the commands and the window. {@code packaging/launch.sh} notes which classes it loads, and
 * keeps them ready in an archive, from which later runs start faster.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the folder of sample data, and an empty folder to write in. */
    public static void main(String[] folders) {
        int status = 1;
        try {
            Path model = commands(Path.of(folders[0]), Path.of(folders[1]));
            WindowRehearsal.show(model, Path.of(folders[0], "auto-mpg.csv"), Path.of(folders[1]));
            status = 0;
        } catch (RuntimeException | LinkageError problem) {
            System.err.println("The rehearsal stopped: " + problem);
        } finally {
            // JavaFX's threads would keep the program alive.
            System.exit(status);
        }
    }

    /** Returns the model that the commands learned. */
    static Path commands(Path samples, Path scratch) {
        String data = samples.resolve("auto-mpg.csv").toString();
        Path learned = scratch.resolve("model.json");
        String model = learned.toString();
        run("--help");
        run("info", data, "--best", "highest");
        run("learn", data, "--best", "highest", "-o", model);
        run("learn", data, "--best", "highest", "--class", "cicp", "--test", "pairs", "--json");
        run("evaluate", model, data, "--best", "highest");
        run("compare", model, "1", "2", "--data", data);
        run("rank", model, data, "-o", scratch.resolve("ranked.csv").toString());
        for (String picture : List.of("tree.png", "tree.svg", "tree.pdf")) {
            run("export", model, "-o", scratch.resolve(picture).toString());
        }
        return learned;
    }

    private static void run(String... arguments) {
        Writer errors = new StringWriter();
        if (Plp.run(file -> {}, new PrintWriter(Writer.nullWriter()), new PrintWriter(errors), arguments) != 0) {
            throw new IllegalStateException(errors.toString());
        }
    }
}
