package org.plpexplorer.io.cases;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Arff;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Reads a case base: a table of problems with a file of pairs, a column of known solutions or both, or else a
 * multi-label ARFF file. Say what is known, then {@link #read}. Null stands for "not given", and is guessed if need be.
 */
public final class CaseReader {
    private final Path file;
    private Dialect dialect = Dialect.GUESS;
    private @Nullable Path pairs;
    private @Nullable Path solutions;
    private @Nullable Path labels;
    private @Nullable String known;
    private @Nullable String name;
    private List<String> ignored = List.of();
    private List<String> nominal = List.of();
    private @Nullable SolutionKind kind;
    private @Nullable Distance distance;
    private @Nullable Simulation simulation;

    public CaseReader(Path file) {
        this.file = file;
    }

    /** How the table of problems is written. */
    public CaseReader dialect(Dialect value) {
        dialect = value;
        return this;
    }

    /** A table of problem, better solution and worse solution. */
    public CaseReader pairs(@Nullable Path value) {
        pairs = value;
        return this;
    }

    /** A table that lists the solutions with their attributes. */
    public CaseReader solutions(@Nullable Path value) {
        solutions = value;
        return this;
    }

    /** Mulan's XML file, if it does not lie beside the ARFF file under the same name. */
    public CaseReader labels(@Nullable Path value) {
        labels = value;
        return this;
    }

    /** The column of known solutions. */
    public CaseReader known(@Nullable String column) {
        known = column;
        return this;
    }

    /** The column that names the problems. */
    public CaseReader name(@Nullable String column) {
        name = column;
        return this;
    }

    public CaseReader ignored(List<String> columns) {
        ignored = List.copyOf(columns);
        return this;
    }

    /** Columns whose numbers are codes. */
    public CaseReader nominal(List<String> columns) {
        nominal = List.copyOf(columns);
        return this;
    }

    public CaseReader kind(@Nullable SolutionKind value) {
        kind = value;
        return this;
    }

    public CaseReader distance(@Nullable Distance value) {
        distance = value;
        return this;
    }

    /** Replaces known solutions by simulated preferences. A multi-label file gets the default ones otherwise. */
    public CaseReader simulation(@Nullable Simulation value) {
        simulation = value;
        return this;
    }

    /** Whether the file will be read as multi-label ARFF, which needs nothing else. */
    public boolean isMultiLabel() {
        return pairs == null
                && known == null
                && solutions == null
                && Input.nameOf(file).matches("(?i).*\\.arff(\\.gz)?");
    }

    public ImportedCases read(Progress progress) {
        List<Note> notes = new ArrayList<>();
        if (labels != null && !isMultiLabel()) {
            throw new BadInputException("A file of labels goes with a multi-label ARFF file alone.");
        }
        if (simulation != null && pairs != null) {
            throw new BadInputException("Simulated preferences would replace those of " + Input.nameOf(pairs)
                    + ". Ask for one or the other.");
        }
        CaseBase base = isMultiLabel() ? multiLabel(notes, progress) : tables(notes, progress);
        Simulation made = simulation == null && isMultiLabel() ? Simulation.DEFAULT : simulation;
        return new ImportedCases(made == null ? base : made.applyTo(base), notes);
    }

    private CaseBase multiLabel(List<Note> notes, Progress progress) {
        Arff arff = Arff.read(file);
        Sheet sheet = arff.sheet();
        notes.addAll(sheet.notes());
        List<Integer> labelColumns = MultiLabel.columns(arff, file, labels, notes::add);
        Subsets space = new Subsets(
                MultiLabel.names(arff, labelColumns), Objects.requireNonNullElse(distance, Distance.HAMMING));
        NamedRows rows = NamedRows.of(sheet, name == null ? Source.NO_COLUMN : sheet.indexOf(name));
        ProblemTable table = problems(
                rows,
                Set.copyOf(labelColumns),
                column -> arff.types().get(column) != Arff.Type.STRING,
                notes,
                progress);
        List<Case> cases = IntStream.range(0, sheet.rows())
                .mapToObj(row ->
                        new Case(table.problems().get(row), List.of(), MultiLabel.at(sheet, row, labelColumns, space)))
                .toList();
        long open = cases.stream().filter(each -> each.known().isEmpty()).count();
        if (open > 0) {
            notes.add(Note.warning("Labels are missing in %s. Each is a case without a solution."
                    .formatted(Words.count((double) open, "row"))));
        }
        return new CaseBase(Input.stem(file), table.features(), space, cases);
    }

    private CaseBase tables(List<Note> notes, Progress progress) {
        Sheet sheet = Sheet.read(Input.of(file), dialect, progress);
        if (pairs == null && known == null && solutions == null) {
            throw new BadInputException(
                    "%s holds problems, but nothing says what solves them. Add a file of pairs, or name the column of known solutions among %s."
                            .formatted(sheet.file(), Words.list(sheet.headings())));
        }
        notes.addAll(sheet.notes());
        int knownColumn = known == null ? Source.NO_COLUMN : sheet.indexOf(known);
        Draft guessed = known == null ? Draft.of(sheet) : Draft.of(sheet).withRole(knownColumn, Role.LABEL);
        NamedRows rows = NamedRows.of(sheet, name == null ? NamedRows.guess(guessed) : sheet.indexOf(name));
        IntPredicate describes = column ->
                guessed.roles().get(column) != Role.IGNORED && guessed.roles().get(column) != Role.NAME;
        ProblemTable table = problems(rows, Set.of(knownColumn), describes, notes, progress);
        Draft named = rows.column() == Source.NO_COLUMN ? guessed : guessed.withRole(rows.column(), Role.NAME);
        Optional<PairTable> pairTable =
                Optional.ofNullable(pairs).map(path -> PairTable.read(path, named, rows, notes::add, progress));
        IntFunction<String> knownText = row -> knownColumn == Source.NO_COLUMN
                ? ""
                : Values.clean(sheet.column(knownColumn).text(row));
        SolutionSpace space = space(
                Stream.concat(
                        IntStream.range(0, sheet.rows()).mapToObj(knownText),
                        pairTable.stream().flatMap(PairTable::texts)),
                notes,
                progress);
        SolutionCells cells = new SolutionCells(space);
        Map<Integer, List<Preference>> preferences = pairTable
                .map(p -> p.preferences(rows, cells, notes::add, progress))
                .orElse(Map.of());
        List<Case> cases = IntStream.range(0, sheet.rows())
                .mapToObj(row -> new Case(
                        table.problems().get(row),
                        preferences.getOrDefault(row, List.of()),
                        knownText.apply(row).isEmpty()
                                ? Optional.empty()
                                : Optional.of(cells.at(sheet, row, knownColumn))))
                .toList();
        return new CaseBase(Input.stem(file), table.features(), space, cases);
    }

    private ProblemTable problems(
            NamedRows rows, Set<Integer> solutionColumns, IntPredicate describes, List<Note> notes, Progress progress) {
        Sheet sheet = rows.sheet();
        Set<Integer> unwanted = ignored.stream().map(sheet::indexOf).collect(Collectors.toSet());
        Set<Integer> coded = nominal.stream().map(sheet::indexOf).collect(Collectors.toSet());
        Map<Boolean, List<Integer>> used = IntStream.range(0, sheet.width())
                .filter(column ->
                        column != rows.column() && !solutionColumns.contains(column) && !unwanted.contains(column))
                .boxed()
                .collect(Collectors.groupingBy(column -> describes.test(column) || coded.contains(column)));
        if (rows.column() != Source.NO_COLUMN) {
            notes.add(Note.of("The problems are named by "
                    + Sheet.quoted(sheet.column(rows.column()).name()) + "."));
        }
        List<String> unused = used.getOrDefault(false, List.of()).stream()
                .map(sheet.headings()::get)
                .toList();
        if (!unused.isEmpty()) {
            notes.add(Note.warning("Not used, being empty, names or free text: " + Words.list(unused) + "."));
        }
        return ProblemTable.of(rows, used.getOrDefault(true, List.of()), coded, notes::add, progress);
    }

    private SolutionSpace space(Stream<String> texts, List<Note> notes, Progress progress) {
        if (solutions != null && kind != null && kind != SolutionKind.OUTCOMES) {
            throw new BadInputException("A table of solutions lists outcomes, not sets or rankings.");
        }
        SolutionSpace space = solutions == null
                ? SpaceFinder.of(
                        texts.distinct()
                                .map(Values::clean)
                                .filter(text -> !text.isEmpty())
                                .toList(),
                        kind,
                        distance)
                : SpaceFinder.listed(Sheet.read(Input.of(solutions), Dialect.GUESS, progress), notes::add);
        if (distance != null) {
            distance.requireAmong("outcomes", space.measures());
        }
        return space;
    }
}
