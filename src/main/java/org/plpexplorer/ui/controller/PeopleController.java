package org.plpexplorer.ui.controller;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.CrowdCurve;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.figure.FigureResult;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.History;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Products;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Workspace;

/** Learns, divides and tests models of people. */
public final class PeopleController {
    private final Services services;
    private final Workspace workspace;
    private final LearnController learn;

    private final Map<Job, Integer> firstModels = new HashMap<>();
    private final ObservableList<Integer> learning = FXCollections.observableArrayList();
    private int requests;

    /** The history as it was after products were last composed. */
    private @Nullable History composed;

    PeopleController(Services services, LearnController learn) {
        this.services = services;
        this.workspace = services.workspace();
        this.learn = learn;

        services.jobs().running().subscribe(() -> {
            if (firstModels.keySet().retainAll(services.jobs().running())) {
                learning.setAll(firstModels.values());
            }
        });
    }

    public static boolean hasPeople(Dataset dataset) {
        return dataset.people().size() > 1;
    }

    /** Why there is no People page now; empty if there is one. */
    public ObservableValue<String> whyNoPage() {
        return whyNot(now -> now.dataset().filter(PeopleController::hasPeople).isPresent()
                || modelOf(now).isPresent());
    }

    public ObservableValue<String> whyNotLearn() {
        return whyNot(now -> now.dataset().filter(PeopleController::hasPeople).isPresent());
    }

    private ObservableValue<String> whyNot(Predicate<Focus> possible) {
        return workspace.needing(now -> possible.test(now.focus()), "The data does not say who answered.");
    }

    /** The model in focus if it is one of people, or else the latest such model of the dataset in focus. */
    public Optional<ModelItem> modelOf(Focus focus) {
        return Stream.concat(
                        focus.data().stream().flatMap(data -> workspace.project().modelsOf(data.id()).stream()),
                        focus.model().stream())
                .filter(item -> item.model().asCrowd().isPresent())
                .reduce((earlier, later) -> later);
    }

    /** The ids of the datasets whose people are being learned. */
    public ObservableList<Integer> learning() {
        return learning;
    }

    /** Learns each person with the choices on the Learn page. */
    public void learnAsChosen() {
        learn(learn.recipeProperty().get());
    }

    /** Adds a model of each person to the dataset in focus. */
    public void learn(Recipe recipe) {
        DatasetItem data = workspace.focus().data().orElseThrow();
        Job job = services.jobs()
                .run(
                        "Learning each person",
                        progress -> Trained.eachPerson(data.dataset(), recipe, CrowdLearner.AUTO, progress),
                        trained -> learn.add(
                                "Learn each person",
                                data,
                                new ModelItem(0, 0, "Each person", trained.model(), trained.provenance())));
        firstModels.put(job, data.id());
        learning.add(data.id());
    }

    /** Whether a dataset is a study in which people answered several tasks, so that they are what one opens it for. */
    static boolean isPanel(Dataset dataset) {
        return hasPeople(dataset)
                && dataset.given().tasks().size() > dataset.people().size();
    }

    /** Learns a model again in its place, with so many segments or {@link CrowdLearner#AUTO}. */
    public void divide(ModelItem item, int segments) {
        again("Change the segments", "Finding segments", item, recipeOf(item), segments);
    }

    /** Learns a model again in its place, with another test. */
    public void test(ModelItem item, Protocol protocol) {
        Recipe used = recipeOf(item);
        again(
                "Change the test",
                "Testing on " + Words.key(protocol.words()),
                item,
                new Recipe(used.settings(), protocol, used.seed()),
                item.model().asCrowd().orElseThrow().segments().size());
    }

    /**
     * Keeps the products of a dataset.
     *
     * @param further whether this takes the last change further, as in a drag, so that one Undo takes back both
     */
    public void compose(String step, int datasetId, Market market, boolean further) {
        Products products = Products.of(market);
        workspace
                .project()
                .find(DatasetItem.class, datasetId)
                .filter(data -> !data.products().equals(products))
                .ifPresent(data -> {
                    if (further && workspace.history() == composed) {
                        workspace.amend(step, data.with(products));
                    } else {
                        workspace.commit(step, data.with(products));
                    }
                    composed = workspace.history();
                });
    }

    /** Measures a learning curve for the data of a model, and shows it as a result. */
    public void curve(ModelItem item, CrowdCurve.By by) {
        DatasetItem data =
                workspace.project().find(DatasetItem.class, item.datasetId()).orElseThrow();
        String name = "Curve by " + Words.key(by.words());
        services.jobs()
                .run(
                        "Measuring the learning curve",
                        progress -> CrowdCurve.of(data.dataset(), recipeOf(item), by, progress)
                                .figure(),
                        figure -> workspace.add(
                                "Measure the learning curve",
                                id -> new ResultItem(id, name, new FigureResult(figure, figure.table()))));
    }

    /** How a model was learned, but without the pins of that time: learning adds the dataset's present ones. */
    private static Recipe recipeOf(ModelItem item) {
        Recipe used =
                item.provenance() == null ? Recipe.DEFAULT : item.provenance().recipe();
        return new Recipe(used.settings().withPins(Pins.NONE), used.protocol(), used.seed());
    }

    /** Learns a model again in its place. Of several requests the last counts. */
    private void again(String step, String title, ModelItem item, Recipe recipe, int segments) {
        DatasetItem data =
                workspace.project().find(DatasetItem.class, item.datasetId()).orElseThrow();
        int request = ++requests;
        services.jobs()
                .run(title, progress -> Trained.eachPerson(data.dataset(), recipe, segments, progress), trained -> {
                    if (request == requests) {
                        learn.replace(step, item, data, trained);
                    }
                });
    }
}
