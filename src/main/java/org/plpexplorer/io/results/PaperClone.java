package org.plpexplorer.io.results;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.experiment.paper.PaperData;
import org.plpexplorer.experiment.paper.PaperInput;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.PrefLearnLib;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** The paper's datasets in a clone of the authors' repository. */
public final class PaperClone {
    public static final String ADDRESS = "https://github.com/xudongliu23/PrefLearnLibGenerator";

    private PaperClone() {}

    /** Those of the twelve that are there. */
    public static Map<PaperData, PaperInput> load(Path clone, Progress progress) {
        Map<String, Path> folders = PrefLearnLib.list(clone);
        Map<PaperData, PaperInput> found = new EnumMap<>(PaperData.class);
        for (PaperData data : PaperData.values()) {
            progress.check();
            Path folder = folders.get(data.folder());
            if (folder != null) {
                found.put(data, read(folder, progress));
            }
        }
        if (found.isEmpty()) {
            throw new BadInputException(
                    clone + " holds none of the paper's datasets. Choose the top folder of a clone of " + ADDRESS
                            + ", which has the folders Original and PrefLearnLib.");
        }
        return found;
    }

    private static PaperInput read(Path folder, Progress progress) {
        Draft draft = Draft.open(folder, Dialect.GUESS, progress.silent());
        Examples examples = draft.build(progress.silent()).dataset().examples();
        Map<Integer, List<String>> declared = draft.sheet().declared();
        Stream<List<String>> values = declared.isEmpty()
                ? examples.domain().attributes().stream().map(Attribute::values)
                : declared.values().stream();
        return new PaperInput(examples, values.map(List::size).toList());
    }
}
