package org.plpexplorer.ui.controller;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Revision;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.revise.FileUpdate;
import org.plpexplorer.ui.kit.FilePicker;

/** All that controllers ask of the user and the desktop. While a question waits, jobs go on and may finish. */
public interface DialogService {
    /** Tells the user something, without waiting. */
    void tell(String title, String message);

    /** Asks and waits. The first answer is the default; the result is empty if the user cancels. */
    Optional<String> ask(String question, String detail, String... answers);

    /** Asks for a line of text, until the user cancels or the action takes it without a refusal. */
    void prompt(String title, String initial, Consumer<String> action);

    Optional<Path> fileToOpen(String title, List<FilePicker.Kind> kinds);

    /** The user has agreed to replace the file if it exists. */
    Optional<Path> fileToWrite(String title, String suggestedName, FilePicker.Kind kind);

    Optional<Path> folder(String title);

    /** Shows how a file would be read, and hands over the dataset unless the user cancels. */
    void previewFile(Path file, Consumer<Dataset> done);

    /** The same for cells that were copied from a spreadsheet. */
    void previewCells(String text, Consumer<Dataset> done);

    /** The same for the table of a dataset that is open, starting at the column with a heading. */
    void previewAgain(Draft draft, String heading, Consumer<Dataset> done);

    /** Shows what a newer file would change, and applies it unless the user cancels. */
    void previewUpdate(FileUpdate update, Revision revision, List<String> warnings, Runnable apply);

    /** The empty string if the clipboard holds no text. */
    String clipboardText();

    void copy(String text);

    void copy(BufferedImage picture);
}
