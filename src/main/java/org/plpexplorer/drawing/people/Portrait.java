package org.plpexplorer.drawing.people;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.drawing.Tile;
import org.plpexplorer.drawing.Trail;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.people.Manner;
import org.plpexplorer.explain.people.OwnChoice;
import org.plpexplorer.explain.people.OwnEvidence;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.figure.TextTable;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Taste;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * One person: their typical tree with evidence from their own answers, and their choices.
 *
 * @param person their place in the crowd
 */
public record Portrait(int person, Forest forest, PeopleSummary summary, Picture tree, List<OwnChoice> choices) {
    private static final double WIDTH = 620;
    private static final double HEIGHT = 420;

    /**
     * Lays the tree out and lists the choices.
     *
     * @param dataset as the forest reads it */
    public static Portrait of(int person, Forest forest, PeopleSummary summary, Dataset dataset, Progress progress) {
        Tree tree = forest.members().get(person).tree();
        Dataset own = OwnEvidence.of(tasteOf(forest, person).name(), dataset);
        Evidence evidence = new Evidence(tree, own.given(), progress);
        Picture picture = Style.SIDEWAYS.overview(tree, WIDTH, HEIGHT, evidence);
        return new Portrait(person, forest, summary, picture, OwnChoice.of(tree, own));
    }

    private static Taste tasteOf(Forest forest, int person) {
        return forest.asCrowd().orElseThrow().people().get(person);
    }

    public String name() {
        return tasteOf(forest, person).name();
    }

    /**
     * The tree, and below it one choice.
     *
     * @param place that of the choice to follow to its divergence node, or -1 */
    public Tableau tableau(int place) {
        Optional<OwnChoice> choice = place < 0 ? Optional.empty() : Optional.of(choices.get(place));
        Taste taste = tasteOf(forest, person);
        Tree typical = tree.tree();
        Manner manner = summary.manners().get(person);
        long followed =
                choices.stream().filter(one -> one.verdict() == Verdict.BETTER).count();
        String words = (manner == Manner.UNCLEAR ? "" : "This person " + manner.words(1) + ". ")
                + (typical.size() == 0
                        ? "The answers are too few or too mixed for a typical tree."
                        : choices.isEmpty()
                                ? "The data holds none of their answers."
                                : "This tree agrees with %s of their %s."
                                        .formatted(
                                                Words.number((double) followed),
                                                Words.count(choices.size(), "choice")));
        Optional<Comparison> paths = choice.map(
                one -> typical.compare(one.chosen().outcome(), one.rival().outcome()));
        Tile.Shown shown = new Tile.Shown(
                tree,
                taste.sure().stream()
                        .map(share -> Words.roughPercent(share) + " sure")
                        .toList(),
                paths.map(both -> Trail.of(both, both.shared(), typical.isCollapsed()))
                        .orElse(null));
        Tile own = new Tile(
                name(),
                "Segment " + (taste.segment() + 1),
                List.of(new Tile.Remark(words, Tile.Tone.PLAIN)),
                typical.size() == 0 ? null : shown,
                false);
        return new Tableau(
                "One person",
                typical.size() == 0
                        ? ""
                        : "The most typical of the trees that this person may have. Green and red are their own answers, for and against."
                                + (taste.sure().isEmpty()
                                        ? ""
                                        : " \"Sure\" is the share of those trees that go on in the same way."),
                Stream.concat(Stream.of(own), choice.stream().map(one -> tileOf(one, place)))
                        .toList(),
                () -> everybody(forest, summary));
    }

    private Tile tileOf(OwnChoice choice, int place) {
        String reason = Reasons.of(tree.tree(), choice.chosen(), choice.rival()).reason();
        return new Tile(
                "Choice " + (place + 1),
                choice.others() > 1 ? "B is the tree's best of the other " + choice.others() : "",
                List.of(
                        new Tile.Remark("Chosen: " + choice.chosen().name(), Tile.Tone.FIRST),
                        new Tile.Remark("Not chosen: " + choice.rival().name(), Tile.Tone.SECOND),
                        new Tile.Remark(
                                (choice.verdict() == Verdict.WORSE ? "The tree disagrees. " : "") + reason,
                                Tile.Tone.PLAIN)),
                null,
                true);
    }

    /** A row for each person. */
    public static TextTable everybody(Forest forest, PeopleSummary summary) {
        return new TextTable(
                "People",
                "",
                List.of("Person", "Segment", "Decides by", "Typical tree"),
                IntStream.range(0, summary.people())
                        .mapToObj(person -> List.of(
                                tasteOf(forest, person).name(),
                                String.valueOf(tasteOf(forest, person).segment() + 1),
                                CrowdTableaux.titleOf(summary.manners().get(person)),
                                CrowdTableaux.outline(
                                        forest.members().get(person).tree())))
                        .toList());
    }
}
