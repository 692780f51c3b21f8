package org.plpexplorer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Tree;

/** The program and the library, each in a JVM of its own that has no display. */
class WithoutWindowTest {
    private static final Path SAMPLES = Path.of("sample-data").toAbsolutePath();
    private static final String EVERYTHING = System.getProperty("java.class.path");
    private static final Pattern WINDOW_OR_TESTS =
            Pattern.compile(".*(fx|ikonli|directories|test-classes).*", Pattern.CASE_INSENSITIVE);
    private static final String NO_JAVAFX = Stream.of(EVERYTHING.split(File.pathSeparator))
            .filter(entry -> !WINDOW_OR_TESTS.matcher(new File(entry).getName()).matches())
            .collect(joining(File.pathSeparator));

    @TempDir
    Path folder;

    @Test
    void theExampleInTheManualRunsWithoutJavaFx() throws Exception {
        Matcher example = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/library.md")));
        assertThat(example.find()).isTrue();
        assertThat(run(example.group(1))).contains("[1. ", "datsun 200sx beats ford torino 500: ");
    }

    @Test
    void theExampleOfTheFirstReleaseStillRuns() throws Exception {
        assertThat(run(Files.readString(Path.of("src/test/resources/formats/library-1.0.0.txt"))))
                .containsPattern("On unseen cars: [89]\\d\\.\\d%")
                .contains("chevrolet chevelle malibu against toyota corona mark ii: WORSE");
    }

    private String run(String example) throws Exception {
        Files.writeString(folder.resolve("Example.java"), example);
        Files.copy(SAMPLES.resolve("auto-mpg.csv"), folder.resolve("auto-mpg.csv"));
        String printed = java(0, NO_JAVAFX, "Example.java");
        assertThat(ModelFile.read(folder.resolve("tree.json")).model()).isInstanceOf(Tree.class);
        return printed;
    }

    @Test
    void commandsNeedNoJavaFx() throws Exception {
        String model = SAMPLES.resolve("cars-figure-1.json").toString();
        java(0, NO_JAVAFX, Main.class.getName(), "export", model, "-o", "tree.svg");
        assertThat(folder.resolve("tree.svg")).content().contains("BodyType");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheLaunchersExampleIsOffered() throws Exception {
        assertThat(java(1, EVERYTHING, "-Dplp.example=../plp info cars.csv", Main.class.getName())
                        .lines())
                .containsExactly(
                        "plp: There is no display to open the window on: DISPLAY is not set.",
                        "The commands work without a window, as in:",
                        "  ../plp info cars.csv");
    }

    @Test
    void theRehearsedCommandsSucceed() {
        assertThat(Rehearsal.commands(SAMPLES, folder)).isNotEmptyFile();
        assertThat(folder.resolve("tree.pdf")).isNotEmptyFile();
    }

    /** Returns all that the JVM printed. */
    private String java(int status, String classPath, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "JAVA_TOOL_OPTIONS"));
        Process process = builder.start();
        String printed = process.inputReader().lines().collect(joining("\n"));
        assertThat(process.waitFor()).as(printed).isEqualTo(status);
        return printed;
    }
}
