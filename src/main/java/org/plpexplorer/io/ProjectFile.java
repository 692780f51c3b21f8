package org.plpexplorer.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.plpexplorer.io.json.ProjectJson;
import org.plpexplorer.project.Project;

/** A project on disk: JSON, gzipped, whose checksum shows up any damage. See {@code docs/file-formats.md}. */
public final class ProjectFile {
    public static final String ENDING = "plp";

    private static final JsonFormat FORMAT = new JsonFormat("plp-project", "project", 2);
    private static final int BUFFER = 1 << 16;

    private ProjectFile() {}

    public static Project read(Path file) {
        return FORMAT.read(file, in -> new GZIPInputStream(in, BUFFER), root -> ProjectJson.read(root.get("items")));
    }

    public static void write(Project project, Path file) {
        AtomicFile.write(file, content(project));
    }

    /** Writes a project over a version of a file. Returns the new version, or nothing if another has taken its place. */
    public static Optional<FileVersion> replace(FileVersion expected, Project project) {
        AtomicReference<String> stamp = new AtomicReference<>("");
        boolean replaced = AtomicFile.writeIf(expected.file(), content(project), written -> {
            stamp.set(FileVersion.of(written).stamp());
            return !expected.isOutdated();
        });
        return replaced ? Optional.of(new FileVersion(expected.file(), requireNonNull(stamp.get()))) : Optional.empty();
    }

    private static AtomicFile.Content content(Project project) {
        JsonNode json = FORMAT.header().set("items", ProjectJson.write(project));
        return out -> JsonFormat.MAPPER.writeValue(new QuickGzip(out), json);
    }

    /** Several times as fast as the usual level, for a file a little larger. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
