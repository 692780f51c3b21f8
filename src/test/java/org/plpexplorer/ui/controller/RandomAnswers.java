package org.plpexplorer.ui.controller;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Revision;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.revise.FileUpdate;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.FilePicker;

/** Answers every dialog at random, and lets other work go on while it is open. */
record RandomAnswers(User user, Office office, Witness witness) implements DialogService {
    private static final List<String> FILES = List.of("a", "a", "b");

    @Override
    public void tell(String title, String message) {
        office.note("told " + title, message);
    }

    @Override
    public Optional<String> ask(String question, String detail, String... answers) {
        if (answers[0].equals("Recover")) {
            return Optional.of(answers[0]);
        }
        Optional<Path> disputed = office.projects().stream()
                .filter(file -> question.startsWith(file.getFileName() + " was changed"))
                .findFirst();
        Optional<Contents> theirs = disputed.map(office::contentsOf);
        Optional<String> answer = unlessCancelled(user.pick(List.of(answers)));
        office.note("answered " + answer.orElse("Cancel"), question);
        if (answer.equals(Optional.of("Don't save"))) {
            witness.gaveUp();
        } else if (answer.equals(Optional.of("Replace"))) {
            witness.agreedToReplace(disputed.orElseThrow(), theirs.orElseThrow());
        }
        return answer;
    }

    @Override
    public void prompt(String title, String initial, Consumer<String> action) {
        unlessCancelled(user.word()).ifPresent(text -> User.inForm(() -> action.accept(text)));
    }

    @Override
    public Optional<Path> fileToOpen(String title, List<FilePicker.Kind> kinds) {
        return unlessCancelled(user.pick(office.disk().endingIn("." + user.pick(List.of("plp", "json", "csv")))));
    }

    @Override
    public Optional<Path> fileToWrite(String title, String suggestedName, FilePicker.Kind kind) {
        Optional<Path> chosen = unlessCancelled(
                office.disk().file(user.pick(FILES) + "." + kind.endings().get(0)));
        chosen.filter(office.projects()::contains).ifPresent(file -> witness.picked(file, office.contentsOf(file)));
        return chosen;
    }

    @Override
    public Optional<Path> folder(String title) {
        return Optional.empty();
    }

    @Override
    public void previewFile(Path file, Consumer<Dataset> done) {
        unlessCancelled(Draft.open(file, Dialect.GUESS, Progress.NONE))
                .map(RandomTables::imported)
                .ifPresent(done);
    }

    @Override
    public void previewCells(String text, Consumer<Dataset> done) {
        unlessCancelled(Draft.of(Sheet.read(Input.of("Pasted", text), Dialect.GUESS, Progress.NONE)))
                .map(RandomTables::imported)
                .ifPresent(done);
    }

    @Override
    public void previewAgain(Draft draft, String heading, Consumer<Dataset> done) {
        User.inForm(() -> unlessCancelled(TableMoves.changed(draft, user))
                .map(plan -> plan.inAnyOrder().build(Progress.NONE).dataset())
                .ifPresent(done));
    }

    @Override
    public void previewUpdate(FileUpdate update, Revision revision, List<String> warnings, Runnable apply) {
        unlessCancelled(apply).ifPresent(Runnable::run);
    }

    @Override
    public String clipboardText() {
        return RandomTables.csv(user.random());
    }

    @Override
    public void copy(String text) {}

    @Override
    public void copy(BufferedImage picture) {}

    private <T> Optional<T> unlessCancelled(T answer) {
        office.meanwhile(user);
        return Optional.of(answer).filter(any -> !user.oneIn(8));
    }
}
