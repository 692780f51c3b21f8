package org.plpexplorer.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;

/** Asks the user for a file. It is an interface because the system's dialogs cannot run in tests. */
public interface FilePicker {
    /** A kind of file, by its endings without the dot. The first is the one that a saved file gets. */
    record Kind(String name, List<String> endings) {
        public static Kind of(String name, String... endings) {
            return new Kind(name, List.of(endings));
        }
    }

    Optional<Path> open(Window owner, String title, List<Kind> kinds);

    /** A file to write, which has the kind's ending. The user has agreed to replace it if it exists. */
    Optional<Path> save(Window owner, String title, String suggestedName, Kind kind);

    Optional<Path> folder(Window owner, String title);
}
