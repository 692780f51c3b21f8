package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.CaseAgreement;
import org.plpexplorer.cases.evaluation.CaseCurve;
import org.plpexplorer.cases.evaluation.CaseLoss;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.data.Tally;
import org.plpexplorer.io.cases.ImportedCases;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plp cases evaluate}. */
@Command(name = "evaluate", description = "Tests a method on held-out cases, by ten-fold cross-validation.")
final class CasesEvaluateCommand extends Subcommand {

    @Mixin
    private CaseOptions options;

    @Mixin
    private CaseOptions.Simulating simulating;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run() {

        MethodChoice method = options.method(MethodChoice.TUNED);
        ObjectNode object = Json.object();
        List<String> lines = new ArrayList<>();
        try (ConsoleProgress progress = new ConsoleProgress(err())) {
            ImportedCases imported = options.read(simulating, err(), progress.silent());
            CaseBase base = imported.base();
            boolean solved = base.solved().size() > 1;
            boolean stated = base.simulated().isEmpty() && base.preferenceCount() > 0;
            if (!solved && !stated) {
                throw new BadInputException(
                        "There is nothing to test on: it takes preferences, or two known solutions.");
            }
            lines.add(base.name() + ": " + base.summary());
            imported.notes().stream().filter(note -> !note.warning()).forEach(note -> lines.add(note.text()));
            object.put("cases", base.size())
                    .put("method", Words.key(method.kind().name()))
                    .put("distance", Words.key(base.space().measure().name()))
                    .put("simulated", base.simulated().isPresent());
            if (solved) {
                CaseLoss loss = CaseLoss.of(base, method, options.seed(), progress.part(0, stated ? 0.5 : 1));
                object.put("loss", loss.method().mean())
                        .put("baselineLoss", loss.baseline().mean())
                        .put("margin", loss.method().margin())
                        .put("baselineMargin", loss.baseline().margin());
                lines.addAll(List.of(
                        "",
                        "Mean distance from the true solution on held-out cases (0 is best):",
                        line(loss.method(), method.words()),
                        line(loss.baseline(), CaseCurve.BASELINE)));
            }
            if (stated) {
                CaseAgreement agreement =
                        CaseAgreement.of(base, method, options.seed(), progress.part(solved ? 0.5 : 0, 1));
                Json.putEstimate(object.putObject("agreement"), agreement.method());
                Json.putEstimate(object.putObject("popularAgreement"), agreement.popular());
                lines.addAll(List.of(
                        "",
                        "Preferences of held-out cases predicted correctly:",
                        line(agreement.method(), method.words()),
                        line(agreement.popular(), "The most popular order")));
            }
        }
        if (json) {
            Json.print(out(), object);
        } else {
            lines.forEach(out()::println);
        }
    }

    private static String line(CaseLoss.Loss loss, String what) {
        return String.format(Locale.US, "  %.3f ± %.3f  %s", loss.mean(), loss.margin(), what);
    }

    private static String line(Estimate estimate, String what) {
        Tally tally = estimate.tally();
        return "  %s  %s (%s correct, %s wrong, %s undecided)"
                .formatted(
                        estimate.words(),
                        what,
                        Words.number(tally.correct()),
                        Words.number(tally.wrong()),
                        Words.number(tally.undecided()));
    }
}
