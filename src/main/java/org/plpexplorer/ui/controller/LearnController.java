package org.plpexplorer.ui.controller;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.SizeCurve;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Workspace;

/** Learns models for the dataset in focus. */
public final class LearnController {
    private final Services services;
    private final Workspace workspace;
    private final ObjectProperty<Recipe> recipe = new SimpleObjectProperty<>(Recipe.DEFAULT);
    private int resizes;

    LearnController(Services services) {
        this.services = services;
        this.workspace = services.workspace();
    }

    /** The choices on the Learn page. Their pins are not here: each dataset has its own. */
    public ObjectProperty<Recipe> recipeProperty() {
        return recipe;
    }

    /** The chosen settings, to which a dataset adds its pins. */
    Settings settings() {
        return recipe.get().settings();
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

    /** How the model in focus is learned at any size, if it is a compact tree as it was learned. */
    public static Optional<Recipe> resizable(Focus focus) {
        return focus.model()
                .filter(item -> item.model().asTree().isPresent())
                .flatMap(item -> Optional.ofNullable(item.provenance())
                        .map(Provenance::recipe)
                        .filter(used -> SizeCurve.suits(used.settings()))
                        .flatMap(used -> focus.dataset().map(dataset -> {
                            Pins pins = used.settings().pins().in(item.model().domain(), dataset.domain());
                            return SizeCurve.limited(
                                    new Recipe(used.settings().withPins(pins), used.protocol(), used.seed()),
                                    Pins.ANY_DEPTH);
                        })));
    }

    /** Learns the compact tree in focus again with a limit on its size, in its place. Of several requests the last counts. */
    public void resize(int limit) {
        Focus focus = workspace.focus();
        resizable(focus).ifPresent(any -> {
            ModelItem item = focus.model().orElseThrow();
            DatasetItem data = focus.data().orElseThrow();
            int request = ++resizes;
            services.jobs()
                    .run(
                            "Changing the size of " + item.name(),
                            progress -> Trained.learn(data.dataset(), SizeCurve.limited(any, limit), progress),
                            trained -> {
                                if (request == resizes) {
                                    replace("Change the size", item, data, trained);
                                }
                            });
        });
    }

    /** Puts a model that was learned again in its place, unless it or its data has changed since. */
    void replace(String step, ModelItem item, DatasetItem data, Trained trained) {
        Project project = workspace.project();
        if (project.find(ModelItem.class, item.id()).equals(Optional.of(item))
                && project.find(DatasetItem.class, data.id())
                        .map(DatasetItem::dataset)
                        .equals(Optional.of(data.dataset()))) {
            workspace.commit(
                    step, new ModelItem(item.id(), data.id(), item.name(), trained.model(), trained.provenance()));
        } else {
            workspace.refuse("\"" + item.name() + "\" or its data changed while it was learned again. Try again.");
        }
    }

    private void learn(Recipe chosen) {
        workspace.focus().data().ifPresent(item -> {
            String title = chosen.settings().title();
            services.jobs()
                    .run(
                            "Learning " + title,
                            progress -> Trained.learn(item.dataset(), chosen, progress),
                            trained -> add(
                                    "Learn " + title,
                                    item,
                                    new ModelItem(0, item.id(), title, trained.model(), trained.provenance())));
        });
    }

    /** Adds a model that was made in the background, unless its dataset has gone or changed its attributes since.
     * Returns whether it was added. */
    public boolean add(String step, DatasetItem from, ModelItem made) {
        boolean fits = workspace
                .project()
                .find(DatasetItem.class, from.id())
                .filter(now -> now.dataset().domain().equals(from.dataset().domain()))
                .isPresent();
        if (fits) {
            workspace.add(step, id -> made.placed(id, from.id()));
        } else {
            workspace.refuse("\"" + from.name() + "\" changed while " + made.name() + " was being made. Try again.");
        }
        return fits;
    }
}
