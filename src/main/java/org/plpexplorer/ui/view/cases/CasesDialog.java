package org.plpexplorer.ui.view.cases;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.io.cases.CaseReader;
import org.plpexplorer.io.cases.ImportedCases;
import org.plpexplorer.io.cases.SolutionKind;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.importing.ImportDialog;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;

/** Asks for the files of a case base, and shows what they hold, or what is wrong with them, after every change. */
final class CasesDialog {
    private static final String NONE = "";

    private final Context context;
    private final Consumer<CaseBase> done;
    private final ObjectProperty<Boolean> multiLabel = new SimpleObjectProperty<>(false);
    private final FileField problems;
    private final FileField pairs;
    private final FileField solutions;
    private final FileField arff;
    private final FileField labels;
    private final ComboBox<String> known =
            Inputs.choice("Known solutions", List.of(NONE), column -> column.isEmpty() ? "None" : column);
    private final ComboBox<String> name =
            Inputs.choice("Names", List.of(NONE), column -> column.isEmpty() ? "Automatic" : column);
    private final ComboBox<Optional<SolutionKind>> kind = Inputs.choice(
            "Solutions are",
            Stream.concat(
                            Stream.of(Optional.<SolutionKind>empty()),
                            Stream.of(SolutionKind.values()).map(Optional::of))
                    .toList(),
            choice -> choice.map(given -> Words.key(given.name())).orElse("Automatic"));
    private final CheckComboBox<String> ignored = Inputs.ticks("Columns to leave out", List.of(), column -> column);
    private final CheckComboBox<String> nominal = Inputs.ticks("Numbers that are codes", List.of(), column -> column);
    private final Spinner<Integer> count =
            Inputs.spinner("Preferences for each case", 1, 1_000, Simulation.DEFAULT.preferences());
    private final Spinner<Integer> beta = Inputs.spinner("Beta", 0, 1_000, (int) Simulation.DEFAULT.beta());
    private final VBox findings = Ui.column();
    private final StringProperty whyNot = new SimpleStringProperty("");
    private final Latest reading = new Latest();
    private final Latest heading = new Latest();
    private Optional<CaseBase> read = Optional.empty();

    CasesDialog(Context context, Consumer<CaseBase> done) {
        this.context = context;
        this.done = done;
        problems = new FileField(
                context, "Problems", "One row for each situation, such as: Trip, Purpose, Nights.", ImportDialog.DATA);
        pairs = new FileField(
                context,
                "Pairs",
                "One row for each preference: problem, better solution, worse one.",
                ImportDialog.DATA);
        solutions = new FileField(
                context,
                "Solutions (optional)",
                "A table of named solutions with their attributes, such as cars.",
                ImportDialog.DATA);
        arff = new FileField(
                context,
                "ARFF file",
                "Each row is a problem, and its labels are its true solution.",
                FilePicker.Kind.of("ARFF file", "arff"));
        labels = new FileField(
                context,
                "Labels (optional)",
                "Mulan's XML file, unless it lies beside it. MEKA's files need none.",
                FilePicker.Kind.of("XML file", "xml"));
    }

    void show() {
        Node table = Ui.column(
                problems,
                pairs,
                solutions,
                Ui.flow(
                        option("Column of known solutions", known),
                        option("Column of names", name),
                        option("Solutions are", kind),
                        option("Columns to leave out", ignored),
                        option("Numbers that are codes", nominal)));
        Node simulated = Ui.column(
                arff,
                labels,
                Ui.notice(
                        "The labels are replaced by simulated preferences between random sets. The higher beta is, the more often they are right; 0 is a coin toss."),
                new HBox(Ui.WIDE, Ui.field("Preferences for each case", count), Ui.field("Beta", beta)));
        Node content = Ui.scroll(new VBox(
                12,
                Inputs.segments(
                        multiLabel, List.of(false, true), yes -> yes ? "Multi-label ARFF" : "Problems and pairs"),
                Ui.shownWhen(table, multiLabel.isEqualTo(false)),
                Ui.shownWhen(simulated, multiLabel.isEqualTo(true))));
        ScrollPane found = Ui.scroll(findings);
        found.setStyle("-fx-min-height: 6em; -fx-pref-height: 10em;");
        VBox body = new VBox(12, Ui.text("Open cases", "title"), Ui.growing(content), found);
        double scale = context.theme().textScaleProperty().get();
        body.setPrefSize(
                Math.min(700 * scale, context.window().getWidth() - 60),
                Math.min(530 * scale, context.window().getHeight() - 130));

        ButtonType open = Dialogs.confirm("Open");
        Dialog<ButtonType> dialog = Dialogs.of(context.window(), "Open cases", body, ButtonType.CANCEL, open);

        Node button = Ui.withId(dialog.getDialogPane().lookupButton(open), "open-cases");
        button.disableProperty().bind(whyNot.isNotEmpty());
        button.accessibleHelpProperty().bind(whyNot);
        dialog.setOnHidden(event -> {
            reading.cancel();
            heading.cancel();
            read.filter(base -> open.equals(dialog.getResult())).ifPresent(done);
        });
        problems.fileProperty().subscribe(this::offerColumns);
        Stream.<Observable>of(
                        multiLabel,
                        problems.fileProperty(),
                        pairs.fileProperty(),
                        solutions.fileProperty(),
                        arff.fileProperty(),
                        labels.fileProperty(),
                        known.valueProperty(),
                        name.valueProperty(),
                        kind.valueProperty(),
                        ignored.getCheckModel().getCheckedItems(),
                        nominal.getCheckModel().getCheckedItems(),
                        count.valueProperty(),
                        beta.valueProperty())
                .forEach(choice -> choice.subscribe(this::reread));
        reread();
        dialog.show();
    }

    private static Node option(String title, Control control) {
        return Ui.field(title, Ui.ems(control, 13.5));
    }

    private void offerColumns() {
        offer(List.of());
        problems.fileProperty()
                .get()
                .ifPresentOrElse(
                        file -> heading.run(
                                progress -> Sheet.read(Input.of(file), Dialect.GUESS, progress)
                                        .headings(),
                                this::offer,
                                this::refuse),
                        heading::cancel);
    }

    private void offer(List<String> columns) {
        for (ComboBox<String> box : List.of(known, name)) {
            box.setValue(NONE);
            box.getItems().remove(1, box.getItems().size());
            box.getItems().addAll(columns);
        }
        for (CheckComboBox<String> box : List.of(ignored, nominal)) {
            box.getCheckModel().clearChecks();
            box.getItems().setAll(columns);
        }
    }

    private void reread() {
        read = Optional.empty();
        reading.cancel();
        CaseReader reader = multiLabel.get() ? arffReader() : tableReader();
        boolean unsolved =
                !multiLabel.get() && pairs.path() == null && solutions.path() == null && column(known) == null;
        if (reader == null) {
            waitFor(multiLabel.get() ? "Choose an ARFF file." : "Choose a table of problems.");
        } else if (multiLabel.get() && !reader.isMultiLabel()) {
            refuse(new BadInputException("This is not an ARFF file. Open other tables under Problems and pairs."));
        } else if (unsolved) {
            waitFor("Now choose a file of pairs, or the column of known solutions."
                    + (reader.isMultiLabel() ? " If the file has labels, open it under Multi-label ARFF." : ""));
        } else {
            waitFor("Reading…");
            reading.run(reader::read, this::accept, this::refuse);
        }
    }

    private @Nullable CaseReader arffReader() {
        return arff.fileProperty()
                .get()
                .map(file -> new CaseReader(file)
                        .labels(labels.path())
                        .simulation(new Simulation(count.getValue(), beta.getValue(), Simulation.DEFAULT.seed())))
                .orElse(null);
    }

    private @Nullable CaseReader tableReader() {
        return problems.fileProperty()
                .get()
                .map(file -> new CaseReader(file)
                        .pairs(pairs.path())
                        .solutions(solutions.path())
                        .known(column(known))
                        .name(column(name))
                        .kind(kind.getValue().orElse(null))
                        .ignored(ignored.getCheckModel().getCheckedItems())
                        .nominal(nominal.getCheckModel().getCheckedItems()))
                .orElse(null);
    }

    private static @Nullable String column(ComboBox<String> box) {
        return NONE.equals(box.getValue()) ? null : box.getValue();
    }

    private void waitFor(String what) {
        whyNot.set(what);
        findings.getChildren().setAll(Ui.text(what, "muted"));
    }

    private void refuse(BadInputException refused) {
        whyNot.set(String.valueOf(refused.getMessage()));
        findings.getChildren().setAll(Ui.notice(whyNot.get(), "danger"));
    }

    private void accept(ImportedCases imported) {
        read = Optional.of(imported.base());
        whyNot.set("");
        Label summary = Ui.notice(imported.base().summary());
        summary.setGraphic(new FontIcon(Feather.CHECK));
        findings.getChildren().setAll(summary);
        imported.notes()
                .forEach(note -> findings.getChildren()
                        .add(
                                note.warning()
                                        ? Ui.notice(note.text(), "warning")
                                        : Ui.text(note.text(), "muted", "fine")));
    }
}
