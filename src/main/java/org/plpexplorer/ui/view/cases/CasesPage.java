package org.plpexplorer.ui.view.cases;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Advice;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Rivals;
import org.plpexplorer.ui.view.parts.PageView;

/** Recommendations from what was preferred in similar situations. */
public final class CasesPage extends PageView {
    private final ObjectProperty<Boolean> onCurves = new SimpleObjectProperty<>(false);
    private final Node views =
            Ui.rigid(Inputs.segments(onCurves, List.of(false, true), yes -> yes ? "Loss curves" : "Recommend"));
    private ObjectProperty<Boolean> onWeights = new SimpleObjectProperty<>(false);
    private @Nullable Consultation consultation;
    private @Nullable CurvesView curves;

    public CasesPage(Context context, Controllers controllers) {
        super(Page.CASES, context, controllers);
        Ui.addSheet(this, CasesPage.class, "cases.css");
        focus.subscribe(now -> update());
    }

    /** Asks for files of cases, and adds them to the project. */
    public static void open(Context context, Controllers controllers) {
        new CasesDialog(context, controllers.open()::add).show();
    }

    public void showWeights() {
        onCurves.set(false);
        onWeights.set(true);
        takeKeyboard();
    }

    private void update() {
        Optional<CasesItem> item = workspace
                .focus()
                .item()
                .filter(CasesItem.class::isInstance)
                .map(CasesItem.class::cast)
                .or(() -> workspace.project().all(CasesItem.class).stream().reduce((earlier, later) -> later));
        if (consultation != null) {
            if (item.filter(consultation::isAbout).isPresent()) {
                consultation.follow(item.get());
                return;
            }
            consultation.close();
            consultation = null;
            curves = null;
        }
        item.ifPresentOrElse(this::show, this::showInvitation);
    }

    private void showInvitation() {
        setTop(null);
        setCenter(Ui.emptyState(
                Feather.BRIEFCASE,
                "What is best in this situation?",
                "A tree says what someone prefers in general. Cases say what was preferred in particular situations, such as what to pack for each of many trips. Describe a new situation, and the similar ones recommend a solution.",
                Ui.button(
                        "Try the sample: what to pack",
                        Feather.PLAY,
                        controllers.open()::openSampleCases,
                        Styles.ACCENT),
                Ui.button("Open cases…", Feather.FOLDER, () -> open(context, controllers))));
    }

    private void show(CasesItem item) {
        Consultation fresh = controllers.consultations().apply(item);
        consultation = fresh;
        onWeights = new SimpleObjectProperty<>(false);
        BorderPane advice = new BorderPane();
        advice.setLeft(
                Pieces.settings(new ProblemForm(context, fresh, onWeights), new Separator(), new MethodForm(fresh)));
        advice.setCenter(new AdviceView(context, controllers, fresh));
        advice.setMinSize(0, 0);
        CurvesView lossCurves = new CurvesView(context, controllers, fresh);
        curves = lossCurves;
        onCurves.set(false);
        setCenter(new StackPane(
                Ui.shownWhen(advice, onCurves.isEqualTo(false)),
                new Deferred(onCurves.isEqualTo(true), () -> lossCurves)));
        setTop(bar(fresh));
    }

    private Node bar(Consultation about) {
        Label summary = Ui.withId(Ui.wide(Ui.label("", "muted")), "cases-summary");
        Label simulated = Ui.fixed("Simulated preferences", "badge", "simulated");
        Ui.tip(summary, () -> about.base().name() + ": " + about.base().summary());
        Ui.tip(
                simulated,
                () -> about.base()
                        .simulated()
                        .map(made ->
                                "Nobody stated these preferences, except for your own answers. They are made up from true solutions: "
                                        + made.simulation().words() + ".")
                        .orElse(""));
        about.bases()
                .subscribe(base -> summary.setText(
                        base.contents() + ". Solutions are " + base.space().words() + "."));
        return Ui.styled(
                Ui.row(
                        views,
                        Ui.shownWhen(
                                simulated,
                                about.bases().map(base -> base.simulated().isPresent())),
                        Ui.growing(summary),
                        Ui.iconButton("Open other cases", Feather.FOLDER, () -> open(context, controllers))),
                "bar");
    }

    @Override
    public boolean export() {
        if (onCurves.get() && curves != null && curves.export()) {
            return true;
        }
        Optional<Advice> advice = Optional.ofNullable(consultation)
                .flatMap(now -> now.result().getValue())
                .map(Rivals::advice);
        advice.ifPresent(now -> controllers
                .export()
                .table("Solutions for " + now.recommendation().problem().name(), now::rows));
        return advice.isPresent();
    }
}
