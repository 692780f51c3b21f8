package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.FileVersion;
import org.plpexplorer.io.Recovery;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.kit.Scheduler;
import org.plpexplorer.ui.state.Workspace;

/** Keeps a copy of unsaved work, a moment after each change, and offers a copy that a crash left behind. */
final class Autosave {
    private static final String RECOVER = "Recover";

    private final Workspace workspace;
    private final DialogService dialogs;
    private final Scheduler scheduler;
    private final Executor writer;
    private final Path folder;

    private boolean due;
    private boolean finished;
    private @Nullable Project written;
    private Optional<FileVersion> writtenFor = Optional.empty();
    private @Nullable Job waiting;

    /** Only the writer's thread uses it. */
    private @Nullable Recovery recovery;

    Autosave(Services services, Path folder) {
        this.workspace = services.workspace();
        this.dialogs = services.dialogs();
        this.scheduler = services.jobs().scheduler();
        this.writer = scheduler.lane();
        this.folder = folder;
        workspace.subscribe(() -> {
            if (!due) {
                due = true;
                scheduler.afterPause(this::write);
            }
        });
    }

    private void write() {
        due = false;
        Optional<Project> unsaved = Optional.of(workspace.project()).filter(project -> workspace.unsaved());
        Optional<FileVersion> version = workspace.version();
        if (finished || (unsaved.orElse(null) == written && version.equals(writtenFor))) {
            return;
        }
        written = unsaved.orElse(null);
        writtenFor = version;
        replaceCopy(
                () -> unsaved.ifPresentOrElse(project -> keep(project, version), this::discard),
                failed -> {
                    // So that the next thing that the user does brings another try.
                    written = Project.EMPTY;
                    workspace.refuse("There is no backup of your unsaved work. " + failed.getMessage());
                },
                () -> {});
    }

    /** Only the newest state is worth writing, so a task that has not begun is dropped. */
    private void replaceCopy(Runnable task, Consumer<BadInputException> failed, Runnable ended) {
        if (waiting != null) {
            waiting.cancel();
        }
        waiting = new Job("", scheduler);
        waiting.start(
                writer,
                progress -> {
                    task.run();
                    return true;
                },
                done -> {},
                failed,
                ended);
    }

    private void keep(Project project, Optional<FileVersion> version) {
        if (recovery == null) {
            recovery = Recovery.start(folder);
        }
        recovery.keep(project, version);
    }

    private void discard() {
        if (recovery != null) {
            recovery.discard();
            recovery.close();
            recovery = null;
        }
    }

    /** Deletes the copy, because the user is leaving and has saved or given up their work. Then runs the action. */
    void finish(Runnable then) {
        finished = true;
        replaceCopy(this::discard, failed -> {}, then);
    }

    /** If a crash left work behind, asks what to do with it. Returns the copy if the user wants it back. */
    Optional<Recovery> offerRecovery() {
        return Recovery.orphan(folder).filter(left -> {
            Optional<String> answer = dialogs.ask(
                    "Recover your unsaved work?",
                    "PLP Explorer did not close properly. It kept a copy of %s as it was on %tF at %<tR. If you cancel, the copy is offered again next time."
                            .formatted(
                                    left.origin()
                                            .map(version -> Input.nameOf(version.file()))
                                            .orElse("your project"),
                                    left.time().toEpochMilli()),
                    RECOVER,
                    "Discard");
            if (answer.equals(Optional.of(RECOVER))) {
                return true;
            }
            answer.ifPresent(discard -> left.discard());
            left.close();
            return false;
        });
    }

    /** Goes on with a copy that has been recovered, so that it is replaced and not offered again. */
    void adopt(Recovery left) {
        written = workspace.project();
        writtenFor = workspace.version();
        writer.execute(() -> {
            discard();
            recovery = left;
        });
    }
}
