package org.plpexplorer.ui.controller;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.data.Revision;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.revise.FileUpdate;
import org.plpexplorer.io.revise.Pasted;
import org.plpexplorer.io.revise.Rereading;
import org.plpexplorer.io.revise.TableEdit;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Role;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.TableChanges;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.importing.ImportDialog;
import org.plpexplorer.ui.kit.Job;
import org.plpexplorer.ui.state.Workspace;

/** Changes to the table of the dataset in focus. Each is one step, which its answers, pins, must-haves and models follow. */
public final class TableController {
    /** A change to so many cells is made at once, so that the next key finds it done. A larger one is a job. */
    private static final long FEW_CELLS = 5_000;

    private final Services services;
    private final Workspace workspace;

    /** What was typed while the job for an earlier change was running. */
    private final Deque<UnaryOperator<TableEdit>> waiting = new ArrayDeque<>();

    private @Nullable Job changing;
    private @Nullable DatasetItem changed;

    /**
     * A new table, the draft that says how to read it, and what reading it gave. Labels that have no order yet were read
     * in an arbitrary one.
     *
     * @param headings those of the new table before any was changed, by which the dataset knows its columns
     */
    private record Change(
            String step, DatasetItem item, RowMap rows, List<String> headings, Draft draft, Imported read) {
        static Change of(DatasetItem item, TableEdit edit, Draft draft, Progress progress) {
            List<String> headings =
                    edit.table().columns().stream().map(Column::name).toList();
            return new Change(
                    edit.name(),
                    item,
                    edit.rows(),
                    headings,
                    draft,
                    draft.inAnyOrder().build(progress));
        }

        /** The warnings that the dataset did not have before. */
        List<String> warnings() {
            List<String> known =
                    item.dataset().source().notes().stream().map(Change::gist).toList();
            return read.warnings().stream()
                    .filter(warning -> !known.contains(gist(warning)))
                    .toList();
        }

        /** A warning without its place, since rows are numbered differently in a file and in the window. */
        private static String gist(String warning) {
            return warning.replaceFirst("^.*?, row \\d+, ", "");
        }
    }

    TableController(Services services) {
        this.services = services;
        this.workspace = services.workspace();
    }

    /**
     * Makes a change to cells, rows or columns.
     *
     * @throws BadInputException if it cannot be made, unless that takes a job to find out
     */
    public void edit(UnaryOperator<TableEdit> change) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        if (item == changed && services.jobs().running().contains(changing)) {
            waiting.add(change);
        } else {
            waiting.clear();
            edit(item, change);
        }
    }

    private void edit(DatasetItem item, UnaryOperator<TableEdit> change) {
        run(item, progress -> {
            TableEdit edit = change.apply(TableEdit.of(item.dataset()));
            return Change.of(item, edit, Rereading.of(item.dataset(), edit), progress);
        });
    }

    private void run(DatasetItem item, Function<Progress, Change> work) {
        Table table = item.dataset().source().table();
        if ((long) table.rows() * table.columns().size() <= FEW_CELLS) {
            finishEdit(work.apply(Progress.NONE));
        } else {
            changed = item;
            changing = services.jobs().run("Changing " + item.name(), work, made -> telling(() -> finishEdit(made)));
        }
    }

    /** The same with what is on the clipboard. */
    public void paste(BiFunction<String, TableEdit, TableEdit> change) {
        String text = services.dialogs().clipboardText();
        edit(start -> change.apply(text, start));
    }

    public void copy(List<List<String>> lines) {
        services.dialogs().copy(new Pasted(lines).text());
    }

    private void finishEdit(Change change) {
        finish(change, UnaryOperator.identity(), () -> {
            List<String> news = Stream.concat(
                            Rereading.pairsLost(change.item().dataset(), change.rows()).stream(),
                            change.warnings().stream().limit(1))
                    .toList();
            if (!news.isEmpty()) {
                workspace.say(String.join(" ", news));
            }
            continueAfter(change);
        });
    }

    /** A waiting change names rows and columns as they were, so it can only follow one that has removed none. */
    private void continueAfter(Change change) {
        UnaryOperator<TableEdit> next = waiting.poll();
        if (next == null) {
            return;
        }
        DatasetItem now =
                workspace.project().find(DatasetItem.class, change.item().id()).orElseThrow();
        if (change.rows().gone().length > 0
                || change.item().dataset().table().columns().stream()
                        .anyMatch(old -> now.dataset().table().indexOf(old.name()) < 0)) {
            throw new BadInputException("Rows or columns went while you made your last change. Make it again.");
        }
        edit(now, next);
    }

    /** Deletes a column. If models would lose nodes or people their must-haves, the user is asked first. */
    public void deleteColumn(String heading) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        List<String> users = TableChanges.usersOf(workspace.project(), item, heading);
        boolean agreed = users.isEmpty()
                || services.dialogs()
                        .ask(
                                "Delete " + heading + "?",
                                "It will also be taken out of " + Words.list(users) + ". Undo brings everything back.",
                                "Delete")
                        .isPresent();
        if (agreed && workspace.focus().data().orElse(null) == item) {
            edit(start -> start.deletingColumn(heading));
        }
    }

    /** Gives a column another heading. Throws if that is taken. */
    public void renameColumn(String heading, String name) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        if (name.equals(heading)) {
            return;
        }
        TableEdit same = TableEdit.of(item.dataset());
        TableEdit.checkFree(same.deletingColumn(heading).table(), List.of(name));
        waiting.clear();
        run(
                item,
                progress -> Change.of(
                        item,
                        new TableEdit("Rename " + heading, same.table(), same.rows()),
                        Rereading.of(item.dataset(), same)
                                .withHeading(same.table().indexOf(heading), name),
                        progress));
    }

    /** Shows the import preview again, at one of the columns. */
    public void reread(String heading) {
        DatasetItem item = workspace.focus().data().orElseThrow();
        TableEdit same = TableEdit.of(item.dataset());
        services.jobs()
                .run(
                        "Reading " + item.name(),
                        progress -> Change.of(item, same, Rereading.of(item.dataset(), same), progress),
                        change -> services.dialogs()
                                .previewAgain(
                                        change.draft(),
                                        heading,
                                        read -> telling(() -> commit(change, read, UnaryOperator.identity()))));
    }

    public void chooseUpdate() {
        DatasetItem item = workspace.focus().data().orElseThrow();
        services.dialogs()
                .fileToOpen("Update " + item.name() + " from", List.of(ImportDialog.DATA))
                .ifPresent(file -> update(item, file));
    }

    private void update(DatasetItem item, Path file) {
        Project project = workspace.project();
        services.jobs()
                .<Runnable>run(
                        "Updating from " + Input.nameOf(file),
                        progress -> {
                            FileUpdate update = FileUpdate.of(item.dataset(), file, progress);
                            Change change = Change.of(
                                    item,
                                    new TableEdit(
                                            "Update from " + update.file(),
                                            update.draft().sheet().table(),
                                            update.rows()),
                                    update.draft(),
                                    progress);
                            Revision revision =
                                    new Revision(item.dataset(), change.read().dataset(), update.rows());
                            // What a model could not read is refused now, and not after the user has agreed.
                            TableChanges.apply(project, item, revision.dataset());
                            return () -> services.dialogs()
                                    .previewUpdate(
                                            update,
                                            revision,
                                            change.warnings(),
                                            () -> telling(() -> finish(
                                                    change,
                                                    update::rememberedIn,
                                                    () -> workspace.say("Updated: " + update.summary()))));
                        },
                        Runnable::run);
    }

    /** Stops marking what the last update changed. */
    public void clearMarks() {
        DatasetItem item = workspace.focus().data().orElseThrow();
        workspace.commit(
                "Clear the marks",
                item.with(item.dataset().withSource(item.dataset().source().withUpdate(LastUpdate.NONE))));
    }

    /** Commits a change. If it brings a label whose rank is unknown, the preview opens first for the user to order it. */
    private void finish(Change change, UnaryOperator<Source> marking, Runnable then) {
        Draft draft = change.draft();
        Consumer<Dataset> apply = read -> {
            commit(change, read, marking);
            then.run();
        };
        int label = draft.columnOf(Role.LABEL);
        if (label == Source.NO_COLUMN || draft.order().isKnown()) {
            apply.accept(change.read().dataset());
        } else {
            services.dialogs()
                    .previewAgain(draft, draft.sheet().column(label).name(), read -> telling(() -> apply.accept(read)));
        }
    }

    /** @param read what the draft gave, after the user may have renamed its columns in the preview */
    private void commit(Change change, Dataset read, UnaryOperator<Source> marking) {
        DatasetItem from = change.item();
        RowMap rows = change.rows();
        Project project = workspace.project();
        if (project.find(DatasetItem.class, from.id()).orElse(null) != from) {
            throw new BadInputException("\"" + from.name() + "\" has changed meanwhile. Try again.");
        }
        if (read.outcomes().size() != rows.size()
                || read.source().roles().size() != change.headings().size()) {
            throw new BadInputException(
                    "Read in that way, the table would have other rows. Open its file as a new dataset instead.");
        }
        DatasetItem item = from;
        Table before = from.dataset().table();
        for (int column = 0; column < change.headings().size(); column++) {
            String heading = change.headings().get(column);
            String name = read.source().table().columns().get(column).name();
            if (!name.equals(heading) && before.indexOf(heading) >= 0) {
                project = TableChanges.rename(project, item, heading, name);
                item = project.find(DatasetItem.class, from.id()).orElseThrow();
            }
        }
        Dataset revised = new Revision(item.dataset(), read, rows).dataset();
        workspace.commit(
                change.step(), TableChanges.apply(project, item, revised.withSource(marking.apply(revised.source()))));
    }

    private void telling(Runnable action) {
        try {
            action.run();
        } catch (BadInputException refused) {
            services.dialogs().tell("The table was not changed", String.valueOf(refused.getMessage()));
        }
    }
}
