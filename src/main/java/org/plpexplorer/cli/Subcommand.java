package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Model;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What commands share: where they print, and the care not to write over what they read. */
abstract class Subcommand implements Runnable {
    /** The endings that promise a kind of file. */
    private static final Set<String> ENDINGS = Set.of(
            "csv", "tsv", "xlsx", "xls", "ods", "arff", "json", "plp", "html", "htm", "xml", "png", "jpg", "jpeg",
            "svg", "pdf", "dot", "doc", "docx", "tex", "md", "zip", "soc", "soi", "toc", "toi", "cat");

    @Spec
    private CommandSpec spec;

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Runs work with a progress bar on standard error. */
    <T> T watching(Function<Progress, T> work) {
        try (ConsoleProgress progress = new ConsoleProgress(err())) {
            return work.apply(progress);
        }
    }

    /** Refuses, before any work is done, an output that cannot be written or that is one of the command's inputs. */
    void checkOutput(Path output) {
        AtomicFile.checkPlace(output);
        // The output is itself among the arguments, as the very same object.
        if (inputs().anyMatch(input -> input != output && AtomicFile.isSame(input, output))) {
            throw new BadInputException(output + " is an input of this command. Choose another name for the output.");
        }
    }

    /** The files that the arguments name. */
    Stream<Path> inputs() {
        return spec.args().stream()
                .map(CommandLine.Model.ArgSpec::<Object>getValue)
                .flatMap(value -> value instanceof List<?> several ? several.stream() : Stream.ofNullable(value))
                .filter(Path.class::isInstance)
                .map(Path.class::cast);
    }

    /** Also refuses an output whose ending is that of another kind of file than the command's own. */
    void checkOutput(Path output, List<String> own) {
        checkOutput(output);
        String ending = Input.extension(Input.nameOf(output));
        if (ENDINGS.contains(ending) && !own.contains(ending)) {
            throw new BadInputException(
                    "%s ends in .%s, but %s writes another kind of file. Choose a name that ends in .%s."
                            .formatted(output, ending, spec.name(), own.get(0)));
        }
    }

    static TableFormat tableFormat(Path file) {
        return TableFormat.of(file)
                .orElseThrow(
                        () -> new BadInputException("Cannot write " + file + ": a table ends in .csv, .md or .tex."));
    }

    /** Where remarks go: with the result, unless that is JSON. */
    Consumer<String> remarks(boolean json) {
        return (json ? err() : out())::println;
    }

    /** The options of a mixin as the user gave them, with files by their names alone. */
    static Stream<String> optionsGiven(CommandSpec spec, Object mixin) {
        CommandSpec own = CommandSpec.forAnnotatedObject(mixin);
        return spec.commandLine().getParseResult().matchedOptions().stream()
                .distinct()
                .filter(option -> own.findOption(option.longestName()) != null)
                .flatMap(option -> option.arity().max() == 0
                        ? Stream.of(option.longestName())
                        : option.originalStringValues().stream()
                                .map(value -> option.longestName() + "="
                                        + (option.type() == Path.class
                                                ? Path.of(value).getFileName()
                                                : value)));
    }

    boolean given(String option) {
        return spec.commandLine().getParseResult().hasMatchedOption(option);
    }

    /** The line on equivalence examples, which accuracy does not count. */
    void printEquivalences(Model model, Examples examples) {
        if (examples.equivalentCount() > 0) {
            double kept = watching(progress -> Accuracy.equivalentsKept(model, examples, progress));
            out().printf(
                            "Equivalence examples kept equal: %s%s of %s%n",
                            Accuracy.isEstimateOfEquivalents(model, examples) ? "about " : "",
                            Words.number(kept),
                            Words.number(examples.equivalentCount()));
        }
    }

    void warnIfEstimated(Model model, Examples examples) {
        if (Accuracy.isEstimate(model, examples)) {
            err().println("Note: there are too many pairs to put each to the vote, so the counts are scaled up from "
                    + Words.count(Accuracy.SAMPLED_PAIRS, "random pair") + ".");
        }
    }
}
