package org.plpexplorer.ui;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.Window;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Revision;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.revise.FileUpdate;
import org.plpexplorer.ui.controller.DialogService;
import org.plpexplorer.ui.importing.ImportDialog;
import org.plpexplorer.ui.importing.UpdateDialog;
import org.plpexplorer.ui.kit.Dialogs;
import org.plpexplorer.ui.kit.FilePicker;

/** The controllers' questions, as dialogs over a window. */
record WindowDialogs(Window owner, FilePicker picker) implements DialogService {
    @Override
    public void tell(String title, String message) {
        Dialogs.tell(owner, title, message);
    }

    @Override
    public Optional<String> ask(String question, String detail, String... answers) {
        return Dialogs.ask(owner, question, detail, answers);
    }

    @Override
    public void prompt(String title, String initial, Consumer<String> action) {
        Dialogs.prompt(owner, title, initial, title, action);
    }

    @Override
    public Optional<Path> fileToOpen(String title, List<FilePicker.Kind> kinds) {
        return picker.open(owner, title, kinds);
    }

    @Override
    public Optional<Path> fileToWrite(String title, String suggestedName, FilePicker.Kind kind) {
        return picker.save(owner, title, suggestedName, kind);
    }

    @Override
    public Optional<Path> folder(String title) {
        return picker.folder(owner, title);
    }

    @Override
    public void previewFile(Path file, Consumer<Dataset> done) {
        ImportDialog.open(owner, picker, file, done);
    }

    @Override
    public void previewCells(String text, Consumer<Dataset> done) {
        ImportDialog.paste(owner, picker, text, done);
    }

    @Override
    public void previewAgain(Draft draft, String heading, Consumer<Dataset> done) {
        ImportDialog.again(owner, picker, draft, heading, done);
    }

    @Override
    public void previewUpdate(FileUpdate update, Revision revision, List<String> warnings, Runnable apply) {
        UpdateDialog.show(owner, update, revision, warnings, apply);
    }

    @Override
    public String clipboardText() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    @Override
    public void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public void copy(BufferedImage picture) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, SwingFXUtils.toFXImage(picture, null)));
    }
}
