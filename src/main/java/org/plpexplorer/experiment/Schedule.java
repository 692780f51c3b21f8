package org.plpexplorer.experiment;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.data.Items;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** The sizes and the repeats of an experiment on one dataset. A split that is made to find the sizes is kept for its turn. */
final class Schedule {
    /** If one split has so many times the pairs that a curve needs, the others are not looked at. */
    private static final int PLENTY = 10;

    private final Experiment experiment;
    private final Subject subject;
    private final Items items;
    private final Map<Integer, Repeat> made = new ConcurrentHashMap<>();
    private final int[] sizes;

    /** A learning curve ends where the repeat with the fewest examples does, so that every point has the same repeats. */
    Schedule(Experiment experiment, Subject subject, Progress progress) {
        if (subject.examples().strictCount() == 0) {
            throw new BadInputException("There is nothing to learn from in \"" + subject.name()
                    + "\": no outcome is said to be better than another.");
        }
        this.experiment = experiment;
        this.subject = subject;
        items = subject.items(progress);
        boolean drawn = experiment.kind() == Experiment.Kind.TRAINING_SIZE;
        long fewest = Long.MAX_VALUE;
        for (int number = 0; number < experiment.repeats(); number++) {
            progress.check();
            Repeat repeat = take(number);
            made.put(number, repeat);
            long pairs = repeat.available();
            fewest = pairs == 0 ? fewest : Math.min(fewest, pairs);
            if (pairs > 0
                    && fewest >= (drawn ? (long) PLENTY * experiment.sizes().largest() : 1)) {
                break;
            }
        }
        if (fewest == Long.MAX_VALUE) {
            throw new BadInputException("\"" + subject.name()
                    + "\" has too few examples: no split leaves pairs both to learn from and to test on. Add examples"
                    + (experiment.protocol() == Protocol.OUTCOMES ? ", or test on the paper's pairs." : "."));
        }
        sizes = drawn
                ? experiment.sizes().ofExamples(fewest)
                : experiment.sizes().ofTrees();
    }

    int[] sizes() {
        return sizes;
    }

    Repeat take(int number) {
        return Objects.requireNonNullElseGet(
                made.remove(number), () -> new Repeat(experiment, subject.examples(), items, number));
    }
}
