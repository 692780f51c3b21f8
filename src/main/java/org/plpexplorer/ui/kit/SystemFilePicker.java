package org.plpexplorer.ui.kit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;

/** The system's file dialogs, each starting in the folder where the last one ended. */
public final class SystemFilePicker implements FilePicker {
    private @Nullable File lastFolder;

    @Override
    public Optional<Path> open(Window owner, String title, List<Kind> kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        return remember(Modal.overAll(owner, chooser::showOpenDialog));
    }

    @Override
    public Optional<Path> save(Window owner, String title, String suggestedName, Kind kind) {
        String ending = "." + kind.endings().get(0);
        FileChooser chooser = chooser(title, List.of(kind));
        chooser.setInitialFileName(suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-") + ending);
        return remember(Modal.overAll(owner, chooser::showSaveDialog)).flatMap(chosen -> {
            if (Words.key(chosen.toString()).endsWith(ending)) {
                return Optional.of(chosen);
            }
            // The system's dialog asked only about the name as it was typed.
            Path completed = Path.of(chosen + ending);
            boolean free = !Files.exists(completed)
                    || Dialogs.ask(
                                    owner,
                                    "Replace " + completed.getFileName() + "?",
                                    "A file with this name exists.",
                                    "Replace")
                            .isPresent();
            return free ? Optional.of(completed) : Optional.empty();
        });
    }

    @Override
    public Optional<Path> folder(Window owner, String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return remember(Modal.overAll(owner, chooser::showDialog));
    }

    private FileChooser chooser(String title, List<Kind> kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder != null && lastFolder.isDirectory() ? lastFolder : null);
        for (Kind kind : kinds) {
            List<String> patterns = kind.endings().stream()
                    .flatMap(e -> Stream.of("*." + e, "*." + e.toUpperCase(Locale.ROOT)))
                    .toList();
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind.name(), patterns));
        }
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        if (chosen != null) {
            lastFolder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
