package org.plpexplorer.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code plp cases}. */
@Command(
        name = "cases",
        description = "Recommends from what was preferred in similar situations.",
        subcommands = {CasesRecommendCommand.class, CasesEvaluateCommand.class, CasesCurveCommand.class})
final class CasesCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        throw new ParameterException(spec.commandLine(), "Say what to do: recommend, evaluate or curve.");
    }
}
