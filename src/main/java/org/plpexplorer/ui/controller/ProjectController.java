package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.Optional;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.UserSettings;
import org.plpexplorer.ui.state.Workspace;

/** Opens and saves projects, and never lets unsaved work go without asking. */
public final class ProjectController {
    public static final FilePicker.Kind PROJECT = FilePicker.Kind.of("PLP Explorer project", ProjectFile.ENDING);

    private final Context context;
    private final Workspace workspace;
    private final UserSettings settings;
    private boolean saving;

    public ProjectController(Context context, UserSettings settings) {
        this.context = context;
        this.workspace = context.workspace();
        this.settings = settings;
    }

    /** The project's name, for the title bar. */
    public static String nameOf(Workspace workspace) {
        return workspace
                .file()
                .map(Input::stem)
                .or(() -> workspace.project().items().stream().findFirst().map(Item::name))
                .orElse("");
    }

    /** Reads the file first, so that a bad one leaves the open project as it was. */
    public void open(Path file) {
        context.jobs()
                .run(
                        "Opening " + file.getFileName(),
                        progress -> ProjectFile.read(file),
                        project -> whenSafe(() -> {
                            replace(project, Optional.of(file));
                            settings.addRecent(file);
                        }));
    }

    public void close() {
        whenSafe(() -> replace(Project.EMPTY, Optional.empty()));
    }

    private void replace(Project project, Optional<Path> file) {
        context.jobs().cancelAll();
        workspace.open(project, project, file);
    }

    public void save() {
        saveThen(() -> {});
    }

    /** Saves, and runs the action only if that worked. */
    public void saveThen(Runnable action) {
        save(workspace.file(), action);
    }

    public void saveAs() {
        save(Optional.empty(), () -> {});
    }

    /** Runs an action that would lose the project, once it is saved or the user has given it up. */
    public void whenSafe(Runnable action) {
        if (saving) {
            workspace.refuse("The project is still being saved. Try again in a moment.");
        } else if (!workspace.unsaved()) {
            action.run();
        } else {
            Dialogs.ask(
                            context.window(),
                            "Save your changes?",
                            "\"" + nameOf(workspace) + "\" has changes that are not saved.",
                            "Save",
                            "Don't save")
                    .ifPresent(answer -> {
                        if (answer.equals("Save")) {
                            saveThen(() -> whenSafe(action));
                        } else {
                            action.run();
                        }
                    });
        }
    }

    private void save(Optional<Path> known, Runnable then) {
        if (saving) {
            workspace.refuse("The project is still being saved. Try again in a moment.");
            return;
        }
        known.or(() -> context.picker().save(context.window(), "Save project", nameOf(workspace), PROJECT))
                .ifPresent(file -> {
                    Project project = workspace.project();
                    saving = true;
                    workspace.say("Saving…");
                    // Not one of the jobs that can be cancelled: a save that stops half-way helps nobody.
                    new Job("Saving")
                            .start(
                                    task -> Job.thread(task).start(),
                                    progress -> {
                                        ProjectFile.write(project, file);
                                        return file;
                                    },
                                    written -> {
                                        workspace.markSaved(project, Optional.of(file));
                                        workspace.say("Saved " + file.getFileName());
                                        settings.addRecent(file);
                                        then.run();
                                    },
                                    failed -> Dialogs.tell(
                                            context.window(),
                                            "The project was not saved",
                                            failed.getMessage()
                                                    + " Your work is still open: use Save As to put it elsewhere."),
                                    () -> saving = false);
                });
    }
}
