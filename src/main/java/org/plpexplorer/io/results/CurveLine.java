package org.plpexplorer.io.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.plpexplorer.experiment.Experiment;
import org.plpexplorer.experiment.Measure;
import org.plpexplorer.experiment.Readings;
import org.plpexplorer.experiment.Sizes;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.io.CommandWords;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.Subjects;

/** The {@code plp curve} line that runs an experiment again from a saved project, quoted for a POSIX shell. */
public final class CurveLine {
    private CurveLine() {}

    /**
     * Refuses if the project no longer has the data as it was, because the line would then give other numbers.
     *
     * @param against the place of the learner that the table compares with
     */
    public static String of(Readings readings, Project project, Path file, Measure measure, int against) {
        Experiment experiment = readings.experiment();
        List<String> words = new ArrayList<>(List.of(
                "plp", "curve", experiment.kind().key(), file.toAbsolutePath().toString()));
        for (Subject.Trace trace : readings.datasets()) {
            Subject subject = Subjects.unchanged(project, trace, true);
            boolean unique = project.all(DatasetItem.class).stream()
                            .filter(item -> item.name().equals(subject.name()))
                            .count()
                    == 1;
            words.add("--dataset=" + (unique ? subject.name() : "#" + subject.id()));
            subject.lines().forEach(line -> words.add("--line=" + line.name()));
        }
        experiment.contenders().forEach(contender -> words.add("--learner=" + contender.key()));
        Sizes sizes = experiment.sizes();
        if (experiment.kind() != Experiment.Kind.TABLE) {
            words.addAll(
                    sizes.listed().isEmpty()
                            ? List.of(
                                    "--steps=" + sizes.steps(),
                                    "--up-to=" + sizes.largest(),
                                    "--spacing=" + (sizes.even() ? "even" : "log"))
                            : List.of(sizes.listed().stream()
                                    .map(String::valueOf)
                                    .collect(Collectors.joining(",", "--sizes=", ""))));
        }
        words.addAll(List.of(
                "--test=" + Field.word(experiment.protocol()),
                "--repeats=" + experiment.repeats(),
                "--seed=" + experiment.seed()));
        if (measure != Measure.ACCURACY) {
            words.add("--measure=" + Field.word(measure));
        }
        if (against > 0) {
            words.add("--against=" + experiment.contenders().get(against).key());
        }
        words.addAll(List.of("-o", experiment.kind().key() + ".csv"));
        return CommandWords.line(words);
    }
}
