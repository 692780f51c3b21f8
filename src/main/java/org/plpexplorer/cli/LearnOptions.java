package org.plpexplorer.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Rule;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Option;

/** The options that say what to learn. */
final class LearnOptions {
    @Option(
            names = "--class",
            paramLabel = "CLASS",
            description = "compact (the default), uiup, uicp, ciup, ciup-bfs, ciup-dfs or cicp.")
    private @Nullable String shape;

    @Option(
            names = "--method",
            paramLabel = "greedy|exact",
            description = "How one of the paper's classes is learned (default: greedy).")
    private Settings.@Nullable Method method;

    @Option(
            names = "--forest",
            paramLabel = "bagged|boosted|additive",
            description = "Learn a forest. The additive one has a tree of one node for each attribute.")
    private Settings.Ensemble ensemble = Settings.Ensemble.SINGLE;

    @Option(
            names = "--trees",
            paramLabel = "N",
            description = "The size of a forest (bagged: 5,000; boosted: chosen from the data).")
    private @Nullable Integer trees;

    @Option(
            names = "--sample",
            paramLabel = "N",
            description = "The examples for each tree of a bagged forest (default: 50).")
    private @Nullable Integer sample;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description = "How a forest decides: majority, borda, copeland, maximin, top-K or scores.")
    private @Nullable String rule;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "When a search returns its best tree so far (default: 10).")
    private double timeLimit = Settings.DEFAULT.timeLimit();

    @Option(
            names = "--equivalences",
            description = "Exact learning also counts the equivalence examples that a tree keeps.")
    private boolean equivalences;

    @Option(
            names = "--pin",
            paramLabel = "ATTRIBUTE=BEST,...,WORST",
            description = "Fix the order of an attribute's values.")
    private List<String> orders = new ArrayList<>();

    @Option(names = "--root", paramLabel = "ATTRIBUTE", description = "Fix the most important attribute.")
    private @Nullable String root;

    @Option(names = "--exclude", paramLabel = "ATTRIBUTE", description = "Leave an attribute out of the model.")
    private List<String> excluded = new ArrayList<>();

    @Option(names = "--max-depth", paramLabel = "N", description = "Use at most N attributes on any path.")
    private int maxDepth = Pins.ANY_DEPTH;

    Settings settings(Domain domain) {
        boolean forest = ensemble != Settings.Ensemble.SINGLE;
        require(
                forest || (trees == null && sample == null && rule == null),
                "--trees, --sample and --rule need --forest.");
        require(trees == null || trees > 0, "--trees must be 1 or more.");
        require(timeLimit > 0 && Double.isFinite(timeLimit), "--time-limit must be more than 0 seconds.");
        require(
                !equivalences || (method == Settings.Method.EXACT && shape() != Shape.COMPACT),
                "--equivalences needs --method exact and one of the paper's classes.");
        return new Settings(
                shape(),
                Objects.requireNonNullElse(method, Settings.Method.GREEDY),
                ensemble,
                Objects.requireNonNullElse(trees, 0),
                Objects.requireNonNullElse(sample, Settings.DEFAULT.sample()),
                timeLimit,
                equivalences,
                pins(domain),
                rule == null ? ensemble.defaultRule() : Rule.ofKey(rule));
    }

    /** Asking for a method or a forest is asking for one of the paper's classes, not for the compact tree. */
    private Shape shape() {
        if (shape == null) {
            return method == Settings.Method.EXACT
                    ? Shape.UIUP
                    : method != null || ensemble != Settings.Ensemble.SINGLE ? Shape.CICP : Shape.COMPACT;
        }
        String key = Words.key(shape).equals("ciup")
                ? Shape.CIUP_BFS.key()
                : Words.key(shape).replace("uicp-1", "uicp");
        return Arrays.stream(Shape.values())
                .filter(known -> known.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no class \"%s\". The classes are %s."
                        .formatted(
                                shape,
                                Words.list(Arrays.stream(Shape.values())
                                        .map(Shape::key)
                                        .toList()))));
    }

    private Pins pins(Domain domain) {
        Typed typed = new Typed(domain);
        Map<Integer, Order> fixed = new HashMap<>();
        orders.stream().map(typed::preference).forEach(pin -> fixed.put(pin.attribute(), pin.order()));
        Set<Integer> out = excluded.stream()
                .flatMap(names -> typed.attributes(names).stream())
                .collect(Collectors.toSet());
        require(out.size() < domain.size(), "--exclude leaves no attribute to learn from.");
        return new Pins(fixed, root == null ? Pins.NO_ROOT : domain.indexOf(root), out, maxDepth);
    }

    private static void require(boolean met, String otherwise) {
        if (!met) {
            throw new BadInputException(otherwise);
        }
    }
}
