package org.plpexplorer.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.plpexplorer.io.json.ProjectJson;
import org.plpexplorer.project.Project;

/** A project on disk: JSON, gzipped, whose checksum shows up any damage. See {@code docs/file-formats.md}. */
public final class ProjectFile {
    public static final String ENDING = "plp";

    private static final JsonFormat FORMAT = new JsonFormat("plp-project", "project", 1);
    private static final int BUFFER = 1 << 16;

    private ProjectFile() {}

    public static Project read(Path file) {
        return FORMAT.read(
                file,
                in -> JsonFormat.MAPPER.readTree(new GZIPInputStream(in, BUFFER)),
                root -> ProjectJson.read(root.get("items")));
    }

    public static void write(Project project, Path file) {
        JsonNode json = FORMAT.header().set("items", ProjectJson.write(project));
        AtomicFile.write(file, out -> JsonFormat.MAPPER.writeValue(new QuickGzip(out), json));
    }

    /** Several times as fast as the usual level, for a file a little larger. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
