package org.plpexplorer.ui.state;

import javafx.stage.Window;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Theme;

/** What every page and controller is given. */
public record Context(
        Window window,
        Workspace workspace,
        Jobs jobs,
        FilePicker picker,
        Theme theme,
        Scoreboard scoreboard,
        UserSettings settings) {}
