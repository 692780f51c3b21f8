package org.plpexplorer.io.results;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.plpexplorer.analysis.paper.PaperData;
import org.plpexplorer.data.Examples;
import org.plpexplorer.io.read.Folders;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** The paper's datasets in a clone of the authors' repository. */
public final class PaperClone {
    public static final String ADDRESS = "https://github.com/xudongliu23/PrefLearnLibGenerator";

    private PaperClone() {}

    /** The examples of those of the twelve that are there. */
    public static Map<PaperData, Examples> load(Path clone, Progress progress) {
        Map<String, Path> folders = Folders.list(clone);
        Map<PaperData, Examples> found = new EnumMap<>(PaperData.class);
        for (PaperData data : PaperData.values()) {
            progress.check();
            Path folder = folders.get(data.folder());
            if (folder != null) {
                found.put(data, Folders.load(folder).examples());
            }
        }
        if (found.isEmpty()) {
            throw new BadInputException(
                    clone + " holds none of the paper's datasets. Choose the top folder of a clone of " + ADDRESS
                            + ", which has the folders Original and PrefLearnLib.");
        }
        return found;
    }
}
