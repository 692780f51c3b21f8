package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.app.DefaultLabel;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.io.CommandWords;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.io.read.LabelLikelihood;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.PairFile;
import org.plpexplorer.io.read.PairPart;
import org.plpexplorer.io.read.PrefLib;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.study.Study;
import org.plpexplorer.io.read.study.StudyHints;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to read data, shared by every command that reads some. */
final class DataOptions {
    /** The end of a label's scale that is best. */
    private enum Best {
        HIGHEST,
        LOWEST
    }

    @Option(
            names = "--label",
            paramLabel = "COLUMN",
            description = "The column that rates the rows (default: the last).")
    private @Nullable String label;

    @Option(names = "--order", paramLabel = "BEST,...,WORST", description = "The labels, from the best to the worst.")
    private @Nullable String order;

    @Option(names = "--best", paramLabel = "highest|lowest", description = "Which end of a numeric label is best.")
    private @Nullable Best best;

    @Option(
            names = "--name",
            paramLabel = "COLUMN",
            description = "The column that names the rows; never learned from.")
    private @Nullable String name;

    @Option(names = "--group", paramLabel = "COLUMN", description = "Compare only rows that agree in this column.")
    private @Nullable String group;

    @Option(
            names = "--person",
            paramLabel = "COLUMN",
            description = "The column that says whose rating or choice a row is.")
    private @Nullable String person;

    @Option(
            names = "--task",
            paramLabel = "COLUMN",
            description = "In a choice study, the column that tells the tasks apart.")
    private @Nullable String task;

    @Option(
            names = "--chosen",
            paramLabel = "COLUMN",
            description = "In a choice study, the column that says what was chosen.")
    private @Nullable String chosen;

    @Option(names = "--ignore", paramLabel = "COLUMN", description = "Columns not to learn from.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--use",
            paramLabel = "COLUMN",
            description = "Columns to learn from although they look like names or ids.")
    private List<String> used = new ArrayList<>();

    @Option(names = "--pairs", paramLabel = "FILE", description = "A table of pairs (better, worse), by name or id.")
    private @Nullable Path pairs;

    @Option(
            names = "--pair-columns",
            split = ",",
            paramLabel = "PART",
            description =
                    "What each column of the pairs is: better, worse, tie, result, first_score, second_score, weight, person, skip or ignored.")
    private List<PairPart> pairColumns = new ArrayList<>();

    @Option(
            names = "--attributes",
            paramLabel = "FILE",
            description = "For a PrefLib file, the table of its alternatives.")
    private @Nullable Path attributes;

    @Mixin
    private ValueOptions values = new ValueOptions();

    @Mixin
    private FormatOptions format = new FormatOptions();

    /**
     * The data, to learn from.
     *
     * @param told hears which column is the label, if the user has not said
     */
    Dataset load(Path data, PrintWriter warnings, Consumer<String> told) {
        Draft draft = rated(labelled(open(data, warnings), Set.of(), "", warnings, told));
        return report(values.applyTo(draft).build(Progress.NONE), warnings);
    }

    /** The data in a saved model's domain, with that model's label and its order unless the user gives others. */
    Dataset load(Path data, ModelFile saved, PrintWriter warnings, Consumer<String> told) {
        return load(open(data, warnings), saved, warnings, told);
    }

    private Dataset load(Draft draft, ModelFile saved, PrintWriter warnings, Consumer<String> told) {
        Domain domain = saved.model().domain();
        Draft headed =
                (draft.sheet().hasHeader() ? draft : labelled(draft, Set.of(), "", warnings, told)).headedAs(domain);
        Set<String> modelled = domain.names().stream().map(Words::key).collect(Collectors.toSet());
        Draft labelled = labelled(headed, modelled, saved.label(), warnings, told);
        if (order == null && best == null && hasLabelOf(saved, labelled, labelled.columnOf(Role.LABEL))) {
            labelled = labelled.withOrder(saved.order());
        }
        return report(rated(labelled).build(domain), warnings);
    }

    /** Whether a column is headed as the model's label was, so that the model knows which of its values are better. */
    private static boolean hasLabelOf(ModelFile saved, Draft draft, int column) {
        return saved.order().isKnown()
                && column != Source.NO_COLUMN
                && Stream.of(saved.label(), saved.label() + Ranking.INPUT)
                        .anyMatch(heading -> draft.sheet().table().indexOf(heading) == column);
    }

    /** As for evaluating a saved model, but the outcomes alone if nothing says which are better. */
    Dataset loadAsGiven(Path data, ModelFile saved, PrintWriter warnings, Consumer<String> told) {
        boolean rated = label != null || order != null || best != null;
        Draft draft = open(data, rated ? warnings : null);
        Domain domain = saved.model().domain();
        if (rated
                || draft.isStudy()
                || draft.order().isKnown()
                || draft.preferences() != null
                || hasLabelOf(saved, draft, draft.sheet().table().indexOf(saved.label()))) {
            return load(draft, saved, warnings, told);
        }
        told.accept("Accuracy on this data is not measured. For that, give a label's --order or --best, or --pairs.");
        return report(unlabelled(draft, domain).build(domain), warnings);
    }

    /** The outcomes alone, in a model's domain, to rank or compare. They need no label. */
    Dataset loadOutcomes(Path data, Domain domain, PrintWriter warnings) {
        return report(outcomes(data, domain).build(domain), warnings);
    }

    /** The plan of {@link #loadOutcomes}. */
    Draft outcomes(Path data, Domain domain) {
        return unlabelled(open(data, null), domain);
    }

    private Draft unlabelled(Draft draft, Domain domain) {
        Draft headed =
                (label == null ? draft : draft.withRole(draft.sheet().indexOf(label), Role.LABEL)).headedAs(domain);
        return headed.withoutLabel().withPreferences(null);
    }

    /** The plan, to describe. Its labels may have no order yet. */
    Draft draft(Path data, PrintWriter warnings, Consumer<String> told) {
        return values.applyTo(labelled(open(data, warnings), Set.of(), "", warnings, told));
    }

    /** Prints the warnings about a dataset, and returns it. */
    static Dataset report(Imported imported, PrintWriter warnings) {
        Hints.warn(imported.notes(), warnings);
        return imported.dataset();
    }

    /** @param warnings null if the rows are enough, so that it does not matter what is unclear about a study */
    private Draft open(Path data, @Nullable PrintWriter warnings) {
        boolean ballots = PrefLib.isOne(Input.nameOf(data));
        if (ballots != (attributes != null)) {
            throw new BadInputException(
                    ballots
                            ? "%s ranks %s, but does not describe them. Give --attributes with a table that has a row for each."
                                    .formatted(
                                            Input.nameOf(data),
                                            Words.list(
                                                    PrefLib.read(Input.of(data)).alternatives()))
                            : "--attributes is for PrefLib files (soc, soi, toc, toi and cat). For a table, use --pairs.");
        }
        Draft draft = Draft.open(attributes == null ? data : attributes, format.dialect(), Progress.NONE);
        draft = ballots || pairs != null ? draft : asStudy(draft, warnings);
        draft = withRole(draft, used, Role.ATTRIBUTE);
        draft = withRole(draft, ignored, Role.IGNORED);
        draft = withRole(draft, Stream.ofNullable(name).toList(), Role.NAME);
        draft = withRole(draft, Stream.ofNullable(group).toList(), Role.GROUP);
        draft = withRole(draft, Stream.ofNullable(person).toList(), Role.PERSON);
        Path preferences = ballots ? data : pairs;
        return preferences == null
                ? draft
                : draft.withPreferences(withParts(Preferences.read(Input.of(preferences), draft, Progress.NONE)));
    }

    /** A label or a group says that the table holds ratings. Those are still compared only within a study's tasks. */
    private Draft asStudy(Draft draft, @Nullable PrintWriter warnings) {
        boolean rated = label != null || group != null;
        if (rated && (chosen != null || task != null)) {
            throw new BadInputException(
                    "--task and --chosen are for choices, and --label and --group for ratings. Give one kind.");
        }
        ToIntFunction<@Nullable String> column =
                heading -> heading == null ? StudyHints.GUESS : draft.sheet().indexOf(heading);
        StudyHints hints =
                new StudyHints(null, column.applyAsInt(chosen), column.applyAsInt(task), column.applyAsInt(person));
        Study study = group != null ? null : draft.study(hints, Progress.NONE).orElse(null);
        if (study instanceof Study.Found found && !rated) {
            return draft.as(found);
        }
        if (study instanceof Study.Unclear unclear && warnings != null && !rated && order == null && best == null) {
            throw new BadInputException(unclear.question(), Remedy.STUDY);
        }
        Draft ratings = study == null ? draft : draft.within(study);
        if (study != null && warnings != null && ratings.columnOf(Role.GROUP) == Source.NO_COLUMN) {
            warnings.println(
                    "Warning: %s may be a choice study, but is read as ratings. To compare only within tasks, give --group COLUMN."
                            .formatted(draft.sheet().file()));
        }
        return ratings;
    }

    private static Draft withRole(Draft draft, List<String> headings, Role role) {
        Draft changed = draft;
        for (int column : draft.sheet().indexesOf(headings)) {
            changed = changed.withRole(column, role);
        }
        return changed;
    }

    private Preferences withParts(Preferences preferences) {
        if (pairColumns.isEmpty() || !(preferences instanceof PairFile file)) {
            return preferences;
        }
        if (pairColumns.size() != file.sheet().width()) {
            throw new BadInputException("--pair-columns needs a word for each column of %s: %s."
                    .formatted(file.file(), Words.list(file.sheet().headings())));
        }
        return new PairFile(file.sheet(), pairColumns);
    }

    /**
     * @param modelled the headings that a model needs as attributes, so that none of them is the label by default
     * @param known the heading of that model's label, or the empty string
     */
    private Draft labelled(
            Draft draft, Set<String> modelled, String known, PrintWriter warnings, Consumer<String> told) {
        if (order != null && best != null) {
            throw new BadInputException("Give either --order or --best, not both.");
        }
        if (draft.isStudy()) {
            return draft;
        }
        Draft changed = draft;
        boolean ordered = order != null || best != null;
        if (label != null) {
            changed = draft.withRole(draft.sheet().indexOf(label), Role.LABEL);
        } else if (draft.columnOf(Role.LABEL) == Source.NO_COLUMN && (draft.preferences() == null || ordered)) {
            changed = DefaultLabel.among(
                            draft,
                            free(draft, modelled),
                            known.isEmpty() ? List.of() : List.of(known + Ranking.INPUT, known))
                    .map(choice -> announced(draft, choice, warnings, told))
                    .orElse(draft);
        }
        if (order != null) {
            return changed.withOrder(LabelOrder.of(Sheet.cellsOf(order)));
        }
        if (best != null) {

            return changed.withOrder(LabelOrder.of(best == Best.HIGHEST ? Direction.HIGHER : Direction.LOWER));
        }
        return changed;
    }

    private static Draft announced(Draft draft, DefaultLabel choice, PrintWriter warnings, Consumer<String> told) {
        List<String> headings = draft.sheet().headings();
        String chosen = Sheet.quoted(headings.get(choice.column()));
        told.accept("The label is %s, %s.".formatted(chosen, choice.reason()));
        if (choice.rival() != Source.NO_COLUMN) {
            String rival = headings.get(choice.rival());
            warnings.println("Warning: %s looks more like a rating than %s. If it is the label, give %s."
                    .formatted(Sheet.quoted(rival), chosen, CommandWords.line(List.of("--label", rival))));
        }
        return draft.withRole(choice.column(), Role.LABEL);
    }

    /** A draft in which something says which outcomes are better. */
    private static Draft rated(Draft draft) {
        if (draft.columnOf(Role.LABEL) == Source.NO_COLUMN && draft.preferences() == null && !draft.isStudy()) {
            throw new BadInputException(
                    "%s has no column that looks like a label. Add one, name one with --label, or give --pairs. Its columns are %s."
                            .formatted(
                                    draft.sheet().file(),
                                    Words.list(draft.sheet().headings())));
        }
        return draft;
    }

    /** The columns that have no other use. One that {@code plp rank} added is a model's word, and no label. */
    private IntPredicate free(Draft draft, Set<String> modelled) {
        List<String> spoken = Stream.concat(ignored.stream(), Stream.of(name, group, person))
                .filter(Objects::nonNull)
                .toList();
        Sheet sheet = draft.sheet();
        Set<Integer> taken = Arrays.stream(sheet.indexesOf(spoken)).boxed().collect(Collectors.toSet());
        int last = sheet.width() - 1;
        boolean ranked = !modelled.isEmpty()
                && sheet.column(last).name().equals("rank")
                && IntStream.range(0, last)
                        .anyMatch(column -> draft.lookOf(column) == LabelLikelihood.RATING
                                && !modelled.contains(
                                        Words.key(sheet.column(column).name())));
        return column -> !taken.contains(column)
                && !(ranked && column == last)
                && !modelled.contains(Words.key(sheet.column(column).name()));
    }
}
