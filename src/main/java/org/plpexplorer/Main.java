package org.plpexplorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import org.plpexplorer.cli.Plp;
import org.plpexplorer.io.WatchedOutput;
import org.plpexplorer.ui.WindowLauncher;

/** The program. It does not extend {@code Application}, so that commands run without JavaFX or a display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Java 2D only measures text and paints exports; windows are JavaFX's.
        System.setProperty("java.awt.headless", "true");
        // The program speaks English, and what it writes must not depend on the machine's language.
        Locale.setDefault(Locale.Category.FORMAT, Locale.US);
        PrintWriter err = writer(new FileOutputStream(FileDescriptor.err));
        System.exit(
                arguments.length == 0
                        ? openWindow(err)
                        : run(new FileOutputStream(FileDescriptor.out), err, arguments));
    }

    /** Runs a command, which has failed if what it printed did not arrive. */
    static int run(OutputStream standardOutput, PrintWriter err, String... arguments) {
        WatchedOutput out = new WatchedOutput(standardOutput);
        // Not a method reference, which would load JavaFX.
        int status = Plp.run(file -> WindowLauncher.open(file), writer(out), err, arguments);
        // A reader that closes its pipe, as "head" does, has all that it wants.
        Optional<String> cause = out.failure()
                .map(problem -> String.valueOf(problem.getMessage()))
                .filter(text -> !text.contains("pipe"));
        cause.ifPresent(text -> err.println("plp: Could not write to standard output: " + text + "."));
        return cause.isPresent() ? Math.max(status, 1) : status;
    }

    /** With nothing to parse, the window need not wait for the commands to be set up. */
    private static int openWindow(PrintWriter err) {
        try {
            WindowLauncher.open(Optional.empty());
            return 0;
        } catch (IllegalStateException refusal) {
            err.println("plp: " + refusal.getMessage());
            return 1;
        }
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)), true);
    }
}
