package org.plpexplorer.data;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.RowMap;

/**
 * Carries answers, pins and must-haves over to a table that was changed and read again. An answer is about two
 * outcomes as they were then. If one of its rows is gone or has changed in an attribute, the answer is released: it
 * keeps the old values and no longer points to the row.
 *
 * @param read the new table, of which nothing has been said but the pins of its reading
 */
public record Revision(Dataset old, Dataset read, RowMap rows) {
    public Dataset dataset() {
        Party released = old.party()
                .map(wishes -> wishes.withAnswers(
                        wishes.answers().stream().map(this::released).toList()));
        Domain domain = new Domain(read.domain().attributes().stream()
                .map(attribute -> settled(attribute, released))
                .toList());
        Dataset now = read.readAs(domain);
        Party party = released.map(wishes -> carried(wishes, now))
                .changed(wishes -> wishes.withPins(pinsWith(wishes.pins(), now)));
        return new Dataset(
                old.name(),
                now.source()
                        .withUpdate(old.source().update().after(rows))
                        .withOriginal(Original.of(old).after(rows)),
                now.given(),
                now.people(),
                party);
    }

    /** How many of everybody's answers are released from a row. */
    public long answersReleased() {
        return old.party().members().stream()
                .flatMap(wishes -> wishes.answers().stream())
                .filter(Judgment::compares)
                .filter(answer -> leaves(answer.firstRow()) || leaves(answer.secondRow()))
                .count();
    }

    private Judgment released(Judgment answer) {
        int first = answer.firstRow();
        int second = answer.secondRow();
        return answer.onRows(
                        leaves(first) ? NamedOutcome.NO_ROW : rows.now(first),
                        leaves(second) ? NamedOutcome.NO_ROW : rows.now(second))
                .formerly(
                        leaves(first) && old.hasNames()
                                ? old.nameOf(first)
                                : answer.formerNames().get(0),
                        leaves(second) && old.hasNames()
                                ? old.nameOf(second)
                                : answer.formerNames().get(1));
    }

    /** Whether a row is gone, or is another outcome now. A cell that is only read or written otherwise is the same. */
    private boolean leaves(int row) {
        if (row == NamedOutcome.NO_ROW || rows.now(row) == RowMap.NONE) {
            return row != NamedOutcome.NO_ROW;
        }
        int now = rows.now(row);
        return IntStream.range(0, old.domain().size()).anyMatch(a -> {
            int there = read.domain().find(old.domain().get(a).name());
            return there >= 0
                    && !old.cell(row, a).equals(read.cell(now, there))
                    && !old.outcomes().label(row, a).equals(read.outcomes().label(now, there))
                    && old.outcomes().number(row, a) != read.outcomes().number(now, there);
        });
    }

    /**
     * The attribute, plus the old values that answers and pins still mention, less those that no cell has any more,
     * such as a corrected typo.
     */
    private Attribute settled(Attribute attribute, Party party) {
        int was = old.domain().find(attribute.name());
        if (was < 0 || attribute.isNumeric()) {
            return attribute;
        }
        Attribute before = old.domain().get(was);
        Set<String> needed = new LinkedHashSet<>();
        for (Wishes wishes : party.members()) {
            wishes.answers().stream()
                    .flatMap(answer -> Stream.concat(
                            Stream.of(answer.first()).filter(any -> answer.firstRow() == NamedOutcome.NO_ROW),
                            Stream.of(answer.second()).filter(any -> answer.secondRow() == NamedOutcome.NO_ROW)))
                    .forEach(outcome -> valueOf(outcome, was).ifPresent(needed::add));
            Order pinned = wishes.pins().orders().get(was);
            if (pinned != null && !before.isNumeric()) {
                // The worst value need not be kept: a value that turns up again is put last anyway.
                pinned.values()
                        .limit(before.size() - 1L)
                        .mapToObj(before.values()::get)
                        .forEach(needed::add);
            }
        }
        Set<String> vanished = before.isNumeric() ? new HashSet<>() : occurring(old.outcomes(), was);
        vanished.removeAll(occurring(read.outcomes(), read.domain().find(attribute.name())));
        vanished.removeAll(needed);
        vanished.removeAll(Set.copyOf(attribute.aliases().values()));
        Attribute kept = new Attribute(
                attribute.name(),
                attribute.values().stream()
                        .filter(value -> !vanished.contains(value))
                        .toList(),
                attribute.aliases(),
                null);
        return needed.stream().map(value -> Attribute.of(kept.name(), value)).reduce(kept, Attribute::widenedBy);
    }

    private Optional<String> valueOf(Outcome outcome, int index) {
        Attribute attribute = old.domain().get(index);
        return Double.isNaN(outcome.number(index))
                ? Optional.of(outcome.get(index))
                        .filter(value -> value != Attribute.UNSEEN)
                        .map(attribute.values()::get)
                : Optional.of(attribute.numbers().spelling().plain(outcome.number(index)));
    }

    private static Set<String> occurring(Outcomes outcomes, int attribute) {
        BitSet seen = new BitSet();
        for (short value : outcomes.copyOfValues(attribute)) {
            if (value != Attribute.UNSEEN) {
                seen.set(value);
            }
        }
        return seen.stream()
                .mapToObj(outcomes.domain().get(attribute).values()::get)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Wishes carried(Wishes wishes, Dataset now) {
        return wishes.withPins(wishes.pins().in(old.domain(), now.domain()))
                .withAnswers(Dataset.translated(wishes.answers(), old.domain(), now.outcomes()).stream()
                        .map(answer -> now.domain().find(answer.reason()) < 0 ? answer.because("") : answer)
                        .toList())
                .withMustHaves(wishes.mustHaves().stream()
                        .filter(one -> now.source().table().indexOf(one.column()) >= 0)
                        .toList());
    }

    /** The user may have changed which end of a number is better in the preview, so there the new reading counts. */
    private static Pins pinsWith(Pins own, Dataset now) {
        Map<Integer, Order> orders = new HashMap<>(own.orders());
        orders.keySet().removeIf(a -> own.lowerIsBetter(now.domain(), a).isPresent());
        orders.putAll(now.pins().orders());
        return own.withOnlyOrders(orders);
    }
}
