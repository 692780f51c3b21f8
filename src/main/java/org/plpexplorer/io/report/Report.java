package org.plpexplorer.io.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Predictions;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.analysis.SingleColumns;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Screening;
import org.plpexplorer.drawing.EffectsDiagram;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.LeadDiagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.Poster;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.drawing.TreePicture;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.explain.forest.Imitation;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.shortlist.Together;
import org.plpexplorer.io.CommandWords;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * The report on one model.
 *
 * @param comparisons pairs of outcomes to explain
 * @param together the rankings of all who choose, if there are several
 * @param dataWords how a command names the data: a file and its options
 */
public record Report(
        String name,
        Model model,
        @Nullable Provenance provenance,
        Dataset dataset,
        ReportRows rows,
        List<List<NamedOutcome>> comparisons,
        List<String> dataWords,
        Optional<Together> together) {
    private static final int MOST_SENTENCES = 60;
    private static final double PAGE_WIDTH = 1_100;
    private static final double PAGE_HEIGHT = 1_500;

    /**
     * Writes the page.
     *
     * @param market for a model of people, the products whose shares to give in place of the usual ones */
    public void write(Path file, Optional<Market> market, Progress progress) {
        Examples examples = dataset.examples();
        Html page = new Html(dataset.name())
                .aside(name + ": " + Findings.size(model) + "."
                        + (isPersonal() ? "" : " " + Findings.kind(model) + "."));
        together.ifPresent(all -> {
            TogetherSection.addTo(page, all, rows.columns());
            page.aside("All that follows is for " + dataset.party().current().person() + ".");
        });
        if (rows.top().isPresent()) {
            rows.addTo(page, model, dataset, progress);
        }
        model.asTree().ifPresent(tree -> addTree(page, tree, examples, progress));
        Optional<ReportPeople> people = model.asForest()
                .filter(forest -> forest.asCrowd().isPresent())
                .map(forest -> ReportPeople.of(forest, dataset, progress));
        people.ifPresentOrElse(
                part -> part.addFindings(page, market, progress),
                () -> model.asForest().ifPresent(forest -> addForest(page, forest, examples, progress)));
        // A study's rows are the same few products over and over.
        if (rows.top().isEmpty() && dataset.given().tasks().isEmpty()) {
            rows.addTo(page, model, dataset, progress);
        }
        if (!comparisons.isEmpty()) {
            page.heading("Comparisons");
            comparisons.forEach(pair -> addComparison(page, pair.get(0), pair.get(1), progress));
        }
        if (!isPersonal()) {
            addAccuracy(page, examples, progress);
            people.ifPresent(part -> part.addAccuracy(page, provenance, progress));
            addRecipe(page, examples);
        }
        people.ifPresent(part -> part.addEverybody(page));
        progress.check();
        page.write(file);
    }

    /** Whether the model is somebody's own wishes for a table without ratings, so there is nothing to measure or repeat. */
    private boolean isPersonal() {
        return provenance == null && dataset.given().strictCount() == 0;
    }

    private void addTree(Html page, Tree tree, Examples examples, Progress progress) {
        Evidence evidence = new Evidence(tree, examples, progress);
        Picture picture = Style.SIDEWAYS.overview(tree, PAGE_WIDTH, PAGE_HEIGHT, evidence);
        page.heading("The tree")
                .aside(
                        (tree.isChain()
                                        ? "Read from the top: the first line that tells two outcomes apart decides, and the value further left wins."
                                        : "Read from the left: the first card that tells two outcomes apart decides, and the higher value wins.")
                                + (!evidence.hasExamples()
                                        ? ""
                                        : " Green and red show the shares of right and wrong decisions; a dashed border means that no example supports an order."))
                .picture(
                        new Poster(picture, Palette.LIGHT), "The tree, which the next section gives in words", progress)
                .heading("In words");
        Sentences.of(tree, MOST_SENTENCES, evidence).forEach(line -> page.indented(line.indent(), line.text()));
        page.paragraph("Best outcome: " + Findings.best(tree, dataset.mustHaves()));
    }

    private void addForest(Html page, Forest forest, Examples examples, Progress progress) {
        Effects effects = Effects.of(forest, dataset.outcomes(), progress);
        page.heading("What it prefers")
                .paragraph(forest.rule().words())
                .picture(
                        new EffectsDiagram(effects, Set.of(), EffectsDiagram.PAGE, Palette.LIGHT),
                        effects.shown().stream().map(effects::spoken).collect(Collectors.joining(" ")),
                        progress);
        Imitation.find(forest, dataset.outcomes(), Pins.NONE, progress).ifPresent(imitation -> {
            page.paragraph("The tree below is the compact tree closest to the forest. It agrees with it on "
                    + imitation.agreement()
                    + " of pairs.");
            addTree(page, imitation.tree(), examples, progress);
        });
    }

    private void addComparison(Html page, NamedOutcome first, NamedOutcome second, Progress progress) {
        page.aside(Screening.objections(dataset, List.of(first, second)));
        model.asTree().ifPresent(tree -> {
            TreePicture folded = new TreePicture(
                    tree, tree.isChain(), Style.SIDEWAYS, Folding.toDepth(1), null, List.of(), Palette.LIGHT);
            page.picture(
                    folded.comparing(first, second),
                    Reasons.of(tree, first, second).reason(),
                    progress);
        });
        model.asForest().ifPresent(forest -> {
            LeadWords words = LeadWords.of(forest, first, second, progress);
            page.paragraph(words.reason())
                    .picture(
                            new LeadDiagram(words, LeadDiagram.PAGE, Palette.LIGHT),
                            words.lines().stream().map(words::spoken).collect(Collectors.joining(". ")),
                            progress)
                    .aside(words.aside());
        });
    }

    private void addAccuracy(Html page, Examples examples, Progress progress) {
        page.heading("Accuracy")
                .aside(
                        "Accuracy is the share of comparisons that the model decides rightly. A comparison that it leaves undecided does not count as right.");
        if (provenance != null && provenance.tested()) {
            page.paragraph(provenance.recipe().protocol().words() + ": " + Findings.heldOut(provenance) + ".")
                    .aside(provenance.recipe().protocol().explanation() + " "
                            + provenance.estimate().meaning());
            Findings.comparisons(provenance).forEach(page::paragraph);
        }
        if (provenance != null) {
            SingleColumns.repeatingTheLabel(
                            examples, provenance.recipe().settings().pins())
                    .ifPresent(page::paragraph);
        }
        page.paragraph(
                examples.strictCount() == 0
                        ? "There are no examples to measure it on."
                        : "On this data: " + Findings.tally(Predictions.tally(model, dataset, progress)) + ".");
        if (provenance == null || !provenance.tested()) {
            page.aside(
                    "This model has not been tested on outcomes that it never saw, so nothing is known of how well it does on them.");
        }
    }

    private void addRecipe(Html page, Examples examples) {
        page.heading("How to make it again");
        if (provenance == null) {
            page.paragraph(
                    "This model was built or edited by hand, or from answers, so no command learns it. To pass it on, send its project or model file.");
        } else if (Fingerprint.matches(provenance.dataHash(), examples)) {
            page.code(CommandWords.line(
                            Stream.of(List.of("plp", "learn"), dataWords, CommandWords.of(provenance.recipe(), model))
                                    .flatMap(List::stream)
                                    .toList()))
                    .paragraph(Findings.proof(provenance));
        } else {
            page.paragraph("It was learned from other examples than those here, with these options of plp learn:")
                    .code(CommandWords.line(CommandWords.of(provenance.recipe(), model)));
        }
    }
}
