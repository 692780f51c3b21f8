package org.plpexplorer.ui.view;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.collections.ObservableList;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.project.History;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.model.EditActions;

/** The menu bar. */
final class Menus extends MenuBar {
    private final List<Action> listed = new ArrayList<>();

    Menus(
            Context context,
            Controllers controllers,
            Actions actions,
            EditActions edits,
            ObservableList<Path> recentFiles,
            Runnable quit) {
        Menu recent = new Menu("Open recent");
        Runnable listRecent = () -> {
            recent.getItems()
                    .setAll(recentFiles.stream()
                            .map(file -> Ui.item(
                                    String.valueOf(file.getFileName()),
                                    () -> controllers.open().open(file)))
                            .toList());
            recent.setDisable(recentFiles.isEmpty());
        };
        recentFiles.subscribe(listRecent);
        listRecent.run();
        Menu file = menu("_File", actions.opening());
        file.getItems().addAll(recent, menu("Open a sample", List.of(actions.samples())));
        add(file, actions.saving(quit));

        Menu edit = menu("_Edit", actions.editing());
        edit.getItems()
                .get(0)
                .textProperty()
                .bind(context.workspace()
                        .watch(now -> named("Undo", now.history().past())));
        edit.getItems()
                .get(1)
                .textProperty()
                .bind(context.workspace()
                        .watch(now -> named("Redo", now.history().future())));
        Menu view = menu("_View", actions.view.menu());
        view.getItems().addAll(0, List.of(menu("Go to", List.of(actions.view.going())), new SeparatorMenuItem()));
        getMenus()
                .addAll(
                        file,
                        edit,
                        menu("_Data", actions.table.menu()),
                        menu("_Model", actions.model.menu()),
                        treeMenu(edits),
                        view,
                        menu(
                                "_Help",
                                List.of(List.of(
                                        Action.always(
                                                "What is a PLP-tree?",
                                                Feather.HELP_CIRCLE,
                                                "F1",
                                                () -> Help.explain(context)),
                                        Action.always(
                                                "Keyboard shortcuts",
                                                null,
                                                "",
                                                () -> Help.shortcuts(context.window(), listed)),
                                        Action.always(
                                                "About PLP Explorer",
                                                Feather.INFO,
                                                "",
                                                () -> Help.about(context.window()))))));
        setUseSystemMenuBar(true);
        keepMnemonicMenusOpen(context.window());
    }

    /** JavaFX takes the release of Alt after Alt+V for a tap on Alt alone, and jumps to the first menu. This stops that. */
    private static void keepMnemonicMenusOpen(Window window) {
        AtomicBoolean tap = new AtomicBoolean();
        window.addEventFilter(KeyEvent.KEY_PRESSED, event -> tap.set(event.getCode() == KeyCode.ALT));
        window.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ALT && !tap.get()) {
                event.consume();
            }
        });
    }

    /** Such as "Undo Reorder Price". */
    static String named(String verb, History.@Nullable Step step) {
        return step == null ? verb : verb + " " + step.name();
    }

    /** The edits of tables get a menu of their own, or this one would not fit a small screen. */
    private Menu treeMenu(EditActions edits) {
        List<Action> tables = edits.onTables();
        Menu menu = menu(
                "_Tree",
                edits.groups().stream().filter(group -> group != tables).toList());
        menu.getItems().addAll(new SeparatorMenuItem(), menu("Tables", List.of(tables)));
        return menu;
    }

    private Menu menu(String name, List<List<Action>> groups) {
        Menu menu = new Menu(name);
        add(menu, groups);
        return menu;
    }

    private void add(Menu menu, List<List<Action>> groups) {
        for (List<Action> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(action -> menu.getItems().add(action.menuItem()));
            listed.addAll(group);
        }
    }
}
