package org.plpexplorer.io.revise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Source;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelLikelihood;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Doubts;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.table.Table;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/** The plan by which a dataset was read, for its table as it is now. Columns are known by their headings. */
public final class Rereading {
    private static final String CHANGED = "The table has been changed here since it was read.";

    private final Dataset old;
    private final Table oldTable;

    private Rereading(Dataset old) {
        this.old = old;
        this.oldTable = old.table();
    }

    /** The plan for an edited table. Its order of labels is unknown if a new label has no place in the old order. */
    public static Draft of(Dataset dataset, TableEdit edit) {
        Stream<String> format = dataset.source().notes().stream().limit(1).filter(note -> !note.equals(CHANGED));
        return of(
                dataset,
                edit,
                Stream.concat(format, Stream.of(CHANGED)).map(Note::of).toList());
    }

    static Draft of(Dataset dataset, TableEdit edit, List<Note> notes) {
        if (dataset.source().label().isEmpty() && dataset.given().ratings().size() > 0) {
            throw new BadInputException(
                    "The ratings of " + dataset.name() + " are in no column, so its table cannot be changed.");
        }
        return new Rereading(dataset).draft(edit, notes);
    }

    /** Says so if pairs that came from another file go with their rows. */
    public static Optional<String> pairsLost(Dataset dataset, RowMap rows) {
        return CarriedPairs.of(dataset, rows)
                .map(CarriedPairs::lost)
                .filter(lost -> lost > 0)
                .map(lost -> "With the rows that go, the examples lose " + Words.count(lost, "pair") + ".");
    }

    private Draft draft(TableEdit edit, List<Note> notes) {
        Draft guessed = Draft.of(sheet(edit.table(), notes));
        List<Role> roles = new ArrayList<>();
        List<Coding> codings = new ArrayList<>();
        for (int column = 0; column < guessed.sheet().width(); column++) {
            roles.add(role(guessed, column, roles));
            codings.add(coding(guessed.profiles().get(column), guessed.codings().get(column)));
        }
        int label = roles.indexOf(Role.LABEL);
        Draft draft = new Draft(
                guessed.sheet(),
                guessed.profiles(),
                roles,
                Set.of(),
                codings,
                LabelOrder.UNKNOWN,
                CarriedPairs.of(old, edit.rows()).orElse(null));
        return label == Source.NO_COLUMN
                ? draft
                : draft.withOrder(order(guessed.profiles().get(label).values(), draft.labels()));
    }

    /** Known values are declared, so that two which differ only in letter case stay two. */
    private Sheet sheet(Table table, List<Note> notes) {
        Map<Integer, List<String>> declared = new HashMap<>();
        for (Attribute attribute : old.domain().attributes()) {
            int column = table.indexOf(attribute.name());
            if (column >= 0 && !table.columns().get(column).isNumeric()) {
                declared.put(column, attribute.values());
            }
        }
        Stream<Note> doubts = table.columns().stream().flatMap(column -> Doubts.warning(column).stream());
        return new Sheet(
                old.name(),
                table,
                Dialect.GUESS,
                List.of(),
                IntStream.rangeClosed(1, table.rows()).toArray(),
                declared,
                Set.of(),
                Stream.concat(notes.stream(), doubts).distinct().toList());
    }

    /** A column that is new, or was blank so far, is guessed. It never becomes the label unasked. */
    private Role role(Draft guessed, int column, List<Role> earlier) {
        String heading = guessed.sheet().column(column).name();
        int was = oldTable.indexOf(heading);
        List<Role> stored = old.source().roles();
        if (old.domain().find(heading) >= 0) {
            return Role.ATTRIBUTE;
        }
        if (was >= 0 && stored.get(was) != Role.IGNORED && stored.get(was) != Role.ATTRIBUTE) {
            return stored.get(was);
        }
        if (was >= 0 && !oldTable.columns().get(was).isBlank()) {
            return Role.IGNORED;
        }
        Role guess = guessed.roles().get(column);
        boolean names = guess == Role.NAME && !old.hasNames() && !earlier.contains(Role.NAME);
        boolean describes = guess == Role.ATTRIBUTE && guessed.lookOf(column) == LabelLikelihood.OTHER;
        return names || describes ? guess : Role.IGNORED;
    }

    private Coding coding(Profile profile, Coding guess) {
        int index = old.domain().find(profile.column().name());
        if (index < 0) {
            return guess;
        }
        Attribute known = old.domain().get(index);
        if (!known.isNumeric()) {
            // Categories stay categories if the user chose that for numbers. A column that had too few numbers to tell
            // is guessed anew.
            Column before = oldTable.columns().get(oldTable.indexOf(known.name()));
            boolean chosen = before.isNumeric() && new Profile(before, List.of()).variety() > 1;
            boolean numbers = profile.column().isNumeric() && profile.variety() > 1;
            return numbers && !chosen && known.aliases().isEmpty() ? guess : Coding.of(known);
        }
        Quantity.Binding binding = known.numbers().binding();
        boolean rangesStay = binding == Quantity.Binding.CUTS
                || !profile.column().isNumeric()
                || profile.variety() < 2
                || known.size() > 0
                || old.party().members().stream().map(Wishes::pins).anyMatch(pins -> ordersRanges(pins, index));
        Coding coding = rangesStay
                ? Coding.of(known)
                : binding == Quantity.Binding.COUNT
                        ? guess.asNumber(
                                binding, profile.evenCuts(known.numbers().cuts().size() + 1))
                        : guess;
        return coding.withBetter(old.pins()
                .lowerIsBetter(old.domain(), index)
                .map(lower -> lower ? Direction.LOWER : Direction.HIGHER)
                .orElse(Direction.UNKNOWN));
    }

    private boolean ordersRanges(Pins pins, int attribute) {
        return pins.orders().containsKey(attribute)
                && pins.lowerIsBetter(old.domain(), attribute).isEmpty();
    }

    /** Labels that ran from one end of a scale to the other still do, so a new one finds its place. */
    private LabelOrder order(Values values, List<String> labels) {
        List<String> bestFirst = old.source().labels();
        LabelOrder before = LabelOrder.of(old.source());
        if (before.best() != Direction.UNKNOWN && values.ordered() == labels.size()) {
            return before;
        }
        Set<String> present = labels.stream().map(Words::key).collect(Collectors.toSet());
        List<String> listed = bestFirst.stream()
                .filter(one -> present.contains(Words.key(one)))
                .toList();
        return listed.size() < labels.size() ? LabelOrder.UNKNOWN : LabelOrder.of(listed);
    }
}
