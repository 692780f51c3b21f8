package org.plpexplorer.ui.controller;

import org.plpexplorer.ui.kit.Scheduler;
import org.plpexplorer.ui.state.Jobs;
import org.plpexplorer.ui.state.Workspace;

/** What every controller is given. None of it needs a window. */
public record Services(Workspace workspace, Jobs jobs, DialogService dialogs) {
    public static Services of(Scheduler scheduler, DialogService dialogs) {
        Workspace workspace = new Workspace();
        return new Services(workspace, new Jobs(scheduler, dialogs::tell), dialogs);
    }
}
