package org.plpexplorer.io.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * A dataset that is built into the program.
 *
 * @param key its file in sample-data, without ".csv"
 * @param order which labels, in the last column, are better; unknown if there are none, or they are not to be used
 * @param trees the names of the trees that come with it
 */
public record Sample(String key, String title, String description, LabelOrder order, List<String> trees) {
    Sample(String key, String title, String description, LabelOrder order) {
        this(key, title, description, order, List.of());
    }

    /** The file in sample-data of one of its trees. */
    public String fileOf(String tree) {
        return key + "-" + Words.key(tree).replace(' ', '-') + ".json";
    }

    public Dataset load() {
        Draft draft = Draft.of(Sheet.read(input(), Dialect.GUESS, Progress.NONE));
        int last = draft.sheet().width() - 1;
        // Ratings that follow one tree would grey out just those cards in which other trees differ.
        return (order.isKnown()
                        ? draft.withRole(last, Role.LABEL).withOrder(order)
                        : trees.isEmpty() ? draft.recognised(Progress.NONE) : draft.withRole(last, Role.IGNORED))
                .build(Progress.NONE)
                .dataset()
                .named(title);
    }

    Input input() {
        String file = key + ".csv";
        try (InputStream bytes = requireNonNull(Sample.class.getResourceAsStream("/org/plpexplorer/samples/" + file))) {
            return new Input(file, bytes.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
