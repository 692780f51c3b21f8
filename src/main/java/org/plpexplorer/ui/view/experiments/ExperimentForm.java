package org.plpexplorer.ui.view.experiments;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.layout.VBox;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.Subjects;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Workspace;

/** The choices for the next experiment. As they start, they give a learning curve of the dataset in focus. */
final class ExperimentForm extends VBox {
    private final Workspace workspace;
    private final ComboBox<Experiment.Kind> kind =
            Inputs.choice("Kind of experiment", List.of(Experiment.Kind.values()), Experiment.Kind::title);
    private final LearnerList trees;
    private final LearnerList forests;
    private final DatasetList datasets = new DatasetList();
    private final ComboBox<Protocol> protocol = Inputs.choice(
            "Test on",
            Experiment.PROTOCOLS,
            chosen -> chosen == Protocol.OUTCOMES ? "Unseen outcomes" : "The paper's pairs");
    private final Spinner<Integer> mostExamples = Inputs.spinner("Most examples", 1, 999_999, Sizes.DEFAULT.largest());
    private final Spinner<Integer> mostTrees =
            Inputs.spinner("Most trees", 1, Forest.MAX_TREES, Sizes.DEFAULT.largest());
    private final Spinner<Integer> steps = Inputs.spinner("Sizes", 1, Sizes.MAX_STEPS, Sizes.DEFAULT.steps());
    private final CheckBox even = Inputs.checkBox("Equal steps between sizes");
    private final Spinner<Integer> repeats =
            Ui.withId(Inputs.spinner("Repeats", 1, Experiment.MAX_REPEATS, Experiment.DEFAULT_REPEATS), "repeats");
    private final Spinner<Integer> seed = Inputs.spinner("Seed", 0, 999_999, (int) Settings.DEFAULT_SEED);
    private final StringProperty whyNot = new SimpleStringProperty("");

    ExperimentForm(Workspace workspace, Supplier<Settings> onLearnPage) {
        super(12);
        this.workspace = workspace;
        trees = new LearnerList(Experiment.Kind.TRAINING_SIZE, onLearnPage);
        forests = new LearnerList(Experiment.Kind.FOREST_SIZE, onLearnPage);
        BooleanBinding byTrees = kind.valueProperty().isEqualTo(Experiment.Kind.FOREST_SIZE);
        BooleanBinding curve = kind.valueProperty().isNotEqualTo(Experiment.Kind.TABLE);
        Label meaning = Ui.text("", "muted", "fine");
        meaning.textProperty()
                .bind(protocol.valueProperty()
                        .map(chosen -> chosen == Protocol.OUTCOMES
                                ? "No test outcome is in any training pair."
                                : "Test outcomes occur in training, which flatters."));
        List<Node> rows = List.of(
                Ui.wide(kind),
                Ui.field(
                        "Learners",
                        new VBox(
                                Ui.shownWhen(trees, byTrees.not()),
                                Ui.ownHeight(new Deferred(byTrees, () -> forests)))),
                Ui.field("Datasets", datasets),
                new VBox(Ui.TIGHT, Ui.field("Test on", Ui.wide(protocol)), meaning),
                Ui.shownWhen(
                        Ui.column(
                                Ui.row(
                                        Ui.shownWhen(half(mostExamples), byTrees.not()),
                                        Ui.shownWhen(half(mostTrees), byTrees),
                                        half(steps)),
                                even),
                        curve),
                Ui.row(half(repeats), half(seed)));
        Deferred.fill(this, rows, 3, row -> row);
        Stream.of(kind.valueProperty(), trees.chosen(), forests.chosen(), datasets.ticked())
                .forEach(choice -> choice.subscribe(this::validate));
    }

    private static Node half(Spinner<Integer> spinner) {
        spinner.setStyle("-fx-pref-width: 9em;");
        return Ui.growing(Ui.field(spinner.getAccessibleText(), Ui.wide(spinner)));
    }

    /** Brings the list of datasets up to date. */
    void follow() {
        datasets.follow(workspace.project(), workspace.focus());
        validate();
    }

    /** Takes the settings of an earlier experiment, so that it can be run again or varied. */
    void adopt(Experiment earlier) {
        boolean byTrees = earlier.kind() == Experiment.Kind.FOREST_SIZE;
        kind.setValue(earlier.kind());
        (byTrees ? forests : trees).choose(earlier.contenders());
        protocol.setValue(earlier.protocol());
        (byTrees ? mostTrees : mostExamples)
                .getValueFactory()
                .setValue(earlier.sizes().largest());
        steps.getValueFactory().setValue(earlier.sizes().steps());
        even.setSelected(earlier.sizes().even());
        repeats.getValueFactory().setValue(earlier.repeats());
        seed.getValueFactory().setValue((int) earlier.seed());
    }

    /** Ticks the datasets and lines of an earlier experiment, as far as the project still has them. */
    void adoptData(Readings earlier) {
        datasets.choose(workspace.project(), earlier.datasets());
        follow();
    }

    /** Why the experiment cannot be run; empty if it can. */
    ObservableValue<String> whyNot() {
        return whyNot;
    }

    private void validate() {
        try {
            experiment();
            whyNot.set(datasets.datasets(workspace.project()).isEmpty() ? "Choose at least one dataset." : "");
        } catch (BadInputException refused) {
            whyNot.set(refused.getMessage());
        }
    }

    Experiment experiment() {
        boolean byTrees = kind.getValue() == Experiment.Kind.FOREST_SIZE;
        return new Experiment(
                kind.getValue(),
                (byTrees ? forests : trees).chosen(),
                protocol.getValue(),
                new Sizes(
                        List.of(),
                        steps.getValue(),
                        (byTrees ? mostTrees : mostExamples).getValue(),
                        even.isSelected()),
                repeats.getValue(),
                seed.getValue());
    }

    /** The subjects as they are chosen now. Making them takes time, so it is left to any thread. */
    Supplier<List<Subject>> subjects() {
        Project project = workspace.project();
        List<DatasetItem> chosen = datasets.datasets(project);
        Set<String> lines = project.all(ModelItem.class).stream()
                .filter(model -> datasets.ticked().contains(model.id()))
                .map(ModelItem::name)
                .collect(Collectors.toSet());
        return () -> chosen.stream()
                .map(item -> Subjects.of(project, item, lines::contains))
                .toList();
    }
}
