package org.plpexplorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.csv.CsvText;

/** Output that does not arrive is a failure, with its place and its cause. */
class FullOutputTest {
    private final StringWriter err = new StringWriter();

    private int runInto(String failure, String line) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(failure);
            }
        };
        return Main.run(failing, new PrintWriter(err, true), line.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--version", "learn --help", "info sample-data/auto-mpg.csv --best highest --json"})
    void aFullDiskBehindStandardOutput(String line) {
        assertThat(runInto("No space left on device", line)).isEqualTo(1);
        assertThat(err.toString()).contains("plp: Could not write to standard output: No space left on device.");
    }

    @Test
    void aReaderThatHasSeenEnoughIsNoFailure() {
        assertThat(runInto("Broken pipe", "--help")).isZero();
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aFullDiskIsNamedWhateverTheWriterMakesOfIt() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setMaxSize(1 << 16).build())) {
            Path file = Files.writeString(disk.getPath("/work/ranked.csv"), "old");
            String large = "x".repeat(1 << 20);
            List<Runnable> writers = List.of(
                    () -> CsvText.write(file, Stream.of(List.of(large))),
                    () -> AtomicFile.write(
                            file,
                            out -> new PrintWriter(out, false, StandardCharsets.UTF_8)
                                    .append(large)
                                    .close()));
            for (Runnable writer : writers) {
                assertThatThrownBy(writer::run)
                        .isInstanceOf(UncheckedIOException.class)
                        .hasMessage(
                                "Could not write /work/ranked.csv: out of disk space. What was there is unchanged.");
                assertThat(Files.readString(file)).isEqualTo("old");
            }
        }
    }
}
