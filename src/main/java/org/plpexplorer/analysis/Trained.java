package org.plpexplorer.analysis;

import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Split;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** A learned model with where it came from. The window and the command line both get theirs from {@link #learn}. */
public record Trained(Model model, Provenance provenance) {

    /** With the dataset's pins and names. A single tree is also set against its {@link Baselines}. */
    public static Trained learn(Dataset dataset, Recipe recipe, Progress progress) {
        Settings settings = recipe.settings().on(dataset);
        return new Estimation(
                        dataset.examples(),
                        Items.namesOf(dataset),
                        new Recipe(settings, recipe.protocol(), recipe.seed()),
                        progress)
                .run(settings.ensemble() == Settings.Ensemble.SINGLE);
    }

    /**
     * A forest of people's typical trees, which has their crowd. Of the settings the pins count, and one of the paper's
     * classes gives each person such a tree instead. The test holds out answers, unless it is to hold out people.
     *
     * @param segments how many, or {@link CrowdLearner#AUTO}
     */
    public static Trained eachPerson(Dataset dataset, Recipe recipe, int segments, Progress progress) {
        return CrowdEstimation.run(dataset, recipe, segments, progress);
    }

    public static Trained learn(Examples examples, Recipe recipe, Progress progress) {
        return new Estimation(examples, Items.UNNAMED, recipe, progress).run(false);
    }

    /** The margin of a model's accuracy on a split's test examples. */
    public static double margin(Model model, Split split, Items items, Progress progress) {
        return Margin.of(
                Accuracy.marks(model, split.test(), progress),
                items,
                split.test().ratings());
    }
}
