package org.plpexplorer.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Screening;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.TreeClass;
import org.plpexplorer.table.Words;

/** Measurements in the words that the window, the command line and the report share. */
public final class Findings {
    private static final int FEW_ATTRIBUTES = 14;

    private Findings() {}

    /** Such as "13 preferences" or "200 trees, 5,210 preferences". */
    public static String size(Model model) {
        String preferences = Words.count((double) model.size(), "preference");
        return model.match(
                tree -> preferences, forest -> Words.count(forest.members().size(), "tree") + ", " + preferences);
    }

    /** Such as "36 outcomes, 4 attributes, 600 comparisons, 30 ties". */
    public static String contents(Dataset dataset) {
        Examples examples = dataset.examples();
        return String.join(
                        ", ",
                        Words.count(dataset.outcomes().size(), "outcome"),
                        Words.count(dataset.domain().size(), "attribute"),
                        Words.count(examples.strictCount(), "comparison"),
                        dataset.given().tasks().isEmpty()
                                ? Words.count(examples.equivalentCount(), "tie")
                                : Words.count(dataset.given().tasks().size(), "task"))
                + (dataset.people().size() > 1
                        ? ", " + Words.people(dataset.people().size())
                        : "");
    }

    /** The class of a tree or the rule of a forest. */
    public static String kind(Model model) {
        return model.match(
                tree -> TreeClass.of(tree).describe(),
                forest -> (forest.crowd() == null
                                ? "A forest that decides by "
                                : "Each person is predicted by their own model. Together their trees decide by ")
                        + Words.key(forest.rule().title()));
    }

    /** All attributes. Where there are too many to take in, those that lead to a tree's best outcomes come first. */
    public static List<Integer> attributesToShow(Model model) {
        int size = model.domain().size();
        return IntStream.concat(
                        model.asTree().filter(tree -> size > FEW_ATTRIBUTES).stream()
                                .flatMapToInt(tree -> tree.best().attributes()),
                        IntStream.range(0, size))
                .distinct()
                .boxed()
                .toList();
    }

    /** Such as "85.8% (586,162 right, 96,559 wrong, 0 undecided)". */
    public static String tally(Tally tally) {
        return tally.total() == 0 ? "no examples" : Words.percent(tally.accuracy()) + " (" + counts(tally) + ")";
    }

    /** Such as "85.8% ± 1.4 (586,162 right, 96,559 wrong, 0 undecided)". */
    public static String estimate(Estimate estimate) {
        return estimate.isMeasured() ? estimate.words() + " (" + counts(estimate.tally()) + ")" : "no examples";
    }

    /** The estimate of a model that was tested, with its first choices if it has some. */
    public static String heldOut(Provenance provenance) {
        return provenance
                .choices()
                .map(scores -> scores.own().words())
                .orElseGet(() -> estimate(provenance.estimate()));
    }

    /** What other models got on the same held-out examples, as sentences. */
    public static List<String> comparisons(Provenance provenance) {
        return Stream.concat(
                        provenance.baselines().map(Baselines::words).stream(),
                        provenance
                                .choices()
                                // Where every task is one pair, the baselines have said it already.
                                .filter(scores -> provenance.baselines().isEmpty()
                                        || scores.own().first().tally().total()
                                                < scores.own().pairs().tally().total())
                                .map(scores -> provenance.baselines().isPresent()
                                        ? "The additive model predicts "
                                                + scores.pooled().first().words() + " of first choices."
                                        : scores.words())
                                .stream())
                .filter(words -> !words.isEmpty())
                .toList();
    }

    public static String counts(Tally tally) {
        return "%s right, %s wrong, %s undecided"
                .formatted(Words.number(tally.correct()), Words.number(tally.wrong()), Words.number(tally.undecided()));
    }

    /** What an exact learner proved, as a sentence; empty for other learners. */
    public static String proof(Provenance provenance) {
        String kind = provenance.recipe().settings().shape().code().replace(" depth-first", "");
        String pinned = provenance.recipe().settings().pins().equals(Pins.NONE) ? "" : " that keeps to the pins";
        if (provenance.gap().isEmpty()) {
            return "";
        }
        return provenance.optimal()
                ? "Optimal: no " + kind + " tree" + pinned + " agrees with more of the training examples."
                : "Not proved best: a " + kind + " tree" + pinned + " might agree with up to "
                        + Words.count(provenance.gap().getAsDouble(), "more training example") + ".";
    }

    /** Each pin in a few words. */
    public static List<String> pins(Pins pins, Domain domain) {
        List<String> words = new ArrayList<>();
        if (pins.root() != Pins.NO_ROOT) {
            words.add(domain.get(pins.root()).name() + " first");
        }
        new TreeSet<>(pins.orders().keySet())
                .forEach(attribute -> words.add(pins.lowerIsBetter(domain, attribute)
                        .map(lower -> new Scale(attribute, lower, 0).better(domain) + " "
                                + domain.get(attribute).name() + " is better")
                        .orElse("the order of " + domain.get(attribute).name())));
        new TreeSet<>(pins.excluded())
                .forEach(attribute -> words.add("no " + domain.get(attribute).name()));
        if (pins.maxDepth() != Pins.ANY_DEPTH) {
            words.add("depth " + pins.maxDepth() + " at most");
        }
        return words;
    }

    /** What the best outcomes of a tree have in common, as a sentence. */
    public static String best(Tree tree) {
        return best(tree, List.of());
    }

    /** The same among those that meet some must-haves. */
    public static String best(Tree tree, List<MustHave> mustHaves) {
        Condition best = tree.best(Screening.possible(tree.domain(), mustHaves));
        return best.isAlways()
                ? "Every outcome is as good as any other."
                : best.describeBest(tree.domain())
                        + (best.attributes().count() < tree.domain().size() ? "; the rest does not matter." : ".");
    }
}
