package org.plpexplorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the {@code plp} commands of each page in a shell, as a reader would, and follows the page's links. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("```(\\w+)(?: file=(\\S+))?\\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Stream.concat(Files.walk(Path.of("docs")), Files.walk(Path.of("sample-data")))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandWorks(Path page) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("cp", "-R", "sample-data", folder.toString())
                        .start()
                        .waitFor())
                .isZero();
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            if (block.group(2) != null) {
                Files.writeString(folder.resolve(block.group(2)), block.group(3));
            } else if (block.group(1).equals("sh")) {
                run(block.group(3)
                        .replace("\\\n", " ")
                        .lines()
                        .map(line -> line.replaceFirst("^\\./plp", "plp"))
                        .filter(line -> line.matches("(plp [a-z]|cd ).*|git clone .*PrefLearnLibGenerator"))
                        .toList());
            }
        }
    }

    private void run(List<String> lines) throws IOException, InterruptedException {
        // The installed package's commands are run by packaging/check.
        if (lines.stream().noneMatch(line -> line.startsWith("plp") && !line.contains("/opt/"))) {
            return;
        }
        // The reference data stands in for the clone, since tests use no network.
        String script =
                String.join("\n", lines).replaceFirst("git clone \\S+/(\\w+)", "cp -R \"\\$PLP_DATA/preflearnlib\" $1");
        ProcessBuilder shell = new ProcessBuilder(
                "bash", "-ec", "plp() { \"$JAVA\" -XX:+UseSerialGC org.plpexplorer.Main \"$@\"; }\n" + script);
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        if (script.contains("$PLP_DATA")) {
            shell.environment().put("PLP_DATA", Reference.path("").toString());
        }
        Process process =
                shell.directory(folder.toFile()).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
    }
}
