package org.plpexplorer.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times each command through {@code ./plp}, from the start of the process to its end. An argument is a
 * pattern for the commands wanted. */
public final class CommandBench {
    private static final List<String> COMMANDS = List.of(
            "info DATA",
            "learn DATA --best highest -o MODEL",
            "learn DATA --best highest --class cicp",
            "learn DATA --best highest --class cicp --method exact",
            "learn DATA --best highest --forest bagged",
            "learn DATA --best highest --forest boosted",
            "learn DATA --best highest --forest additive",
            "learn DATA --best highest --sizes",
            "evaluate MODEL DATA --best highest",
            "compare MODEL 1 2 --data DATA",
            "rank MODEL DATA -o OUT.csv",
            "rank MODEL DATA --only Stars>=3 --top 10 -o OUT.csv",
            "export MODEL -o OUT.png",
            "export MODEL -o OUT.svg",
            "export MODEL -o OUT.pdf",
            "report MODEL DATA --best highest -o OUT.html",
            "curve training-size DATA --best highest -o OUT.pdf",
            "curve forest-size DATA --best highest -o OUT.pdf",
            "curve table DATA MORE --best highest -o OUT.pdf",
            "learn STUDY --each-person -o CROWD",
            "shares CROWD PRODUCTS",
            "report CROWD STUDY -o OUT.html",
            "curve tasks STUDY -o OUT.pdf");

    private CommandBench() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "bench", "commands"));
        write(folder.resolve("small"), 2_000, 6);
        write(folder.resolve("large"), 20_000, 12);
        run("--version");
        System.out.println("| `plp` | 2,000 rows of 6, s | 20,000 rows of 12, s |\n|---|--:|--:|");
        for (String command : COMMANDS) {
            if (arguments.length > 0 && !command.matches(arguments[0])) {
                continue;
            }
            double[] seconds = Stream.of("small", "large")
                    .map(size -> folder.resolve(size).toString())
                    .mapToDouble(stem -> Stopwatch.once(() -> run(command.replace("DATA", stem + ".csv")
                            .replace("MORE", stem + "-more.csv")
                            .replace("STUDY", stem + "-study.csv")
                            .replace("PRODUCTS", stem + "-products.csv")
                            .replace("CROWD", stem + "-crowd.json")
                            .replace("MODEL", stem + ".json")
                            .replace("OUT", stem + "-out"))))
                    .toArray();
            System.out.printf(
                    "| `%s` | %.1f | %.1f |%n", command.replace(" --best highest", ""), seconds[0], seconds[1]);
        }
    }

    private static void write(Path stem, int rows, int columns) throws IOException {
        GeneratedTable.write(Path.of(stem + ".csv"), rows, columns);
        GeneratedTable.write(Path.of(stem + "-more.csv"), rows + 1, columns);
        Path study = GeneratedTable.writeStudy(Path.of(stem + "-study.csv"), rows / 10);
        Files.write(Path.of(stem + "-products.csv"), Files.readAllLines(study).subList(0, 4));
    }

    private static void run(String command) {
        try {
            Process process = new ProcessBuilder(("./plp " + command).split(" "))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command + ": " + output);
            }
        } catch (IOException | InterruptedException problem) {
            throw new IllegalStateException(problem);
        }
    }
}
