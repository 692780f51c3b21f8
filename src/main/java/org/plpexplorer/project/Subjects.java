package org.plpexplorer.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plpexplorer.experiment.Subject;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Tree;

/** The datasets of a project as experiments use them. */
public final class Subjects {
    private Subjects() {}

    /** The trees of a dataset that were built or edited by hand. A learned one has seen the test examples. */
    public static List<ModelItem> handBuilt(Project project, int datasetId) {
        return project.modelsOf(datasetId).stream()
                .filter(item ->
                        item.provenance() == null && item.model().asTree().isPresent())
                .toList();
    }

    /** A dataset with its pins, and as lines those of its hand-built trees whose names pass a test. */
    public static Subject of(Project project, DatasetItem item, Predicate<String> isLine) {
        Map<String, Tree> trees = handBuilt(project, item.id()).stream()
                .filter(model -> isLine.test(model.name()))
                .collect(Collectors.toMap(
                        ModelItem::name, model -> model.model().asTree().orElseThrow(), (first, second) -> first));
        return Subject.of(item.id(), item.dataset(), trees);
    }

    /** The subject that a result was measured on, under its present name. Says why if it is gone or has changed. */
    public static Subject unchanged(Project project, Subject.Trace trace, boolean withLines) {
        Optional<DatasetItem> item = project.find(DatasetItem.class, trace.id());
        Set<String> lines = trace.lines().stream().map(Subject.Stamp::name).collect(Collectors.toSet());
        // The same data may have been deleted and opened again, under another id.
        Subject subject = Stream.concat(item.stream(), project.all(DatasetItem.class).stream())
                .map(candidate -> of(project, candidate, name -> withLines && lines.contains(name)))
                .filter(candidate ->
                        candidate.trace().data().checksum().equals(trace.data().checksum()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        item.isEmpty()
                                ? "\"" + trace.name()
                                        + "\" is no longer in the project. Open it again, or undo its deletion."
                                : "The examples or pins of \"" + trace.name()
                                        + "\" have changed since this was measured. Run the experiment again."));
        if (withLines && !subject.trace().lines().equals(trace.lines())) {
            throw new BadInputException("A hand-built tree of \"" + trace.name()
                    + "\" has been changed, renamed or deleted since this was measured. Run the experiment again.");
        }
        return subject;
    }
}
