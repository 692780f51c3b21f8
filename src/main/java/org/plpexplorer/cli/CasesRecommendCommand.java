package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.evaluation.TreeExplanation;
import org.plpexplorer.cases.infer.Duel;
import org.plpexplorer.cases.infer.Inference;
import org.plpexplorer.cases.infer.MethodChoice;
import org.plpexplorer.cases.infer.Neighbour;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.cases.infer.Recommender;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.io.ModelFile;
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
            description = "Say which of two solutions is better, and why. Default: the best two.")
    private List<String> compared = new ArrayList<>();

    @Option(
            names = "--explain",
            paramLabel = "FILE",
            description = "Save the recommendation as a tree, in a model file.")
    private @Nullable Path explanation;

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

        if (explanation != null) {
            checkOutput(explanation, List.of("json"));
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
        if (explanation != null) {
            new ModelFile(TreeExplanation.of(result).tree(), null).write(explanation);
        }
        Solution first = rivals.isEmpty() ? result.best() : rivals.get(0);
        Solution second = rivals.isEmpty() ? result.runnerUp() : rivals.get(1);
        Duel duel = result.compare(first, second);
        PrintWriter out = out();
        if (json) {
            Json.print(out, asJson(recommender, result, duel));
        } else {
            print(recommender, result, out);
            out.println();
            out.println("A: " + result.space().describe(first));
            out.println("B: " + result.space().describe(second));
            out.println(duel.words("A", "B"));
            printEvidence(duel, recommender.base().features(), out);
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
        out.println("  Chance  Solution");
        for (Inference.Ranked ranked : result.top(top)) {
            out.println("  %6s  %s"
                    .formatted(Words.percent(ranked.probability()), base.space().describe(ranked.solution())));
        }
        Stream.of(result.surestItems()).filter(items -> !items.isEmpty()).forEach(out::println);
        if (!result.exhaustive()) {
            out.println("There are too many solutions to try them all. Chances are among those that the search met.");
        }
    }

    /** The column of points adds up to the lead. */
    private static void printEvidence(Duel duel, List<Feature> features, PrintWriter out) {
        out.println();
        out.println("   For A  Distance  Weight  Evidence");
        printOverall(duel.general(), Duel.GENERAL, out);
        printOverall(duel.correction(), Duel.CORRECTION, out);
        List<Duel.Voice> voices = duel.voices();
        for (Duel.Voice voice : voices.stream().limit(NEIGHBOURS_SHOWN).toList()) {
            Neighbour neighbour = voice.neighbour();
            Problem problem = neighbour.stored().problem();
            String details = neighbour.own()
                    ? " (this problem)"
                    : problem.size() > FEATURES_SHOWN ? "" : " (" + problem.describe(features) + ")";
            out.println(String.format(
                    Locale.US,
                    "  %+6.1f  %8.2f  %6.2f  %s%s",
                    voice.points(),
                    neighbour.distance(),
                    neighbour.weight(),
                    problem.name(),
                    details));
        }
        if (voices.size() > NEIGHBOURS_SHOWN) {
            printPart(
                    voices.stream()
                            .skip(NEIGHBOURS_SHOWN)
                            .mapToDouble(Duel.Voice::points)
                            .sum(),
                    Words.count(voices.size() - NEIGHBOURS_SHOWN, "more neighbour"),
                    out);
        }
    }

    private static void printOverall(double points, String words, PrintWriter out) {
        if (Math.abs(points) >= Duel.NEGLIGIBLE) {
            printPart(points, words, out);
        }
    }

    private static void printPart(double points, String words, PrintWriter out) {
        out.println(String.format(Locale.US, "  %+6.1f  %16s  %s", points, "", words));
    }

    private ObjectNode asJson(Recommender recommender, Recommendation result, Duel duel) {
        ObjectNode object = Json.object();
        ArrayNode solutions = object.putArray("solutions");
        for (Inference.Ranked ranked : result.top(top)) {
            putPoints(
                    solutions
                            .addObject()
                            .put("solution", result.space().describe(ranked.solution()))
                            .put("probability", ranked.probability()),
                    result.standing(ranked.solution()));
        }
        ArrayNode neighbours = object.putArray("neighbours");
        duel.voices()
                .forEach(voice -> neighbours
                        .addObject()
                        .put("name", voice.neighbour().stored().problem().name())
                        .put("distance", voice.neighbour().distance())
                        .put("weight", voice.neighbour().weight())
                        .put("points", voice.points()));
        putPoints(
                object.putObject("comparison")
                        .put("chance", duel.chance())
                        .put("general", duel.general())
                        .put("correction", duel.correction()),
                duel);
        List<Feature> features = recommender.base().features();
        List<Double> weights = recommender.method().featureWeights(features);
        ObjectNode byName = object.putObject("weights");
        IntStream.range(0, features.size())
                .forEach(f -> byName.put(features.get(f).name(), weights.get(f)));
        double beta = result.estimate().beta();
        return object.put("beta", Double.isInfinite(beta) ? null : Double.valueOf(beta))
                .put("exhaustive", result.exhaustive())
                .put("doubt", result.doubt().orElse(null))
                .put("simulated", recommender.base().simulated().isPresent());
    }

    private static void putPoints(ObjectNode object, Duel duel) {
        object.put("supporting", duel.supporting()).put("contradicting", duel.contradicting());
    }
}
