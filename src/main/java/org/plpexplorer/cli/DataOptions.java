package org.plpexplorer.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Column;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.PairFile;
import org.plpexplorer.io.read.PairPart;
import org.plpexplorer.io.read.PrefLib;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.Recoding;
import org.plpexplorer.io.read.Role;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.io.read.values.Ranges;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Words;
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

    @Option(names = "--person", paramLabel = "COLUMN", description = "The column that says whose rating a row is.")
    private @Nullable String person;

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
                    "What each column of the pairs is: better, worse, tie, result, weight, person, skip or ignored.")
    private List<PairPart> pairColumns = new ArrayList<>();

    @Option(
            names = "--attributes",
            paramLabel = "FILE",
            description = "For a PrefLib file, the table of its alternatives.")
    private @Nullable Path attributes;

    @Option(names = "--bins", paramLabel = "N", description = "Cut columns of many numbers into N ranges (default: 4).")
    private int bins = Draft.DEFAULT_RANGES;

    @Option(names = "--cuts", paramLabel = "COLUMN=N,...", description = "Cut a column of numbers at these points.")
    private Map<String, String> cuts = new LinkedHashMap<>();

    @Option(names = "--categories", paramLabel = "COLUMN", description = "Columns of numbers not to cut into ranges.")
    private List<String> categories = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "COLUMN=N",
            description = "Keep a column's N most common values and group the rest.")
    private Map<String, Integer> kept = new LinkedHashMap<>();

    @Option(
            names = "--lower-is-better",
            paramLabel = "COLUMN",
            description = "Columns in which less is always preferred.")
    private List<String> lowerIsBetter = new ArrayList<>();

    @Option(
            names = "--higher-is-better",
            paramLabel = "COLUMN",
            description = "Columns in which more is always preferred.")
    private List<String> higherIsBetter = new ArrayList<>();

    @Mixin
    private FormatOptions format = new FormatOptions();

    /** The data, to learn from. */
    Dataset load(Path data, PrintWriter warnings) {
        return report(coded(labelled(open(data), Set.of())).build(Progress.NONE), warnings);
    }

    /** The data in a model's domain, to evaluate the model on. */
    Dataset load(Path data, Domain domain, PrintWriter warnings) {
        Draft draft = open(data);
        Draft headed = Recoding.headed(draft.sheet().hasHeader() ? draft : labelled(draft, Set.of()), domain);
        Set<String> modelled = domain.names().stream().map(Words::key).collect(Collectors.toSet());
        return report(labelled(headed, modelled).build(domain), warnings);
    }

    /** The outcomes alone, in a model's domain, to rank or compare. They need no label. */
    Dataset loadOutcomes(Path data, Domain domain, PrintWriter warnings) {
        Draft draft = open(data);
        Draft headed = Recoding.headed(
                label == null ? draft : draft.withRole(draft.sheet().indexOf(label), Role.LABEL), domain);
        return report(headed.withoutLabel().withPreferences(null).build(domain), warnings);
    }

    /** The plan, to describe. Its labels may have no order yet. */
    Draft draft(Path data) {
        return coded(labelled(open(data), Set.of()));
    }

    /** Prints the warnings about a dataset, and returns it. */
    static Dataset report(Imported imported, PrintWriter warnings) {
        imported.warnings().forEach(warning -> warnings.println("Warning: " + warning));
        warnings.flush();
        return imported.dataset();
    }

    private Draft open(Path data) {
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

    private static Draft withRole(Draft draft, List<String> headings, Role role) {
        Draft changed = draft;
        for (int column : columns(draft, headings)) {
            changed = changed.withRole(column, role);
        }
        return changed;
    }

    /** The columns of options that each give one heading, or several with commas between. */
    private static int[] columns(Draft draft, List<String> headings) {
        return headings.stream()
                .flatMap(text ->
                        draft.sheet().table().indexOf(text) >= 0 ? Stream.of(text) : Sheet.cellsOf(text).stream())
                .mapToInt(draft.sheet()::indexOf)
                .toArray();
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

    /** @param modelled the headings that a model needs as attributes, so that none of them is the label by default */
    private Draft labelled(Draft draft, Set<String> modelled) {
        if (order != null && best != null) {
            throw new BadInputException("Give either --order or --best, not both.");
        }
        Draft changed = draft;
        boolean ordered = order != null || best != null;
        if (label != null) {
            changed = draft.withRole(draft.sheet().indexOf(label), Role.LABEL);
        } else if (draft.columnOf(Role.LABEL) == Source.NO_COLUMN && (draft.preferences() == null || ordered)) {
            changed = draft.withRole(lastFree(draft, modelled), Role.LABEL);
        }
        if (order != null) {
            return changed.withOrder(LabelOrder.of(Sheet.cellsOf(order)));
        }
        if (best != null) {

            return changed.withOrder(LabelOrder.of(best == Best.HIGHEST ? Direction.HIGHER : Direction.LOWER));
        }
        return changed;
    }

    /** The last column that has no other use. */
    private int lastFree(Draft draft, Set<String> modelled) {
        List<String> spoken = Stream.concat(ignored.stream(), Stream.of(name, group, person))
                .filter(Objects::nonNull)
                .toList();
        Set<Integer> taken = Arrays.stream(columns(draft, spoken)).boxed().collect(Collectors.toSet());
        int last = draft.sheet().width() - 1;
        return IntStream.rangeClosed(0, last)
                .filter(column -> !taken.contains(column)
                        && !modelled.contains(
                                Words.key(draft.sheet().column(column).name())))
                .filter(column -> column == last || draft.roles().get(column) == Role.ATTRIBUTE)
                .max()
                .orElseThrow(() -> new BadInputException(
                        "%s has no column left for the label. Add one, or give --pairs. Its columns are %s."
                                .formatted(
                                        draft.sheet().file(),
                                        Words.list(draft.sheet().headings()))));
    }

    private Draft coded(Draft draft) {
        if (bins < 2 || bins > Ranges.MOST) {
            throw new BadInputException("--bins must be from 2 to " + Ranges.MOST + ".");
        }
        Draft changed = bins == Draft.DEFAULT_RANGES ? draft : draft.withRanges(bins);
        changed = withCoding(changed, categories, coding -> coding.withCuts(List.of()));
        changed = withCoding(changed, lowerIsBetter, coding -> coding.withBetter(Direction.LOWER));
        changed = withCoding(changed, higherIsBetter, coding -> coding.withBetter(Direction.HIGHER));
        for (var entry : kept.entrySet()) {
            changed = withCoding(changed, List.of(entry.getKey()), coding -> coding.withKept(entry.getValue()));
        }
        for (var entry : cuts.entrySet()) {
            Column column = draft.sheet().column(draft.sheet().indexOf(entry.getKey()));
            List<Double> points = Ranges.parse(Sheet.cellsOf(entry.getValue()), column);
            changed = withCoding(changed, List.of(entry.getKey()), coding -> coding.withCuts(points));
        }
        return changed;
    }

    private static Draft withCoding(Draft draft, List<String> headings, UnaryOperator<Coding> change) {
        Draft changed = draft;
        for (int column : columns(draft, headings)) {
            changed = changed.withCoding(column, change);
        }
        return changed;
    }
}
