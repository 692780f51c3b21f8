package org.plpexplorer.ui.view;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Page;
import org.plpexplorer.ui.state.Workspace;

/** The project's contents: each dataset with its models, their accuracy and size, and then everything else. */
final class Sidebar extends StackPane {
    private static final int ALWAYS_IN_SIGHT = 6;

    private final Context context;
    private final ListView<Item> list;
    private boolean following;

    /** It stands still while a cut is dragged, since styling its cells again takes a quarter of each frame. */
    Sidebar(Context context, Actions actions, ObservableValue<Boolean> dragging) {
        this.context = context;
        this.list = Ui.withId(Ui.styled(Lists.of("Project", this::cell), "plain-list"), "project");
        Workspace workspace = context.workspace();
        ObservableValue<Boolean> still = dragging.map(moving -> !moving);
        workspace.watch(Workspace::focus).when(still).subscribe(any -> follow());
        context.scoreboard().scores().when(still).subscribe((before, now) -> list.refresh());
        list.getSelectionModel().selectedItemProperty().subscribe((before, item) -> {
            if (!following && item != null) {
                // Not while the list is still in the middle of its own change.
                Platform.runLater(() -> workspace.show(item));
            }
        });
        Lists.onChoice(list, workspace::show);
        workspace.pageProperty().subscribe((before, page) -> workspace.chooseSubject());
        // Later, because whoever changes the focus may be about to turn the page as well.
        workspace.subscribe(() -> Platform.runLater(workspace::chooseSubject));
        // The list would take this key to edit a cell.
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2 && actions.rename.possible()) {
                event.consume();
                actions.rename.work().run();
            }
        });
        ContextMenu menu = new ContextMenu();
        list.setOnContextMenuRequested(event -> {
            boolean model = workspace.focus().item().orElse(null) instanceof ModelItem;
            menu.getItems()
                    .setAll((model
                                    ? Stream.of(
                                            actions.rename,
                                            actions.model.duplicate,
                                            actions.model.differences,
                                            actions.model.apply,
                                            actions.model.saveModel,
                                            actions.model.report,
                                            actions.delete)
                                    : Stream.of(actions.rename, actions.delete))
                            .filter(Action::possible)
                            .map(Action::popupItem)
                            .toList());
            menu.show(context.window(), event.getScreenX(), event.getScreenY());
        });
        getChildren().add(list);
        setPadding(new Insets(6, 0, 0, 0));
        Ui.ems(Ui.styled(this, "side", "side-left"), 17.5);
    }

    private void follow() {
        following = true;
        Project project = context.workspace().project();
        List<Item> items = project.items().stream()
                .filter(item -> !(item instanceof ModelItem))
                .flatMap(item -> Stream.concat(Stream.of(item), project.modelsOf(item.id()).stream()))
                .toList();
        boolean grown = items.size() > list.getItems().size();
        if (items.size() != list.getItems().size()
                || IntStream.range(0, items.size())
                        .anyMatch(i -> items.get(i) != list.getItems().get(i))) {
            list.getItems().setAll(items);
        }
        context.workspace()
                .focus()
                .item()
                .ifPresent(item -> list.getSelectionModel()
                        .select(items.stream().map(Item::id).toList().indexOf(item.id())));
        if (grown && items.size() > ALWAYS_IN_SIGHT) {
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 2));
        }
        following = false;
    }

    private Node cell(Item item) {
        String detail = item instanceof ModelItem model ? detail(model) : item.summary();
        Ikon icon = switch (Page.of(item)) {
            case MODEL -> ((ModelItem) item).model().asForest().isPresent() ? Feather.GRID : Feather.GIT_BRANCH;
            case PEOPLE -> Feather.USERS;
            case EXPERIMENTS -> Feather.TRENDING_UP;
            case CASES -> Feather.BRIEFCASE;
            default -> Feather.DATABASE;
        };
        HBox row = Ui.row(
                new FontIcon(icon),
                Ui.growing(Ui.wide(new VBox(
                        Ui.label(item.name(), item instanceof ModelItem ? "name" : "heading"),
                        Ui.label(detail, "muted", "fine")))));
        row.setPadding(new Insets(2, 0, 2, item instanceof ModelItem ? 14 : 2));
        Ui.tip(row, item.name() + "\n" + (item instanceof ModelItem model ? explanation(model) : detail));
        return Ui.named(row, item.name() + ", " + detail);
    }

    /** An estimate where there is one, and else the fit to the data, which is marked as such. */
    private String detail(ModelItem item) {
        Provenance learned = item.provenance();
        return context.scoreboard()
                .of(item)
                .map(score -> {
                    String accuracy = learned != null && learned.tested()
                            ? learned.estimate().words() + " · "
                            : score.tally().total() > 0
                                    ? Words.percent(score.tally().accuracy()) + " fit · "
                                    : "";
                    return accuracy
                            + (item.model().asForest().isPresent()
                                    ? score.code()
                                    : "size " + Words.number((double) score.size()));
                })
                .orElse("…");
    }

    private static String explanation(ModelItem item) {
        Provenance learned = item.provenance();
        return learned != null && learned.tested()
                ? "Accuracy: " + learned.recipe().protocol().words()
                : "Fit: the accuracy on this data, which is no estimate for other data";
    }
}
