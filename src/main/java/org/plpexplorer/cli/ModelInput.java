package org.plpexplorer.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command's first argument, MODEL. */
final class ModelInput {

    @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model, or a project (.plp).")
    private Path file;

    @Option(names = "--model", paramLabel = "NAME", description = "Which model of a project, if it has several.")
    private @Nullable String name;

    GivenModel read() {
        return GivenModel.read(file, name);
    }
}
