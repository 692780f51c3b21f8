package org.plpexplorer.ui;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.controller.ProjectController;
import org.plpexplorer.ui.controller.Services;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Theme;
import org.plpexplorer.ui.kit.WindowScheduler;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Scoreboard;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.UserSettings;
import org.plpexplorer.ui.state.Workspace;
import org.plpexplorer.ui.view.MainView;

/** Wires one window together: state, controllers, views, and what is remembered between runs. */
public final class MainWindow {
    /** Room for the frame that the desktop puts around the window. */
    private static final double FRAME = 32;

    private final Stage stage;
    private final Context context;
    private final Controllers controllers;
    private final UserSettings settings;

    /** The folder is where settings, the log and copies of unsaved work are kept. */
    public MainWindow(Stage stage, FilePicker picker, Path userFolder) {
        this.stage = stage;
        settings = new UserSettings(userFolder.resolve("settings.properties"));
        Services services = Services.of(new WindowScheduler(), new WindowDialogs(stage, picker));
        Workspace workspace = services.workspace();
        context = new Context(
                stage, workspace, services.jobs(), picker, new Theme(), new Scoreboard(workspace), settings);
        TreeDisplay display = new TreeDisplay(workspace::refuse).remembering(settings);
        controllers = Controllers.of(services, display, settings, userFolder.resolve("recovery"));

        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                new MainView(context, controllers, display, settings.recentFiles(), this::quit),
                settings.number("width", 960, screen.getWidth(), Math.min(1360, screen.getWidth() - 4)),
                settings.number("height", 540, screen.getHeight(), Math.min(840, screen.getHeight() - FRAME)));
        restoreLook(scene);
        stage.setScene(scene);
        stage.setMinWidth(960);
        stage.setMinHeight(560);
        stage.titleProperty()
                .bind(workspace.watch(
                        now -> Stream.of(ProjectController.nameOf(now) + (now.unsaved() ? " *" : ""), "PLP Explorer")
                                .filter(part -> !part.isEmpty())
                                .collect(joining(" – "))));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
    }

    private void restoreLook(Scene scene) {
        Theme theme = context.theme();
        theme.darkProperty().set(settings.flag("dark", false));
        theme.textScaleProperty().set(settings.number("text", Theme.SMALLEST_TEXT, Theme.LARGEST_TEXT, 1));
        theme.sidebarProperty().set(settings.flag("sidebar", true));
        theme.apply(scene);
        Stream.of(theme.darkProperty(), theme.textScaleProperty(), theme.sidebarProperty())
                .forEach(choice -> choice.subscribe((before, now) -> remember()));
        stage.setMaximized(settings.flag("maximized", false));

        Stream.of(32, 128)
                .map(size -> MainWindow.class.getResource("/org/plpexplorer/icons/plp-explorer-" + size + ".png"))
                .filter(Objects::nonNull)
                .forEach(icon -> stage.getIcons().add(new Image(icon.toExternalForm())));
    }

    private void remember() {
        settings.put("dark", context.theme().darkProperty().get());
        settings.put("text", context.theme().textScaleProperty().get());
        settings.put("sidebar", context.theme().sidebarProperty().get());
        settings.put("maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("width", stage.getScene().getWidth());
            settings.put("height", stage.getScene().getHeight());
        }
        settings.save();
    }

    /** Shows the window, offers any work that a crash left behind, and then opens the file. */
    public void show(Optional<Path> file) {
        stage.show();

        Platform.runLater(() -> controllers.project().offerRecovery(() -> file.ifPresent(controllers.open()::open)));
    }

    public Context context() {
        return context;
    }

    public Controllers controllers() {
        return controllers;
    }

    private void quit() {
        controllers.project().quit(() -> {
            remember();
            // Not during the press of Ctrl+Q, for the reason given in LateKeys.
            Platform.runLater(stage::hide);
        });
    }
}
