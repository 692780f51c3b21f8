package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.model.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The command {@code plp}. Exit status 0 is success, 2 bad input or usage, and 1 anything else. */
@Command(
        name = "plp",
        description = "See, learn and edit partial lexicographic preference trees. With no command, opens the window.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = true)
public final class Plp implements Runnable {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            InfoCommand.class,
            LearnCommand.class,
            EvaluateCommand.class,
            CompareCommand.class,
            RankCommand.class,
            SharesCommand.class,
            ExportCommand.class,
            ReportCommand.class,
            CurveCommand.class,
            ReproduceCommand.class,
            CasesCommand.class);

    private final Consumer<Optional<Path>> window;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A project, model or data file to open in the window.")
    private @Nullable Path file;

    private Plp(Consumer<Optional<Path>> window) {
        this.window = window;
    }

    /**
     * Runs one command line and returns its exit status.
     *
     * @param window opens the window, with a file or none, and returns when it is closed
     */
    public static int run(Consumer<Optional<Path>> window, PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine line = new CommandLine(new Plp(window));
        needed(arguments).forEach(line::addSubcommand);
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((problem, given) -> misused(problem, err))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, err));
        setVersion(line);
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError problem) {
            err.println("plp: There is not enough memory. Give Java more, as in JAVA_OPTS=-Xmx8g.");
            return FAILED;
        } catch (StackOverflowError problem) {
            err.println("plp: The tree is too deep for this Java's stack. Give it more, as in JAVA_OPTS=-Xss128m.");
            return FAILED;
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Setting up a command takes much of a short run's time, so if one is named, the others are left out. */
    private static List<Class<?>> needed(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    private static void setVersion(CommandLine line) {
        line.getCommandSpec().version("PLP Explorer " + Version.NUMBER);
        line.getSubcommands().values().forEach(Plp::setVersion);
    }

    @Override
    public void run() {
        if (file != null && !Files.exists(file)) {
            throw new BadInputException("\"" + file + "\" is neither a command nor a file. Try \"plp --help\".");
        }
        window.accept(Optional.ofNullable(file));
    }

    private static int misused(ParameterException problem, PrintWriter err) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        err.println("plp: " + problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("Try \"" + command.qualifiedName() + " --help\".");
        return BAD_INPUT;
    }

    private static int failed(Exception problem, PrintWriter err) {
        String message = Objects.requireNonNullElse(problem.getMessage(), "Something went wrong: " + problem);
        err.println(
                "plp: " + (problem instanceof BadInputException bad ? Hints.added(message, bad.remedy()) : message));
        return problem instanceof BadInputException ? BAD_INPUT : FAILED;
    }
}
