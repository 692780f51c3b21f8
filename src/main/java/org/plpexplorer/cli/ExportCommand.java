package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.drawing.Dot;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.EffectsDiagram;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.LeadDiagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Plate;
import org.plpexplorer.drawing.Poster;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.drawing.TreePicture;
import org.plpexplorer.drawing.people.CrowdTableaux;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.explain.forest.Effects;
import org.plpexplorer.explain.forest.LeadWords;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Importance;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description =
                "Draw a saved tree, what a forest prefers, or people's segments, as PNG, SVG or PDF; a tree also as DOT.")
final class ExportCommand extends Subcommand {
    private static final double USUAL_SCALE = 2;

    private enum View {
        TREE,
        TOP_DOWN,
        COLLAPSED;

        /** As it is typed. */
        @Override
        public String toString() {
            return Words.key(name()).replace('_', '-');
        }
    }

    @Mixin
    private ModelInput modelInput;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png|svg|pdf|dot",
            description = "The file to write.")
    private Path output;

    @Option(
            names = "--view",
            paramLabel = "tree|top-down|collapsed",
            description = "Cards, or one chain of tables (default: as the tree was learned or built).")
    private @Nullable View view;

    @Option(names = "--depth", paramLabel = "N", description = "Fold the cards below the first N levels.")
    private int depth = Integer.MAX_VALUE;

    @Option(
            names = "--scale",
            paramLabel = "X",
            description =
                    "Pixels for each point of a PNG (default: 2 for a tree, 4 for a figure, or 1 if that is too large).")
    private @Nullable Double scale;

    @Option(names = "--dark", description = "Draw on a dark background.")
    private boolean dark;

    @Option(names = "--tree", paramLabel = "N", description = "Of a forest, one tree to draw.")
    private @Nullable Integer member;

    @Option(
            names = "--compare",
            arity = "2",
            paramLabel = "OUTCOME",
            description = "Two outcomes, as for compare: their paths in a tree, or the parts of a forest's lead.")
    private List<String> compared = new ArrayList<>();

    @Mixin
    private OutcomeOptions outcomes;

    @Mixin
    private FigureOptions printing;

    @Override
    public void run() {
        Optional<PictureFormat> format = printing.pictureOf(output);
        if (format.isEmpty() && !Words.key(output.toString()).endsWith(".dot")) {
            throw new BadInputException("The name " + output + " must end in .png, .svg, .pdf or .dot.");
        }
        if (depth < 1 || (scale != null && !(scale >= 0.05 && scale <= 20))) {
            throw new BadInputException("--depth must be 1 or more, and --scale from 0.05 to 20.");
        }

        checkOutput(output);
        GivenModel given = modelInput.read();
        format.ifPresentOrElse(
                known -> write(known, drawing(given)),
                () -> AtomicFile.writeText(
                        output, Dot.of(poster(tree(given.model()), given).picture())));
        out().println("Wrote " + output + ".");
    }

    private void write(PictureFormat format, Drawable drawing) {
        double sharp = drawing instanceof Poster ? USUAL_SCALE : Plate.PIXELS_PER_UNIT;
        double usual = PictureFormat.fitsInPixels(drawing, sharp) ? sharp : 1;
        format.write(drawing, Objects.requireNonNullElse(scale, usual), output, Progress.NONE)
                .ifPresent(warning -> err().println("Warning: " + warning));
    }

    private Drawable drawing(GivenModel given) {
        boolean oneTree = member != null || view != null || depth != Integer.MAX_VALUE;
        return given.model()
                .asForest()
                .filter(forest -> !oneTree)
                .map(forest -> printing.print(diagram(forest, given), palette()))
                .orElseGet(() -> {
                    Poster poster = poster(tree(given.model()), given);
                    return printing.given()
                            ? printing.print(new Plate("", "", (width, height) -> poster), palette())
                            : poster;
                });
    }

    private Plate diagram(Forest forest, GivenModel given) {
        if (!compared.isEmpty()) {
            List<NamedOutcome> both = outcomes.find(compared, given, err());
            return LeadDiagram.plate(LeadWords.of(forest, both.get(0), both.get(1), Progress.NONE), palette());
        }
        Optional<Dataset> data = outcomes.dataset(given, err());
        Optional<Crowd> crowd = forest.asCrowd();
        if (crowd.isPresent()) {
            Dataset answers = data.orElseGet(() -> Dataset.empty("", forest.domain()));
            PeopleSummary summary = PeopleSummary.of(forest, answers, Progress.NONE);
            return CrowdTableaux.segments(summary, crowd.get(), answers, Progress.NONE)
                    .plate(palette());
        }
        Optional<Outcomes> rows = data.map(Dataset::outcomes);
        if (rows.isEmpty()) {
            err().println(
                            "Note: give --data to draw the forest over the spread of a table, or --tree for one of its trees.");
        }
        Effects effects =
                Effects.of(forest, rows.orElseGet(() -> Outcomes.of(forest.domain(), List.of())), Progress.NONE);
        return EffectsDiagram.plate(effects, "What the forest prefers", Set.of(), palette());
    }

    private Palette palette() {
        return dark ? Palette.DARK : Palette.LIGHT;
    }

    private Tree tree(Model model) {
        return model.match(tree -> tree, this::member);
    }

    private Tree member(Forest forest) {
        int trees = forest.members().size();
        int number = Objects.requireNonNullElse(member, 1);
        if (number < 1 || number > trees) {
            throw new BadInputException("--tree must be from 1 to " + trees + ".");
        }
        err().printf(
                        "Note: this is tree %d of a forest of %s. Choose another with --tree.%n",
                        number, Words.number(trees));
        return forest.members().get(number - 1).tree();
    }

    private Poster poster(Tree tree, GivenModel given) {
        boolean collapsed = view == null ? tree.isCollapsed() && depth == Integer.MAX_VALUE : view == View.COLLAPSED;
        TreePicture picture = new TreePicture(
                collapsed ? collapsed(tree) : tree,
                collapsed,
                view == View.TOP_DOWN ? Style.TOP_DOWN : Style.SIDEWAYS,
                Folding.toDepth(depth),
                null,
                given.model()
                        .asForest()
                        .map(forest -> forest.members()
                                .get(Objects.requireNonNullElse(member, 1) - 1)
                                .scores())
                        .orElse(List.of()),
                palette());
        if (compared.isEmpty()) {
            return picture.plain();
        }
        List<NamedOutcome> both = outcomes.find(compared, given, err());
        return picture.comparing(both.get(0), both.get(1));
    }

    private static Tree collapsed(Tree tree) {
        return Collapse.asShown(tree)
                .orElseThrow(() -> new BadInputException("This tree has no collapsed form. "
                        + String.join(" ", Sentences.conflict(tree.domain(), new Importance(tree).cycle()))
                        + " Use --view tree."));
    }
}
