package org.plpexplorer.ui.controller;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.FileVersion;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.Project;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.FilePicker;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.state.Bookmark;
import org.plpexplorer.ui.state.Jobs;
import org.plpexplorer.ui.state.UserSettings;
import org.plpexplorer.ui.state.Workspace;

/** Opens and saves projects. It never lets unsaved work go without asking, nor writes over work that it has not seen. */
public final class ProjectController {
    public static final FilePicker.Kind PROJECT = FilePicker.Kind.of("PLP Explorer project", ProjectFile.ENDING);

    private static final String SAVE = "Save";
    private static final String KEEP_BOTH = "Keep both";

    private final Workspace workspace;
    private final Jobs jobs;
    private final DialogService dialogs;
    private final UserSettings settings;
    private final Autosave autosave;

    /** True also while a dialog asks where to save, so that no other project is opened meanwhile. */
    private boolean saving;

    ProjectController(Services services, UserSettings settings, Path recoveryFolder) {
        this.workspace = services.workspace();
        this.jobs = services.jobs();
        this.dialogs = services.dialogs();
        this.settings = settings;
        this.autosave = new Autosave(services, recoveryFolder);
        Runnable notePlace = () -> workspace.file().ifPresent(file -> settings.putPlace(file, workspace.place()));
        workspace.subscribe(notePlace);
        workspace.pageProperty().subscribe((before, now) -> notePlace.run());
    }

    /** The project's name, for the title bar. */
    public static String nameOf(Workspace workspace) {
        return workspace
                .file()
                .map(Input::stem)
                .or(() -> workspace.project().items().stream().findFirst().map(Item::name))
                .orElse("");
    }

    /** A file that cannot be read leaves the open project as it was. */
    void open(Path file) {
        load(
                "Opening " + file.getFileName(),
                // The version is taken first, so that if the file changes while it is read, the next save asks.
                () -> Map.entry(FileVersion.of(file), ProjectFile.read(file)),
                read -> {
                    Project project = read.getValue();
                    Bookmark place = settings.placeIn(file)
                            .filter(last ->
                                    project.find(Item.class, last.itemId()).isPresent())
                            .orElseGet(() -> Bookmark.startOf(project));
                    workspace.open(project, project, Optional.of(read.getKey()), place);
                    settings.addRecent(file);
                });
    }

    /** If a crash left work behind, asks what to do with it. Then runs the action. */
    public void offerRecovery(Runnable then) {
        autosave.offerRecovery()
                .ifPresentOrElse(
                        left -> load("Recovering", () -> ProjectFile.read(left.file()), project -> {
                            // A new object stands for the saved project, so that whatever is recovered counts as
                            // unsaved.
                            workspace.open(project, new Project(List.of()), left.origin(), Bookmark.startOf(project));
                            autosave.adopt(left);
                            then.run();
                        }),
                        then);
    }

    /** Reads only once the open project is safe, as saving that may change the very file. */
    private <T> void load(String title, Supplier<T> reading, Consumer<T> replace) {
        whenSafe(() -> {
            Project released = workspace.project();
            Optional<FileVersion> version = workspace.version();
            jobs.run(title, progress -> reading.get(), read -> {
                if (saving
                        || !jobs.running().isEmpty()
                        || workspace.project() != released
                        || !workspace.version().equals(version)) {
                    load(title, reading, replace);
                } else {
                    replace.accept(read);
                }
            });
        });
    }

    public void close() {
        whenSafe(workspace::clear);
    }

    /** Runs the action that closes the window, once nothing would be lost by it. */
    public void quit(Runnable leave) {
        whenSafe(() -> autosave.finish(leave));
    }

    public void save() {
        saveThen(() -> {});
    }

    /** Saves, and runs the action only if that worked. */
    void saveThen(Runnable action) {
        save(() -> workspace.version().or(this::chooseFile), action);
    }

    public void saveAs() {
        save(this::chooseFile, () -> {});
    }

    /** Runs an action that would lose the project, once no job is running and it is saved or the user has given it up. */
    private void whenSafe(Runnable action) {
        if (isBusy()) {
            return;
        }
        if (!jobs.running().isEmpty()) {
            // Asked before saving, because a job that is stopped may still add what it has so far.
            dialogs.ask(
                            "Stop the work that is under way?",
                            Words.list(jobs.running().stream()
                                            .map(Job::title)
                                            .distinct()
                                            .toList()) + ": not finished yet.",
                            "Stop")
                    .ifPresent(yes -> {
                        jobs.cancelAll();
                        whenSafe(action);
                    });
            return;
        }
        if (!workspace.unsaved()) {
            action.run();
            return;
        }
        dialogs.ask(
                        "Save your changes?",
                        "\"" + nameOf(workspace) + "\" has changes that are not saved.",
                        SAVE,
                        "Don't save")
                .ifPresent(answer -> {
                    if (answer.equals(SAVE)) {
                        saveThen(() -> whenSafe(action));
                    } else {
                        action.run();
                    }
                });
    }

    private boolean isBusy() {
        if (saving) {
            workspace.refuse("The project is still being saved. Try again in a moment.");
        }
        return saving;
    }

    /** If the user picks the project's own file, the version that was last seen still counts, so a change by others is noticed. */
    private Optional<FileVersion> chooseFile() {
        return dialogs.fileToWrite("Save project", nameOf(workspace), PROJECT)
                .map(file -> workspace
                        .version()
                        .filter(own -> AtomicFile.isSame(own.file(), file))
                        .orElseGet(() -> FileVersion.of(file)));
    }

    /** Saves over the version of a file that the choice gives, if it gives one. */
    private void save(Supplier<Optional<FileVersion>> choice, Runnable then) {
        if (isBusy()) {
            return;
        }
        Optional<FileVersion> chosen;
        saving = true;
        try {
            chosen = choice.get();
        } finally {
            saving = false;
        }
        chosen.ifPresent(expected -> write(expected, then));
    }

    /** Not one of the jobs that can be cancelled: a save that stops half-way helps nobody. */
    private void write(FileVersion expected, Runnable then) {
        Project project = workspace.project();
        Path file = expected.file();
        workspace.say("Saving…");
        saving = true;
        new Job("Saving", jobs.scheduler())
                .start(
                        jobs.scheduler().lane(),
                        progress -> ProjectFile.replace(expected, project),
                        written -> {
                            if (written.isEmpty()) {
                                workspace.refuse("Not saved yet.");
                                save(() -> settleConflict(file), then);
                                return;
                            }
                            workspace.markSaved(project, written);
                            workspace.say("Saved " + file.getFileName());
                            settings.addRecent(file);
                            then.run();
                        },
                        failed -> dialogs.tell(
                                "The project was not saved",
                                failed.getMessage() + " Your work is still open: use Save As to put it elsewhere."),
                        () -> saving = false);
    }

    private Optional<FileVersion> settleConflict(Path file) {
        FileVersion theirs = FileVersion.of(file);
        FileVersion beside = FileVersion.of(Stream.iterate(2, n -> n + 1)
                .map(n -> file.resolveSibling(Input.stem(file) + " " + n + "." + ProjectFile.ENDING))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow());
        return dialogs.ask(
                        file.getFileName() + " was changed elsewhere",
                        "Another window or program has saved to it. To keep both, your version is saved beside it as "
                                + beside.file().getFileName()
                                + ", and you go on there. If you replace it, the other changes are lost.",
                        KEEP_BOTH,
                        "Replace")
                .map(answer -> answer.equals(KEEP_BOTH) ? beside : theirs);
    }
}
