package org.plpexplorer.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Reads tables that tests write out. */
final class Reading {
    private Reading() {}

    static Sheet sheet(String name, String text) {
        return Sheet.read(new Input(name, text.getBytes(UTF_8)), Dialect.GUESS, Progress.NONE);
    }

    /** One of the ordinary files that are easy to misread. */
    static Path awkwardFile(String name) {
        return Path.of("src/test/resources/awkward", name);
    }

    static Sheet awkward(String name) {
        return Sheet.read(Input.of(awkwardFile(name)), Dialect.GUESS, Progress.NONE);
    }

    static String warnings(List<Note> notes) {
        return String.join("\n", Note.warnings(notes));
    }

    static Draft draft(String csv) {
        return Draft.of(sheet("t.csv", csv));
    }

    /** The last column as the label, with the highest best. */
    static Draft rated(Draft draft) {
        return draft.withRole(draft.sheet().width() - 1, Role.LABEL).withOrder(LabelOrder.of(Direction.HIGHER));
    }

    static Imported rated(String csv) {
        return rated(draft(csv)).build(Progress.NONE);
    }

    static Imported joined(String csv, String name, String preferences) {
        Draft draft = draft(csv);
        return draft.withPreferences(Preferences.read(Input.of(name, preferences), draft, Progress.NONE))
                .build(Progress.NONE);
    }

    static List<String> cells(Column column) {
        return IntStream.range(0, column.size()).mapToObj(column::text).toList();
    }

    /** Each strict example as "better>worse", with its weight unless that is 1. */
    static List<String> strict(Dataset dataset, Examples examples) {
        List<String> pairs = new ArrayList<>();
        examples.forEachStrict((better, worse, weight) -> pairs.add(dataset.nameOf(better) + ">" + dataset.nameOf(worse)
                + (weight == 1 ? "" : "*" + Words.number(weight))));
        return pairs;
    }
}
