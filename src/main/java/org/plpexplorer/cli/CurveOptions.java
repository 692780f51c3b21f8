package org.plpexplorer.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import picocli.CommandLine.Option;

/** The options that say how an experiment samples and repeats. */
final class CurveOptions {
    private enum Spacing {
        LOG,
        EVEN
    }

    @Option(
            names = "--test",
            paramLabel = "outcomes|pairs|tasks|people",
            description =
                    "Test on unseen outcomes (the default) or on the paper's pairs. Curves by tasks or people hold out tasks, or else people.")
    private Protocol protocol = Protocol.OUTCOMES;

    @Option(names = "--repeats", paramLabel = "N", description = "How many splits each mean is over (default: 20).")
    private int repeats = Experiment.DEFAULT_REPEATS;

    @Option(names = "--steps", paramLabel = "N", description = "How many sizes a curve has (default: 20).")
    private @Nullable Integer steps;

    @Option(names = "--up-to", paramLabel = "N", description = "The most examples or trees (default: 1,000).")
    private @Nullable Integer largest;

    @Option(
            names = "--spacing",
            paramLabel = "log|even",
            description = "How the sizes and their axis are spaced (default: log).")
    private Spacing spacing = Spacing.LOG;

    @Option(names = "--sizes", split = ",", paramLabel = "N", description = "The sizes themselves.")
    private List<Integer> listed = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed of all random choices (default: 1).")
    private long seed = Settings.DEFAULT_SEED;

    Recipe recipe(Settings settings) {
        return new Recipe(settings, protocol, seed);
    }

    Experiment experiment(Experiment.Kind kind, List<Contender> contenders) {
        boolean stepped = steps != null || largest != null;
        if (stepped && !listed.isEmpty()) {
            throw new BadInputException("Give either --sizes, or --steps and --up-to.");
        }
        if (kind == Experiment.Kind.TABLE && (stepped || !listed.isEmpty())) {
            throw new BadInputException(
                    "A table has no sizes: each learner gets all the training examples. Use training-size.");
        }
        int trees = contenders.stream()
                .mapToInt(one -> one instanceof Contender.Learner learner
                        ? learner.settings().trees()
                        : 0)
                .max()
                .orElse(0);
        int usual = kind == Experiment.Kind.FOREST_SIZE && trees > 0 ? trees : Sizes.DEFAULT.largest();
        Sizes sizes = new Sizes(
                listed,
                Objects.requireNonNullElse(steps, Sizes.DEFAULT.steps()),
                Objects.requireNonNullElse(largest, usual),
                spacing == Spacing.EVEN);
        return new Experiment(kind, contenders, protocol, sizes, repeats, seed);
    }
}
