package org.plpexplorer.ui.view.people;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.PeopleController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.view.parts.PageView;
import org.plpexplorer.ui.view.parts.ReportDialog;

/** What kinds of people the data has, any one of them, and what they would choose. */
public final class PeoplePage extends PageView {
    private final ObjectProperty<Part> part = new SimpleObjectProperty<>(Part.SEGMENTS);
    private final Map<Part, TableauView> views = new EnumMap<>(Part.class);
    private final Set<Part> upToDate = EnumSet.noneOf(Part.class);
    private final Latest surveying = new Latest();
    private final HBox tools = Ui.row();
    private final Node bar;
    private @Nullable Survey survey;

    /** What the survey is, or is being, made from. */
    private @Nullable ModelItem item;

    private @Nullable Dataset data;

    private enum Part {
        SEGMENTS("Segments"),
        PRIORITIES("Priorities"),
        PERSON("Each person"),
        SHARES("Shares"),
        ACCURACY("Accuracy");

        final String title;

        Part(String title) {
            this.title = title;
        }
    }

    public PeoplePage(Context context, Controllers controllers) {
        super(Page.PEOPLE, context, controllers);
        MenuButton export =
                Ui.withId(Ui.rigid(new MenuButton("Export", new FontIcon(Feather.DOWNLOAD))), "people-export");
        export.getItems()
                .addAll(
                        Ui.item("This picture…", this::export),
                        Ui.item("As a table…", () -> view().exportTable()),
                        Ui.item("All of it as a report…", this::report));
        FlowPane left = Ui.growing(Ui.flow(Inputs.segments(part, List.of(Part.values()), one -> one.title), tools));
        left.setHgap(Ui.WIDE);
        bar = Ui.styled(Ui.row(left, export), "bar");
        part.subscribe((before, now) -> showPart());
        focus.subscribe(this::follow);
        controllers.people().learning().subscribe(() -> follow(focus.getValue()));
    }

    private void follow(Focus now) {
        Optional<ModelItem> model = controllers.people().modelOf(now);
        Dataset dataset = now.dataset().orElse(null);
        if (model.isEmpty() || dataset == null) {
            item = null;
            surveying.cancel();
            waitWith(emptyState(now));
        } else if (model.get() != item || dataset != data) {
            item = model.get();
            data = dataset;
            waitWith(Ui.label("Looking at the people…", "muted"));
            surveying.run(progress -> Survey.of(model.get(), dataset, progress), made -> {
                survey = made;
                upToDate.clear();
                showPart();
            });
        }
    }

    private void waitWith(Node node) {
        survey = null;
        setTop(null);
        setCenter(node);
    }

    private Node emptyState(Focus now) {
        if (now.dataset().filter(PeopleController::hasPeople).isEmpty()) {
            return Ui.emptyState(
                    Feather.USERS,
                    "No people here",
                    "This data does not say who answered. Open a choice study, or a table with a column for the person.");
        }
        String who = Words.people(now.dataset().orElseThrow().people().size());
        if (controllers.people().learning().contains(now.data().orElseThrow().id())) {
            return Ui.emptyState(
                    Feather.USERS,
                    "Learning from " + who,
                    "Each person gets a model that borrows from everybody's answers. It is then tested on answers that it never saw.");
        }
        return Ui.emptyState(
                Feather.USERS,
                "What kinds of people are there?",
                "Learn a model of each of the " + who
                        + ", to see their segments and priorities, and what they would choose.",
                Ui.button(
                        "Learn each person",
                        Feather.PLAY,
                        () -> controllers.people().learn(Recipe.DEFAULT),
                        Styles.ACCENT));
    }

    private TableauView view() {
        return views.computeIfAbsent(part.get(), wanted -> switch (wanted) {
            case SEGMENTS -> new SegmentsView(context, controllers, this::chooseMember);
            case PRIORITIES -> new PrioritiesView(context, controllers.export());
            case PERSON -> new PersonView(context, controllers.export());
            case SHARES -> new SharesView(context, controllers);
            case ACCURACY -> new AccuracyView(context, controllers);
        });
    }

    private void showPart() {
        if (survey != null) {
            TableauView view = view();
            if (upToDate.add(part.get())) {
                view.show(survey);
            }
            tools.getChildren().setAll(view.tools());
            setTop(bar);
            setCenter(view);
            if (isFocused()) {
                takeKeyboard();
            }
        }
    }

    private void chooseMember(List<Integer> members) {
        PersonView.choose(context, requireNonNull(survey), members, person -> {
            part.set(Part.PERSON);
            if (survey != null && view() instanceof PersonView view) {
                view.open(person);
            }
        });
    }

    private void report() {
        workspace.choose(requireNonNull(item).id());
        ReportDialog.show(context, controllers.export());
    }

    @Override
    public void takeKeyboard() {
        (survey == null ? this : view().picture).requestFocus();
    }

    @Override
    public boolean export() {
        if (survey != null) {
            view().exportPicture();
        }
        return survey != null;
    }
}
