package org.plpexplorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.plpexplorer.cli.Plp;
import org.plpexplorer.ui.WindowLauncher;

/** The program. It does not extend {@code Application}, so that commands run without JavaFX or a display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Java 2D only measures text and paints exports; windows are JavaFX's.
        System.setProperty("java.awt.headless", "true");
        System.exit(Plp.run(
                file -> WindowLauncher.open(file), writer(FileDescriptor.out), writer(FileDescriptor.err), arguments));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)), true);
    }
}
