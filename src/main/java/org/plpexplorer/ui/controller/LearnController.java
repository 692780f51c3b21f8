package org.plpexplorer.ui.controller;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Workspace;

/** Learns models for the dataset in focus. */
public final class LearnController {
    private final Context context;
    private final Workspace workspace;
    private final ObjectProperty<Recipe> recipe = new SimpleObjectProperty<>(Recipe.DEFAULT);

    public LearnController(Context context) {
        this.context = context;
        this.workspace = context.workspace();
    }

    /** The choices on the Learn page. Their pins are not here: each dataset has its own. */
    public ObjectProperty<Recipe> recipeProperty() {
        return recipe;
    }

    /** The chosen settings with a dataset's pins. */
    public Settings settingsFor(DatasetItem item) {
        return recipe.get().settings().withPins(item.pins());
    }

    /** Why nothing can be learned now; empty if something can. */
    public ObservableValue<String> whyNot() {
        return workspace.watch(now -> now.focus()
                .dataset()
                .map(data -> data.given().observations() + data.judgments().size() > 0
                        ? ""
                        : "There are no examples to learn from yet. Answer some questions on the Interview page.")
                .orElse("Open a table first."));
    }

    /** Learns with the choices on the Learn page. */
    public void learn() {
        learn(recipe.get());
    }

    /** Learns the default model, whatever is chosen on the Learn page. */
    public void learnDefault() {
        learn(Recipe.DEFAULT);
    }

    private void learn(Recipe choices) {
        workspace.focus().data().ifPresent(item -> {
            Recipe chosen = new Recipe(choices.settings().withPins(item.pins()), choices.protocol(), choices.seed());
            String title = chosen.settings().title();
            context.jobs()
                    .run(
                            "Learning " + title,
                            progress -> Trained.learn(item.dataset(), chosen, progress),
                            trained -> add(
                                    "Learn " + title,
                                    item,
                                    new ModelItem(0, item.id(), title, trained.model(), trained.provenance())));
        });
    }

    /** Adds a model that was made in the background, unless its dataset has gone or changed its attributes since. */
    public void add(String step, DatasetItem from, ModelItem made) {
        if (workspace
                .project()
                .find(DatasetItem.class, from.id())
                .filter(now -> now.dataset().domain().equals(made.model().domain()))
                .isEmpty()) {
            workspace.refuse("\"" + from.name() + "\" changed while " + made.name() + " was being made. Try again.");
            return;
        }
        workspace.add(step, id -> made.placed(id, from.id()));
    }
}
