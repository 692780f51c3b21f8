package org.plpexplorer.ui;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import org.plpexplorer.ui.kit.SystemFilePicker;

/** The JavaFX application. */
public final class App extends Application {
    @Override
    public void start(Stage stage) {
        String chosen = System.getenv("PLP_HOME");
        Path folder = Path.of(
                chosen != null ? chosen : ProjectDirectories.from("org", "plpexplorer", "PLP Explorer").dataDir);
        Thread.setDefaultUncaughtExceptionHandler(new Mishaps(stage, folder.resolve("errors.log")));
        WindowSizeGuard.install();
        new MainWindow(stage, new SystemFilePicker(), folder)
                .show(getParameters().getRaw().stream().findFirst().map(Path::of));
    }
}
