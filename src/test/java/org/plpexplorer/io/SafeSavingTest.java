package org.plpexplorer.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Fixtures;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;

class SafeSavingTest {
    private static final int KILLS = 50;

    @TempDir
    Path folder;

    /** Saves two projects in turn for ever, and says when it has begun. */
    public static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) {
            for (int round = 0; ; round++) {
                ProjectFile.write(version(round % 2), Path.of(arguments[0]));
                System.out.println("saved");
            }
        }
    }

    private static Project version(int number) {
        SplittableRandom random = new SplittableRandom(number);
        return Project.EMPTY.with(new DatasetItem(
                1, new Dataset("Version " + number, Source.NONE, Fixtures.rated(random, Fixtures.CARS, 5_000))));
    }

    private static String fingerprint(Project project) {
        return Fingerprint.of(project.all(DatasetItem.class).get(0).dataset().given());
    }

    @Test
    void killingTheProcessDuringSavesLeavesTheOldFileOrTheNewOne() throws IOException {
        List<String> whole = List.of(fingerprint(version(0)), fingerprint(version(1)));
        IntStream.range(0, KILLS).parallel().forEach(kill -> {
            Path file = folder.resolve(kill + ".plp");
            killWhileSaving(file, kill % 17);
            assertThat(fingerprint(ProjectFile.read(file))).isIn(whole);
        });
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.filter(file -> file.toString().endsWith(".tmp")))
                    .as("kills that came in the middle of a write")
                    .isNotEmpty();
        }
    }

    private static void killWhileSaving(Path file, int afterMillis) {
        try {
            Process saver = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Saver.class.getName(),
                            file.toString())
                    .redirectErrorStream(true)
                    .start();
            try {
                assertThat(saver.inputReader().readLine()).isEqualTo("saved");
                Thread.sleep(afterMillis);
            } finally {
                saver.destroyForcibly().waitFor();
            }
        } catch (IOException | InterruptedException problem) {
            throw new AssertionError(problem);
        }
    }

    @Test
    void aFailedWriteLeavesTheFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("work.txt"), "mine");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("work.txt: No space left on device");
        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("work.txt");
    }

    /** The JDK's own image is a read-only folder for the superuser too. */
    @Test
    void aReadOnlyFolderIsRefusedWithTheReason() {
        Path readOnly = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base/work.plp");
        assertThatThrownBy(() -> ProjectFile.write(version(0), readOnly))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("read-only");
    }

    @Test
    void onlyACopyThatNobodyHoldsIsOfferedForRecovery() {
        try (Recovery running = Recovery.start(folder)) {
            running.keep(version(1), Optional.of(new FileVersion(Path.of("/cars.plp"), "1-2")));
            assertThat(Recovery.orphan(folder)).isEmpty();
        }
        try (Recovery left = Recovery.orphan(folder).orElseThrow()) {
            assertThat(fingerprint(ProjectFile.read(left.file()))).isEqualTo(fingerprint(version(1)));
            assertThat(left.origin()).contains(new FileVersion(Path.of("/cars.plp"), "1-2"));
            left.discard();
        }
        assertThat(folder).isEmptyDirectory();
    }
}
