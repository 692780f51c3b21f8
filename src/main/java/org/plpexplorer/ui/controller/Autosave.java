package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javafx.animation.PauseTransition;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.Recovery;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.state.Context;

/** Keeps a copy of unsaved work, a moment after each change, and offers a copy that a crash left behind. */
public final class Autosave {
    private final Context context;
    private final Path folder;
    private final ThreadPoolExecutor writer =
            new ThreadPoolExecutor(0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Job::thread);
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.seconds(1));

    private @Nullable Project written;

    /** Only the writer's thread uses it. */
    private @Nullable Recovery recovery;

    public Autosave(Context context, Path folder) {
        this.context = context;
        this.folder = folder;
        pause.setOnFinished(event -> write());
        context.workspace().subscribe(pause::play);
    }

    private void write() {
        Optional<Project> unsaved = Optional.of(context.workspace().project())
                .filter(project -> context.workspace().unsaved());
        if (unsaved.orElse(null) == written) {
            return;
        }
        written = unsaved.orElse(null);
        Optional<Path> file = context.workspace().file();
        // Only the newest state is worth writing.
        writer.getQueue().clear();
        new Job("")
                .start(
                        writer,
                        progress -> {
                            unsaved.ifPresentOrElse(project -> keep(project, file), this::discard);
                            return true;
                        },
                        done -> {},
                        failed -> context.workspace()
                                .refuse("There is no backup of your unsaved work. " + failed.getMessage()),
                        () -> {});
    }

    private void keep(Project project, Optional<Path> file) {
        if (recovery == null) {
            recovery = Recovery.start(folder);
        }
        recovery.keep(project, file);
    }

    private void discard() {
        if (recovery != null) {
            recovery.discard();
            recovery.close();
            recovery = null;
        }
    }

    /** Deletes the copy, because the user is leaving and has saved or given up their work. Then runs the action. */
    public void finish(Runnable then) {
        pause.setOnFinished(null);
        writer.getQueue().clear();
        new Job("")
                .start(
                        writer,
                        progress -> {
                            discard();
                            return true;
                        },
                        done -> {},
                        failed -> {},
                        then);
    }

    /** If a crash left work behind, asks what to do with it. Then runs the action. */
    public void offerRecovery(Runnable then) {
        Optional<Recovery> found = Recovery.orphan(folder);
        String answer = found.flatMap(left -> Dialogs.ask(
                        context.window(),
                        "Recover your unsaved work?",
                        "PLP Explorer did not close properly. It kept a copy of %s as it was on %tF at %<tR. If you cancel, the copy is offered again next time."
                                .formatted(
                                        left.origin()
                                                .map(file -> String.valueOf(file.getFileName()))
                                                .orElse("your project"),
                                        left.file().toFile().lastModified()),
                        "Recover",
                        "Discard"))
                .orElse("");
        if (!answer.equals("Recover")) {
            found.filter(left -> answer.equals("Discard")).ifPresent(Recovery::discard);
            found.ifPresent(Recovery::close);
            then.run();
            return;
        }
        Recovery left = found.orElseThrow();
        context.jobs().run("Recovering", progress -> ProjectFile.read(left.file()), project -> {
            writer.execute(() -> {
                discard();
                recovery = left;
            });
            context.workspace().open(project, Project.EMPTY, left.origin());
            then.run();
        });
    }
}
