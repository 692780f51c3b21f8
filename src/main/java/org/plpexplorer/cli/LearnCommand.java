package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.SingleColumns;
import org.plpexplorer.analysis.SizeCurve;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.results.TableFormat;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.TreeClass;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "learn", description = "Learn a tree or a forest, and print it with its accuracy.")
final class LearnCommand extends Subcommand {
    private static final int MOST_SENTENCES = 400;

    @Parameters(paramLabel = "DATA", description = "The table or saved project to learn from.")
    private Path data;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL.json",
            description = "Save the model.")
    private @Nullable Path output;

    @Mixin
    private LearnOptions learning;

    @Option(
            names = "--test",
            paramLabel = "cv|outcomes|pairs|tasks|people|none",
            description = "How accuracy is estimated (default: cv, on unseen outcomes; of choices and people, tasks).")
    private Protocol protocol = Protocol.CV;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random choices (default: 1).")
    private long seed = Settings.DEFAULT_SEED;

    @Option(names = "--each-person", description = "Learn a model of each person that borrows from the crowd.")
    private boolean eachPerson;

    @Option(
            names = "--segments",
            paramLabel = "N|auto",
            description = "The same, with so many segments of people (default: auto, as held-out answers bear out).")
    private @Nullable String segments;

    @Option(
            names = "--sizes",
            description = "Also show the compact tree's accuracy at smaller sizes. Take one with --max-depth.")
    private boolean sizes;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private DataInput input;

    @Override
    public void run() {
        if (output != null) {
            checkOutput(output, List.of("json"));
        }
        eachPerson |= segments != null;
        int wanted = wantedSegments();
        Dataset dataset = input.saved(data).orElseGet(() -> input.table().load(data, err(), remarks(json)));
        Recipe recipe = new Recipe(learning.settings(dataset.domain()), protocol, seed);
        if (sizes && (eachPerson || !SizeCurve.suits(recipe.settings()))) {
            throw new BadInputException("--sizes is for one compact tree.");
        }
        SingleColumns.repeatingTheLabel(
                        dataset.examples(), recipe.settings().on(dataset).pins())
                .ifPresent(warning -> err().println("Warning: " + warning));
        err().flush();
        if (eachPerson && recipe.settings().isForest()) {
            throw new BadInputException("--each-person learns one tree for each, so it cannot go with --forest.");
        }
        Trained trained = watching(progress -> eachPerson
                ? Trained.eachPerson(dataset, recipe, wanted, progress)
                : Trained.learn(dataset, recipe, progress));
        if (output != null) {
            new ModelFile(trained.model(), trained.provenance())
                    .labelledAs(dataset)
                    .write(output);
        }
        Optional<PeopleOutput> people = trained.model()
                .asForest()
                .flatMap(forest -> forest.asCrowd()
                        .map(crowd -> new PeopleOutput(
                                crowd, watching(progress -> PeopleSummary.of(forest, dataset, progress)))));
        if (people.isEmpty()) {
            warnIfEstimated(trained.model(), dataset.examples());
            if (dataset.people().size() > 1) {
                err().println("Note: this is one model for all "
                        + Words.number(dataset.people().size()) + " people. For a model of each, give --each-person.");
            }
        }
        Optional<SizeCurve> curve = sizes
                ? Optional.of(watching(progress -> SizeCurve.of(dataset, recipe, soFar -> {}, progress)))
                : Optional.empty();
        if (json) {
            ObjectNode result = json(trained.model(), trained.provenance(), curve);
            people.ifPresent(found -> found.addTo(result));
            Json.print(out(), result);
        } else if (people.isPresent()) {
            out().println("One tree for each person: " + Findings.size(trained.model()));
            people.get().lines().forEach(out()::println);
            printAccuracy(trained.provenance());
        } else {
            print(trained.model(), trained.provenance(), dataset);
            curve.ifPresent(found -> out().print(System.lineSeparator() + TableFormat.plain(found.table())));
        }
    }

    private int wantedSegments() {
        if (segments == null || Words.key(segments).equals("auto")) {
            return CrowdLearner.AUTO;
        }
        return IntStream.rangeClosed(1, Crowd.MAX_SEGMENTS)
                .filter(count -> String.valueOf(count).equals(segments))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--segments takes auto, or a number from 1 to " + Crowd.MAX_SEGMENTS + "."));
    }

    private ObjectNode json(Model model, Provenance provenance, Optional<SizeCurve> curve) {
        ObjectNode result = Json.object()
                .put("size", model.size())
                .put("optimal", provenance.optimal())
                .put("seconds", provenance.seconds());
        Json.putTally(result.putObject("train"), provenance.train());
        if (protocol == Protocol.NONE) {
            result.putNull("test");
        } else {
            Json.putEstimate(result.putObject("test"), provenance.estimate());
        }
        provenance.baselines().ifPresent(baselines -> {
            ObjectNode both = result.putObject("baselines");
            Json.putEstimate(both.putObject("single"), baselines.single()).put("column", baselines.column());
            Json.putEstimate(both.putObject("additive"), baselines.additive());
        });
        provenance.choices().ifPresent(scores -> {
            Json.putFirstChoices(result.withObjectProperty("test"), scores.own().first());
            if (scores.pooled().pairs().isMeasured()) {
                Json.putHits(result.withObjectProperty("baselines").putObject("additive"), scores.pooled());
            }
            if (scores.chains().pairs().isMeasured()) {
                Json.putHits(result.withObjectProperty("baselines").putObject("trees"), scores.chains());
            }
        });
        for (SizeCurve.Point point : curve.map(SizeCurve::points).orElse(List.of())) {
            ObjectNode entry = result.withArrayProperty("sizes").addObject().put("size", point.size());
            Json.putEstimate(
                    entry.put("maxDepth", point.limit() == Pins.ANY_DEPTH ? null : Integer.valueOf(point.limit()))
                            .putObject("test"),
                    point.estimate());
        }
        provenance.gap().ifPresent(gap -> Json.putCount(result, "gap", gap));
        model.match(
                tree -> result.put("class", TreeClass.of(tree).code()),
                forest -> result.put("trees", forest.members().size())
                        .put("rule", forest.rule().key()));
        return result;
    }

    private void print(Model model, Provenance provenance, Dataset dataset) {
        out().println(provenance.recipe().settings().title() + ": " + Findings.size(model));
        out().println(Findings.kind(model));
        model.asTree().ifPresent(tree -> {
            out().println();
            Sentences.of(tree, MOST_SENTENCES, new Evidence(tree, dataset.examples()))
                    .forEach(line -> out().println("  ".repeat(line.indent()) + line.text()));
            out().println();
            out().println("Best outcome: " + Findings.best(tree));
        });
        printAccuracy(provenance);
        printEquivalences(model, dataset.examples());
        if (provenance.gap().isPresent()) {
            out().println(Findings.proof(provenance));
        }
    }

    private void printAccuracy(Provenance provenance) {
        out().println("On the training examples: " + Findings.tally(provenance.train()));
        if (protocol != Protocol.NONE) {
            out().println(provenance.recipe().protocol().words() + ": "
                    + (provenance.tested()
                            ? Findings.heldOut(provenance)
                            : "too few examples, or too little time, to tell"));
        }
        Findings.comparisons(provenance).forEach(out()::println);
    }
}
