package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Neighbour;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plp cases recommend}. */
@Command(name = "recommend", description = "Ranks the solutions for one problem, and shows the cases behind them.")
final class CasesRecommendCommand extends Subcommand {

    private static final int NEIGHBOURS_SHOWN = 5;
    private static final int FEATURES_SHOWN = 8;

    @Option(
            names = "--problem",
            paramLabel = "FEATURE=VALUE,...",
            description = "A new problem. Features left out are unknown.")
    private @Nullable String described;

    @Option(
            names = "--case",
            paramLabel = "NAME",
            description =
                    "A stored problem, by name, or by row number if there are no names. Its own preferences count too.")
    private @Nullable String stored;

    @Option(names = "--top", paramLabel = "N", description = "How many solutions to show. Default: 5.")
    private int top = 5;

    @Option(
            names = "--compare",
            arity = "2",
            paramLabel = "SOLUTION",
            description = "Also say which of two solutions is better.")
    private List<String> compared = new ArrayList<>();

    @Mixin
    private CaseOptions options;

    @Mixin
    private CaseOptions.Simulating simulating;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run() {
        if (top < 1 || compared.size() > 2) {
            throw new BadInputException(top < 1 ? "--top must be 1 or more." : "Give --compare once.");
        }

        Recommender recommender;
        Recommendation result;
        List<Solution> rivals;
        try (ConsoleProgress progress = new ConsoleProgress(err())) {
            CaseBase base = options.read(simulating, err(), progress.silent()).base();
            Problem problem = problem(base);
            rivals = compared.stream().map(base.space()::parse).toList();
            recommender =
                    new Recommender(base, options.method(MethodChoice.TUNED).fit(base, progress));
            result = recommender.recommend(problem, progress);
        }
        Optional<Recommendation.Duel> duel =
                rivals.isEmpty() ? Optional.empty() : Optional.of(result.compare(rivals.get(0), rivals.get(1)));
        PrintWriter out = out();
        if (json) {
            ObjectNode object = asJson(result)
                    .put("simulated", recommender.base().simulated().isPresent());
            duel.ifPresent(d -> putEvidence(object.putObject("comparison").put("chance", d.chance()), d.evidence()));
            Json.print(out, object);
        } else {
            print(recommender, result, out);
            duel.ifPresent(d -> {
                out.println();
                out.println("First:  " + result.space().describe(rivals.get(0)));
                out.println("Second: " + result.space().describe(rivals.get(1)));
                out.println(d.words("the first", "the second"));
            });
        }
    }

    private Problem problem(CaseBase base) {
        if (described != null && stored == null) {
            return Problem.parse("", described, base.features());
        }
        if (described != null || stored == null) {
            throw new BadInputException("Give either --problem \"FEATURE=VALUE,...\" or --case NAME. The features are "
                    + Words.list(base.features().stream().map(Feature::name).toList()) + ".");
        }
        String key = Words.key(stored);
        List<Problem> problems = base.cases().stream().map(Case::problem).toList();
        List<String> names = problems.stream().map(Problem::name).toList();
        int row = names.stream().map(Words::key).toList().indexOf(key);
        if (row < 0) {
            throw new BadInputException(
                    "There is no case \"%s\". The cases are %s.".formatted(stored, Words.list(names)));
        }
        return problems.get(row);
    }

    private void print(Recommender recommender, Recommendation result, PrintWriter out) {
        CaseBase base = recommender.base();
        out.println(base.name() + ": " + base.summary());
        out.println(recommender.method().describe(base.features()));
        out.println();
        result.doubt().ifPresent(doubt -> out.println("The evidence is weak. " + doubt + System.lineSeparator()));
        out.println("  Chance    For  Against  Solution");
        for (Inference.Ranked ranked : result.top(top)) {
            Recommendation.Evidence evidence = result.evidence(ranked.solution());
            out.println("  %6s  %5s  %7s  %s"
                    .formatted(
                            Words.percent(ranked.probability()),
                            Words.number(evidence.supporting().size()),
                            Words.number(evidence.contradicting().size()),
                            base.space().describe(ranked.solution())));
        }
        if (!result.exhaustive()) {
            out.println("There are too many solutions to try them all. Chances are among those that the search met.");
        }
        out.println();
        out.println("  Distance  Weight  Neighbour");
        for (Neighbour neighbour :
                result.neighbours().stream().limit(NEIGHBOURS_SHOWN).toList()) {
            Problem problem = neighbour.stored().problem();
            String details = neighbour.own()
                    ? " (this problem)"
                    : problem.size() > FEATURES_SHOWN ? "" : " (" + problem.describe(base.features()) + ")";
            out.println(String.format(
                    Locale.US,
                    "  %8.2f  %6.2f  %s%s",
                    neighbour.distance(),
                    neighbour.weight(),
                    problem.name(),
                    details));
        }
        if (result.neighbours().size() > NEIGHBOURS_SHOWN) {
            out.println("  and " + Words.number(result.neighbours().size() - NEIGHBOURS_SHOWN) + " more");
        }
    }

    private ObjectNode asJson(Recommendation result) {
        ObjectNode object = Json.object();
        ArrayNode solutions = object.putArray("solutions");
        for (Inference.Ranked ranked : result.top(top)) {
            putEvidence(
                    solutions
                            .addObject()
                            .put("solution", result.space().describe(ranked.solution()))
                            .put("probability", ranked.probability()),
                    result.evidence(ranked.solution()));
        }
        ArrayNode neighbours = object.putArray("neighbours");
        result.neighbours()
                .forEach(n -> neighbours
                        .addObject()
                        .put("name", n.stored().problem().name())
                        .put("distance", n.distance())
                        .put("weight", n.weight()));
        double beta = result.estimate().beta();
        return object.put("beta", Double.isInfinite(beta) ? null : Double.valueOf(beta))
                .put("exhaustive", result.exhaustive())
                .put("doubt", result.doubt().orElse(null));
    }

    private static void putEvidence(ObjectNode object, Recommendation.Evidence evidence) {
        object.put("supporting", evidence.supporting().size())
                .put("contradicting", evidence.contradicting().size());
    }
}
