package org.plpexplorer.io.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.study.Study;
import org.plpexplorer.io.read.study.StudyHints;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Ranges;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * A table on its way to a dataset: what was read, and the plan for it. It starts as guesses, and each change gives a
 * new draft. The import preview and the command line both work by changing one.
 *
 * @param profiles by column, what is known of it
 * @param roles by column, what it is for
 * @param unconfirmed the columns that are left out by a guess from their cells, or for being hidden
 * @param codings by column, how it becomes an attribute if it is one
 * @param preferences those from another file, if any
 */
public record Draft(
        Sheet sheet,
        List<Profile> profiles,
        List<Role> roles,
        Set<Integer> unconfirmed,
        List<Coding> codings,
        LabelOrder order,
        @Nullable Preferences preferences) {

    public Draft {
        roles = List.copyOf(roles);
        unconfirmed = Set.copyOf(unconfirmed);
        codings = List.copyOf(codings);
    }

    /** Reads a table, or a folder in the format of the paper's authors. */
    public static Draft open(Path path, Dialect dialect, Progress progress) {
        if (PrefLearnLib.isOne(path)) {
            return PrefLearnLib.open(path, progress);
        }
        Sheet sheet = Sheet.read(Input.of(path), dialect, progress);
        progress.check();
        return of(sheet);
    }

    /** A sheet with the role and ranges of each column guessed, and no label yet. */
    public static Draft of(Sheet sheet) {
        List<Profile> profiles = IntStream.range(0, sheet.width())
                .mapToObj(column ->
                        new Profile(sheet.column(column), sheet.declared().getOrDefault(column, List.of())))
                .toList();
        List<Coding> plain = Collections.nCopies(sheet.width(), Coding.PLAIN);
        List<Role> roles = Guesses.roles(profiles, sheet.hidden());
        Set<Integer> unconfirmed = IntStream.range(0, sheet.width())
                .filter(column -> sheet.hidden().contains(column)
                        || Guesses.isLeftOutForItsCells(profiles.get(column), roles.get(column), column == 0))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
        return new Draft(sheet, profiles, roles, unconfirmed, plain, LabelOrder.UNKNOWN, null)
                .withNumbers(Quantity.Binding.NONE, Ranges.USUAL);
    }

    /** This table as a choice study if it clearly is one, and otherwise as it is. */
    public Draft recognised(Progress progress) {
        return study(StudyHints.NONE, progress).orElse(null) instanceof Study.Found found ? as(found) : this;
    }

    /** The choice study that this table is or may be; empty once it has a label, choices or a file of preferences. */
    public Optional<Study> study(StudyHints hints, Progress progress) {
        return preferences != null || roles.contains(Role.LABEL) || isStudy()
                ? Optional.empty()
                : Study.in(sheet, hints, progress);
    }

    /** The plan for a study that was found in this table. */
    public Draft as(Study.Found study) {
        Draft draft = study.sheet() == sheet ? this : of(study.sheet());
        for (int column = 0; column < draft.roles.size(); column++) {
            Role guessed = draft.roles.get(column);
            Role settled = study.roles().get(column);
            if (settled != null) {
                draft = draft.withRole(column, settled);
                // The numbers of alternatives are only their names.
                draft = settled == Role.ATTRIBUTE ? draft.withCoding(column, coding -> Coding.PLAIN) : draft;
            } else if (guessed == Role.PERSON || guessed == Role.GROUP) {
                draft = draft.withRole(column, Role.IGNORED);
            } else if (guessed == Role.NAME && Guesses.recurs(draft.profiles.get(column))) {
                draft = draft.withRole(column, Role.ATTRIBUTE);
            }
        }
        return draft;
    }

    /** This table read as ratings, which are compared only within the tasks and people of a study that was found in it. */
    public Draft within(Study study) {
        Draft draft = this;
        for (int column = 0; column < roles.size(); column++) {
            Role settled = study.rolesAsWritten().get(column);
            draft = settled == Role.GROUP || settled == Role.PERSON ? draft.withRole(column, settled) : draft;
        }
        return draft;
    }

    public boolean isStudy() {
        return roles.contains(Role.CHOSEN);
    }

    /** The first column with a role, or {@link Source#NO_COLUMN}. */
    public int columnOf(Role role) {
        return roles.indexOf(role);
    }

    public int[] columnsOf(Role role) {
        return IntStream.range(0, roles.size())
                .filter(column -> roles.get(column) == role)
                .toArray();
    }

    /** What a column seems to be, as a choice of label. */
    public LabelLikelihood lookOf(int column) {
        return Guesses.look(profiles.get(column));
    }

    /** The labels of the label column, rising if they have a known order. */
    public List<String> labels() {
        int label = columnOf(Role.LABEL);
        return label == Source.NO_COLUMN
                ? List.of()
                : Labels.of(profiles.get(label).values());
    }

    /** Gives a column a role. If only one can have it, the column that had it goes back to being an attribute or is ignored. */
    public Draft withRole(int column, Role role) {
        List<Role> changed = new ArrayList<>(roles);
        int before = columnOf(role);
        if (role.isSingle() && before != Source.NO_COLUMN) {
            changed.set(before, freed(before));
        }
        // A table holds ratings or choices, never both.
        int rival = role == Role.LABEL
                ? columnOf(Role.CHOSEN)
                : role == Role.CHOSEN ? columnOf(Role.LABEL) : Source.NO_COLUMN;
        if (rival != Source.NO_COLUMN) {
            changed.set(rival, Role.IGNORED);
        }
        changed.set(column, role);
        boolean sameLabel = changed.indexOf(Role.LABEL) == columnOf(Role.LABEL);
        Set<Integer> others = new HashSet<>(unconfirmed);
        others.remove(column);
        return new Draft(
                sheet, profiles, changed, others, codings, sameLabel ? order : LabelOrder.UNKNOWN, preferences);
    }

    public Draft withoutLabel() {
        if (isStudy()) {
            return withRole(columnOf(Role.CHOSEN), Role.IGNORED);
        }
        int label = columnOf(Role.LABEL);
        return label == Source.NO_COLUMN ? this : withRole(label, freed(label));
    }

    private Role freed(int column) {
        return !sheet.hidden().contains(column) && Guesses.role(profiles.get(column), column == 0) == Role.ATTRIBUTE
                ? Role.ATTRIBUTE
                : Role.IGNORED;
    }

    public Draft withCoding(int column, UnaryOperator<Coding> change) {
        List<Coding> changed = new ArrayList<>(codings);
        changed.set(column, change.apply(codings.get(column)));
        return new Draft(sheet, profiles, roles, unconfirmed, changed, order, preferences);
    }

    /** Makes a column of numbers one that learners cut where they like. */
    public Draft withNumber(int column) {
        return withCoding(
                column,
                coding -> coding.withKept(Coding.PLAIN.kept())
                        .asNumber(Quantity.Binding.NONE, Guesses.cuts(profiles.get(column), Ranges.USUAL)));
    }

    /** Has every learner cut each column of many numbers into so many ranges. */
    public Draft withRanges(int ranges) {
        return withNumbers(Quantity.Binding.COUNT, ranges);
    }

    private Draft withNumbers(Quantity.Binding binding, int ranges) {
        List<Coding> changed = IntStream.range(0, codings.size())
                .mapToObj(column -> profiles.get(column).column().isNumeric()
                                && !profiles.get(column).isDeclared()
                        ? codings.get(column).asNumber(binding, Guesses.cuts(profiles.get(column), ranges))
                        : codings.get(column))
                .toList();
        return new Draft(sheet, profiles, roles, unconfirmed, changed, order, preferences);
    }

    /** This table with the roles and preferences of another reading of it. Ranges are kept where the numbers are. */
    public Draft withRolesOf(Draft other) {
        List<Coding> kept = IntStream.range(0, codings.size())
                .mapToObj(column -> sheet.column(column)
                                .spelling()
                                .equals(other.sheet.column(column).spelling())
                        ? other.codings.get(column)
                        : codings.get(column))
                .toList();
        boolean sameLabels = other.roles.contains(Role.LABEL)
                && Labels.of(profiles.get(other.columnOf(Role.LABEL)).values()).equals(other.labels());
        return new Draft(
                sheet,
                profiles,
                other.roles,
                other.unconfirmed,
                kept,
                sameLabels ? other.order : LabelOrder.UNKNOWN,
                other.preferences);
    }

    /** A draft whose labels have some order, so that the preview can count its pairs before the user has chosen one. */
    public Draft inAnyOrder() {
        int label = columnOf(Role.LABEL);
        if (order.isKnown() || label == Source.NO_COLUMN) {
            return this;
        }
        Values values = profiles.get(label).values();
        List<String> labels = labels();
        return withOrder(values.ordered() == labels.size() ? LabelOrder.of(Direction.LOWER) : LabelOrder.of(labels));
    }

    public Draft withOrder(LabelOrder newOrder) {
        return new Draft(sheet, profiles, roles, unconfirmed, codings, newOrder, preferences);
    }

    /** A column by which the preferences refer to outcomes names them, and so stops being an attribute. */
    public Draft withPreferences(@Nullable Preferences newPreferences) {
        Draft joined = new Draft(sheet, profiles, roles, unconfirmed, codings, order, newPreferences);
        if (newPreferences == null) {
            return joined;
        }
        RowFinder finder = RowFinder.fitting(this, newPreferences.references());
        int key = finder.column();
        if (key == Source.NO_COLUMN
                || roles.get(key) != Role.ATTRIBUTE
                || finder.known(newPreferences.references()) == 0) {
            return joined;
        }
        return joined.withRole(key, roles.contains(Role.NAME) ? Role.IGNORED : Role.NAME);
    }

    public Draft withHeading(int column, String heading) {
        List<String> headings = new ArrayList<>(sheet.headings());
        headings.set(column, heading);
        return headed(headings);
    }

    /** The same table with other headings. */
    Draft headed(List<String> headings) {
        Draft fresh = of(sheet.headed(headings));
        return new Draft(fresh.sheet, fresh.profiles, roles, unconfirmed, codings, order, preferences);
    }

    /** The dataset, with the attributes that the plan gives. */
    public Imported build(Progress progress) {
        return new Assembly(this).build(progress);
    }

    /** The dataset, with the attributes of a model. */
    public Imported build(Domain domain) {
        return new Assembly(this).build(domain);
    }

    /**
     * Gives a table without headings those of a domain, by position: to the columns that would be its attributes, or to
     * all but the last of them, which is then the label.
     */
    public Draft headedAs(Domain domain) {

        if (sheet.hasHeader() || CellReader.missing(sheet.table(), domain).isEmpty()) {
            return this;
        }
        int[] guessed = columnsOf(Role.ATTRIBUTE);
        int[] unlabelled = IntStream.range(0, sheet.width())
                .filter(column -> roles.get(column) != Role.LABEL)
                .toArray();
        int spare = columnOf(Role.LABEL) == Source.NO_COLUMN ? 1 : 0;
        int[] columns = Stream.of(guessed, unlabelled)
                .filter(some -> some.length >= domain.size() && some.length <= domain.size() + spare)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "%s has no headings, and its %s do not match the model's attributes, %s. Add a row of headings."
                                .formatted(
                                        sheet.file(),
                                        Words.count(sheet.width(), "column"),
                                        Words.list(domain.names()))));
        List<String> headings = new ArrayList<>(sheet.headings());
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            headings.set(columns[attribute], domain.get(attribute).name());
        }
        return headed(headings);
    }
}
